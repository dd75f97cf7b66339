package org.tilebench.api.internal.search;

import org.tilebench.api.SearchAbortedException;
import org.tilebench.api.Status;

/** Packs what a queue knows of a state into an {@code int}: depth, estimate and last move. */
public final class Node {
  private static final int MOVE_BITS = 2;
  private static final int ESTIMATE_BITS = 13;
  private static final int DEPTH_SHIFT = MOVE_BITS + ESTIMATE_BITS;
  private static final int DEPTH_BITS = Integer.SIZE - DEPTH_SHIFT;

  private Node() {}

  public static int of(int depth, int estimate, int move) {
    if (((depth >>> DEPTH_BITS) | (estimate >>> ESTIMATE_BITS)) != 0) {
      throw new SearchAbortedException(
          Status.ERROR, "estimate " + estimate + " at depth " + depth + " is out of range");
    }
    return (depth << DEPTH_SHIFT) | (estimate << MOVE_BITS) | move;
  }

  public static int depth(int node) {
    return node >>> DEPTH_SHIFT;
  }

  public static int estimate(int node) {
    return (node >>> MOVE_BITS) & ((1 << ESTIMATE_BITS) - 1);
  }

  /** Returns the move that led here, which means nothing at depth 0. */
  public static int move(int node) {
    return node & ((1 << MOVE_BITS) - 1);
  }
}
