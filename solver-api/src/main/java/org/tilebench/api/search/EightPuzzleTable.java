package org.tilebench.api.search;

/**
 * The first paths of all 8-puzzles, many at once, found by {@link java.util.ServiceLoader}. A
 * judge's cases are answered so, since an object for each board would cost more than its look-up.
 */
public interface EightPuzzleTable {
  /** What stands for the path where there is none. */
  long UNSOLVABLE = 0;

  /**
   * Looks up the first paths in the order {@code dlru}.
   *
   * @param starts boards at four bits a cell, the first cell lowest, and 0 for the blank
   * @param goals the same
   * @param paths receives a 1 bit, and below it two bits for each move, the first move highest
   */
  void lookUp(long[] starts, long[] goals, long[] paths, int count);
}
