package org.tilebench.bench.solve;

import org.tilebench.api.Costs;
import org.tilebench.api.internal.result.Attempt;
import org.tilebench.bench.boards.instance.Instance;

/** How answers are printed. Thread-safe. */
public abstract class AnswerFormat {
  AnswerFormat() {}

  /** Appends whole lines. The position in the input counts from 1. */
  abstract void append(
      long position, Instance instance, Attempt attempt, Costs costs, Utf8Buffer out);

  /** Returns the most moves that whoever reads this format accepts. */
  int maxMoves() {
    return Integer.MAX_VALUE;
  }
}
