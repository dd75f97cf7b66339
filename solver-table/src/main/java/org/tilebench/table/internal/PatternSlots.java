package org.tilebench.table.internal;

import org.tilebench.api.search.BatchEstimator;

/** The part of a {@link PatternEstimator} that {@link BatchEstimator} adds to an estimator. */
interface PatternSlots {
  /** Saves the trackers' states with their board, its sums, and what no table counts. */
  void saveRoot(int[] board, int blank, int[] sums, int base);

  int keepBelow(int limit, long[] moves, int count, int firstSlot);

  int keepWithin(long[] moves, int[] budgets, int[] estimates, int count, int firstSlot);
}
