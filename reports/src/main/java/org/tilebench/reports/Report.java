package org.tilebench.reports;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tilebench.reports.results.Check;
import org.tilebench.reports.results.Entry;
import org.tilebench.reports.results.ResultReader;
import org.tilebench.reports.results.Run;

/**
 * A report that has been written.
 *
 * @param summary the text for the terminal, ending in a line feed
 * @param warnings what is missing, mixed, stale or damaged, one message each
 * @param failed whether a solver failed its check or gave a wrong answer
 */
public record Report(String summary, List<String> warnings, boolean failed) {
  /** Merges the results saved in the folders and draws them into {@code out}. */
  public static Report draw(List<Path> folders, Path out) throws IOException {
    List<String> warnings = new ArrayList<>();
    List<Entry> entries = new ArrayList<>();
    for (Path folder : folders) {
      ResultReader.readFolder(folder, entries::add, warnings::add);
    }
    boolean failed =
        entries.stream()
            .anyMatch(
                entry ->
                    (entry instanceof Check check && !check.passed())
                        || (entry instanceof Run run && run.verdict() != null));
    return new Report(entries.size() + " records\n", warnings, failed);
  }
}
