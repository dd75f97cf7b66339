package org.tilebench.bench.testing;

import java.util.List;

/** What a finished process left, decoded as UTF-8. */
public record Result(int exitCode, String stdout, String stderr) {
  /** Fails the test, showing both streams, unless the process ended with this code. */
  public Result expectExit(int expected) {
    if (exitCode != expected) {
      throw new AssertionError("expected exit " + expected + ", but got " + this);
    }
    return this;
  }

  public List<String> lines() {
    return stdout.lines().toList();
  }

  @Override
  public String toString() {
    return "exit " + exitCode + "\n--- stdout\n" + stdout + "\n--- stderr\n" + stderr;
  }
}
