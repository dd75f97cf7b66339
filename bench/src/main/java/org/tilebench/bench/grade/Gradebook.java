package org.tilebench.bench.grade;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.tilebench.bench.plugin.CodeHash;
import org.tilebench.bench.support.Failure;
import org.tilebench.bench.support.Printable;
import org.tilebench.reports.export.Csv;

/** The gradebook and the feedback files, which are kept up to date as grades come. Thread-safe. */
public final class Gradebook {
  /** Leaves room for a suffix within the 255 bytes of a file's name. */
  private static final int LONGEST_NAME_BYTES = 240;

  private final Path folder;
  private final Path file;
  private final Map<String, Grade> grades = new TreeMap<>();
  private final Map<String, String> rows = new TreeMap<>();

  public Gradebook(Path folder) {
    this.folder = folder;
    file = folder.resolve("gradebook.csv");
    try {
      Files.createDirectories(folder.resolve("feedback"));
    } catch (IOException e) {
      throw cannotWrite(e);
    }
  }

  synchronized void add(Grade grade) {
    String feedback = "feedback/" + fileName(grade.name());
    List<String> cells = new ArrayList<>(List.of(grade.name(), grade.status()));
    cells.addAll(grade.cells());
    cells.addAll(List.of(grade.problem(), feedback));
    grades.put(grade.name(), grade);
    rows.put(grade.name(), Csv.line(cells));
    try {
      Files.writeString(folder.resolve(feedback), grade.text());
      Path draft =
          Files.writeString(
              folder.resolve(".gradebook.csv"), header() + String.join("", rows.values()));
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw cannotWrite(e);
    }
  }

  /** Returns the grades by name. */
  public synchronized List<Grade> grades() {
    return List.copyOf(grades.values());
  }

  /** Returns a line for each submission, and says where the files are. */
  public synchronized String summary() {
    int width =
        grades.keySet().stream().mapToInt(name -> Printable.line(name).length()).max().orElse(1);
    StringBuilder text = new StringBuilder();
    for (Grade grade : grades.values()) {
      String line =
          String.format(
              Locale.ROOT,
              "%-" + width + "s  %-8s  %s",
              Printable.line(grade.name()),
              grade.status(),
              grade.problem());
      text.append(line.stripTrailing()).append('\n');
    }
    long passed = grades.values().stream().filter(Grade::passed).count();
    return text
        + "\n"
        + passed
        + " of "
        + grades.size()
        + " passed. Gradebook: "
        + file
        + "  Feedback: "
        + folder.resolve("feedback")
        + "\n";
  }

  private static String header() {
    List<String> columns =
        new ArrayList<>(List.of("submission", "status", "guarantee", "cases", "pass_rate"));
    Arrays.stream(Rule.values()).map(Rule::column).forEach(columns::add);
    columns.addAll(List.of("problem", "feedback"));
    return Csv.line(columns);
  }

  private static String fileName(String name) {
    boolean fits = name.getBytes(StandardCharsets.UTF_8).length <= LONGEST_NAME_BYTES;
    return (fits ? name : CodeHash.of(name, List.of())) + ".txt";
  }

  private Failure cannotWrite(IOException e) {
    return Failure.environment(
        "cannot write in "
            + folder
            + " ("
            + e.getMessage()
            + "); choose another folder with --out");
  }
}
