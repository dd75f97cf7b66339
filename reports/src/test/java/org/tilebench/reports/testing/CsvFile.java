package org.tilebench.reports.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads CSV with a parser that shares nothing with the writer. */
public final class CsvFile {
  private CsvFile() {}

  /** Returns the rows, the header included. */
  public static List<List<String>> read(Path file) throws IOException {
    return parse(Files.readString(file));
  }

  public static List<List<String>> parse(String text) throws IOException {
    try (CSVParser parser = CSVParser.parse(text, CSVFormat.RFC4180)) {
      return parser.stream().map(CSVRecord::toList).toList();
    }
  }
}
