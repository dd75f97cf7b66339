package org.tilebench.api;

/** Ends a search without an answer. Users see its message, and no stack trace. */
public final class SearchAbortedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Why the search ended. */
  private final Status status;

  /** Takes any status but {@link Status#SOLVED} and {@link Status#UNSOLVABLE}. */
  public SearchAbortedException(Status status, String message) {
    super(message, null, false, false);
    if (status == Status.SOLVED || status == Status.UNSOLVABLE) {
      throw new IllegalArgumentException("return an Answer instead of throwing " + status);
    }
    this.status = status;
  }

  /** Returns why the search ended. */
  public Status status() {
    return status;
  }
}
