package org.tilebench.bench.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes small plug-ins as source files. */
public final class Plugins {
  private Plugins() {}

  /**
   * Returns a solver class that runs some statements before it returns the variable {@code right}.
   *
   * @param members further fields, constructors and methods
   */
  public static String solver(String type, String name, String statements, String members) {
    return """
        class %s implements org.tilebench.api.Solver {
          final Runner runner = Runner.of("idastar");
          int calls;
          public String name() { return "%s"; }
          public Guarantee guarantee() { return Guarantee.FIRST; }
          public Answer solve(Puzzle puzzle, SearchContext context) {
            Answer right = runner.solve(puzzle).answer().get();
            int depth = right.hasPath() ? right.moves().length() : -1;
            calls++;
            try { %s } catch (Exception e) { throw new IllegalStateException(e); }
            return right;
          }
          %s
        }
        """
        .formatted(type, name, statements, members);
  }

  public static Path write(Path file, String... classes) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, "import org.tilebench.api.*;\n" + String.join("", classes));
  }
}
