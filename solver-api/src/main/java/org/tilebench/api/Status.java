package org.tilebench.api;

import java.util.Locale;

/** How a solver's attempt at one puzzle ended. It says nothing of whether the answer is right. */
public enum Status {
  /** The solver returned a path. */
  SOLVED,
  /** The solver said that no path exists. */
  UNSOLVABLE,
  /** The time limit was reached. */
  TIMEOUT,
  /** The memory limit was reached. */
  MEMOUT,
  /** The solver does not take this board. */
  UNSUPPORTED,
  /** The solver threw, returned null, or met a failure such as a full disk. */
  ERROR;

  /** Returns the lower-case name that JSON and CSV use. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
