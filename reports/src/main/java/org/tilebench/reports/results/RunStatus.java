package org.tilebench.reports.results;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How a run ended. It says nothing of whether the answer is right. */
public enum RunStatus {
  SOLVED,
  UNSOLVABLE,
  TIMEOUT,
  MEMOUT,
  UNSUPPORTED,
  ERROR;

  @JsonValue
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns whether the solver answered, with a path or with "unsolvable". */
  public boolean answered() {
    return this == SOLVED || this == UNSOLVABLE;
  }
}
