package org.tilebench.bench.contestant;

import org.jspecify.annotations.Nullable;
import org.tilebench.api.Answer;
import org.tilebench.api.Outcome;
import org.tilebench.api.Status;

/**
 * What came of giving one puzzle to a contestant. The answer is not yet verified.
 *
 * @param answer present exactly when the status is solved or unsolvable
 * @param badOutput whether an error was output that is no answer, rather than a crash
 * @param message why there is no answer, or empty
 */
public record Attempt(
    Status status, @Nullable Answer answer, boolean badOutput, String message, Cost cost) {

  /** What an attempt took. A figure that was not measured is {@link #UNKNOWN}. */
  public record Cost(
      long expanded,
      long generated,
      long prepareNanos,
      long searchNanos,
      long cpuNanos,
      long peakBytes) {
    public static final long UNKNOWN = -1;
    public static final Cost NOT_MEASURED =
        new Cost(UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN);
  }

  public static Attempt of(Outcome outcome) {
    Cost cost =
        new Cost(
            outcome.expanded(),
            outcome.generated(),
            outcome.prepareNanos(),
            outcome.searchNanos(),
            Cost.UNKNOWN,
            Cost.UNKNOWN);
    return new Attempt(
        outcome.status(), outcome.answer().orElse(null), false, outcome.message(), cost);
  }
}
