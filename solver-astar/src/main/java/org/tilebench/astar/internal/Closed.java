package org.tilebench.astar.internal;

import org.tilebench.api.internal.search.Node;
import org.tilebench.api.internal.search.Workspace;

/** What the table holds for an expanded state: its depth and last move, and never 0. */
final class Closed {
  private Closed() {}

  static int of(int node) {
    return ((Node.depth(node) + 1) << 2) | Node.move(node);
  }

  static int depth(int entry) {
    return (entry >>> 2) - 1;
  }

  static String pathTo(long state, Workspace space) {
    return space.pathTo(state, space.start(), 0);
  }
}
