package org.tilebench.reports.results;

import java.io.IOException;

/** What the user named does not hold usable results. The message gives the cause and the remedy. */
public final class BadResultsException extends IOException {
  private static final long serialVersionUID = 1;

  public BadResultsException(String message) {
    super(message);
  }
}
