package org.tilebench.api.contract;

import org.tilebench.api.Answer;
import org.tilebench.api.Puzzle;

/** A puzzle with the reference's answer. */
record Case(Puzzle puzzle, Answer expected) {
  /** Returns the shortest length. Unsolvable cases count as deeper than all others. */
  int depth() {
    return expected.hasPath() ? expected.moves().length() : Integer.MAX_VALUE;
  }

  @Override
  public String toString() {
    return "  start     %s\n  goal      %s\n  order     %s"
        .formatted(puzzle.start(), puzzle.goal(), puzzle.order());
  }
}
