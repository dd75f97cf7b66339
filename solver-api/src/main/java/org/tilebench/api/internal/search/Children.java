package org.tilebench.api.internal.search;

import org.tilebench.api.Estimator;

/** Expands nodes for a best-first search, and holds the latest one's children in move order. */
public final class Children {
  private final Workspace space;
  private final Grid grid;
  private final StateCodec codec;
  private final int[] tiles;
  private final long[] states = new long[Grid.MOVES];
  private final int[] nodes = new int[Grid.MOVES];
  private long parent;
  private int blank;
  private int count;

  public Children(Workspace space) {
    this.space = space;
    grid = space.grid();
    codec = space.codec();
    tiles = new int[grid.shape().cells()];
  }

  /** Returns the {@link Node} of a search's root. */
  public int root(long state, Estimator estimator) {
    return Node.of(0, jump(estimator, state), 0);
  }

  /** Generates and counts every child but the parent, and returns how many there are. */
  public int expand(long state, int node, Estimator estimator) {
    parent = state;
    blank = codec.blank(state);
    int estimate = estimator.isPerTile() ? Node.estimate(node) : jump(estimator, state);
    int depth = Node.depth(node) + 1;
    count = 0;
    for (long exits = grid.exits(blank, node); exits != 0; exits >>>= Grid.EXIT_BITS) {
      int cell = Grid.cell(exits);
      states[count] = codec.slide(state, cell, blank);
      nodes[count++] = Node.of(depth, peek(estimator, estimate, cell), Grid.move(exits));
    }
    space.count(1, count);
    return count;
  }

  /** Writes each child's value under a second estimator into {@code estimates}. */
  public void estimateAll(Estimator estimator, int[] estimates) {
    int estimate = jump(estimator, parent);
    for (int i = 0; i < count; i++) {
      estimates[i] = peek(estimator, estimate, grid.neighbour(blank, Node.move(nodes[i])));
    }
  }

  /** Starts loading the children's table slots. */
  public void prefetch() {
    space.prefetch(states, 0, count);
  }

  public long state(int index) {
    return states[index];
  }

  public int node(int index) {
    return nodes[index];
  }

  private int jump(Estimator estimator, long state) {
    codec.decode(state, tiles);
    return estimator.estimate(tiles);
  }

  private int peek(Estimator estimator, int estimate, int cell) {
    int tile = codec.tileAt(parent, cell);
    int next = estimator.slide(estimate, tile, cell, blank);
    estimator.undo(tile, cell, blank);
    return next;
  }
}
