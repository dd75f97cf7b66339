package org.tilebench.api;

import java.util.function.Supplier;

/**
 * A solver's link to the outside during one puzzle: counters, limits and progress. Only tilebench
 * implements this, and may add methods. It is thread-safe, except for {@link #preparing}.
 */
public interface SearchContext {
  /**
   * Adds to the counters and checks the time limit. Hot loops should count in local variables, and
   * call this every few thousand nodes and at the end.
   *
   * @param expanded nodes whose children the search began to produce. A node counts again each time
   *     that happens. A goal that ends the search is not expanded.
   * @param generated children produced, whether or not they are then dropped as duplicates or as
   *     too costly. The root does not count, nor does a move that is never tried, such as the one
   *     back to the parent.
   * @throws SearchAbortedException if the time is up
   */
  void count(long expanded, long generated);

  /**
   * Declares memory that the search is about to take, or with a negative number has given back.
   *
   * @throws SearchAbortedException if the total for this puzzle would pass the memory limit
   */
  void reserve(long bytes);

  /** Reports that no path is shorter than this, for the progress line of a long search. */
  void lowerBound(int length);

  /**
   * Runs work that is timed as preparation even though it turned up during a search, such as a
   * table for the backward direction. Call it on the thread that is running the solver.
   */
  <T> T preparing(Supplier<T> work);

  /** Reports how far a long preparation has come, from 0 to 1. */
  void progress(String task, double fraction);

  /** Tells the user something worth knowing, in one sentence. */
  void note(String message);

  /** Returns how many puzzles are known to be coming, this one included: at least 1. */
  long puzzlesLeft();
}
