package org.tilebench.api;

/**
 * A lower bound on the moves between two boards, found by {@link java.util.ServiceLoader}. It must
 * be admissible: never negative, and never above the true distance.
 */
public interface Heuristic extends Plugin {
  /** Returns whether one move never changes the estimate by more than 1. */
  boolean isConsistent();

  /**
   * Returns a new estimator of the distance to a board, which may be any board: backward searches
   * aim at the start. Estimators of one heuristic may run on different threads at once, so what
   * they share must not change. Build tables inside {@link SearchContext#preparing}, and keep them.
   */
  Estimator aimAt(Board target, SearchContext context);
}
