package org.tilebench.bench.input;

import org.jspecify.annotations.Nullable;
import org.tilebench.api.Board;

/**
 * One instance as a text states it, before the defaults and the user's options apply.
 *
 * @param id empty if the text gives none
 * @param length {@link #NO_LENGTH} if the text gives none
 */
record Entry(int line, String id, Board start, @Nullable Board goal, int length) {
  static final int NO_LENGTH = -1;

  Entry(int line, Board start) {
    this(line, "", start, null, NO_LENGTH);
  }

  Entry withGoal(Board other) {
    return new Entry(line, id, start, other, length);
  }

  /** Streams the entries of one text. */
  interface Reader {
    /** Returns null at the end. */
    @Nullable Entry next();
  }
}
