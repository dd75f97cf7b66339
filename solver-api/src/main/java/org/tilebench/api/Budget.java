package org.tilebench.api;

/** How long {@link SearchContext#solveWithin} lets another solver search. */
@FunctionalInterface
public interface Budget {
  /**
   * Returns whether the search may go on. One thread at a time asks, whenever the solver reports.
   *
   * @param expanded the nodes that this search has expanded so far
   * @param generated the nodes that it has generated so far
   */
  boolean allows(long expanded, long generated);

  /** Hears each {@linkplain SearchContext#lowerBound lower bound} that the solver reports. */
  default void bounded(int lowerBound) {}
}
