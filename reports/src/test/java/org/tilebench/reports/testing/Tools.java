package org.tilebench.reports.testing;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** A test that lacks a tool is skipped, except where TILEBENCH_REQUIRE_TOOLS says it must run. */
public final class Tools {
  private Tools() {}

  public static Path require(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> Path.of(folder, program))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseGet(() -> missing(program));
  }

  static <T> T missing(String what) {
    if (Boolean.parseBoolean(System.getenv("TILEBENCH_REQUIRE_TOOLS"))) {
      throw new AssertionError(what + " is not installed");
    }
    System.err.println("Skipping a test: " + what + " is not installed");
    return Assumptions.abort(what + " is not installed");
  }
}
