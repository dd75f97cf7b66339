package org.tilebench.bidir.internal;

import org.tilebench.api.internal.search.Grid;
import org.tilebench.api.internal.search.Node;
import org.tilebench.api.internal.search.NodeQueue;
import org.tilebench.api.internal.search.StateCodec;
import org.tilebench.api.internal.search.StateTable;
import org.tilebench.api.internal.search.Workspace;

/**
 * Bidirectional breadth-first search (Pohl 1971), growing the smaller side a layer at a time.
 *
 * <p>Invariant: the forward layer is in the order of its first paths, and the backward side holds
 * exact distances to the goal. Only the forward side may end the search, so the meeting state is
 * the earliest one on any shortest path. From there, the first move that gets closer is taken each
 * time. The backward side's own parents are never used: they are sorted from the wrong end.
 */
final class LayerSearch {
  /** A table value is a depth, then one of these sides, then the last move. */
  private static final int FORWARD = 4;

  private static final int BACKWARD = 8;
  private static final int DEPTH_SHIFT = 4;
  private static final int MOVE_MASK = 3;

  private final Workspace space;
  private final Grid grid;
  private final StateCodec codec;
  private final StateTable seen;
  private int forwardDepth;
  private int backwardDepth;

  /** Where the sides met, and the forward move from there. */
  private long meetingParent;

  private int meetingMove;

  LayerSearch(Workspace space) {
    this.space = space;
    grid = space.grid();
    codec = space.codec();
    seen = space.table();
  }

  String run() {
    if (space.start() == space.goal()) {
      return "";
    }
    NodeQueue forward = root(space.start(), FORWARD);
    NodeQueue backward = root(space.goal(), BACKWARD);
    while (true) {
      space.context().lowerBound(forwardDepth + backwardDepth + 1);
      // When the backward side touches the forward one, the next forward layer finds out where.
      if (backward.size() < forward.size() && !growLayer(backward, BACKWARD, forwardDepth)) {
        backwardDepth++;
      } else if (growLayer(forward, FORWARD, backwardDepth)) {
        return joinHalves();
      } else {
        forwardDepth++;
      }
    }
  }

  private NodeQueue root(long state, int side) {
    seen.find(state);
    seen.store(side, space.context());
    NodeQueue layer = new NodeQueue(space);
    layer.add(state, Node.of(0, 0, 0));
    return layer;
  }

  /** Replaces a layer by the next. Returns true on reaching the other side's last full layer. */
  private boolean growLayer(NodeQueue layer, int side, int otherDepth) {
    int target = entry(otherDepth, FORWARD + BACKWARD - side);
    for (long left = layer.size(); left > 0; left--) {
      long state = layer.state();
      int node = layer.node();
      layer.remove();
      if (expand(state, node, layer, side, target)) {
        return true;
      }
    }
    return false;
  }

  private boolean expand(long state, int node, NodeQueue layer, int side, int target) {
    int blank = codec.blank(state);
    int back = space.moveBack(node);
    int depth = Node.depth(node) + 1;
    int children = 0;
    boolean met = false;
    for (int move = 0; move < Grid.MOVES && !met; move++) {
      int cell = grid.neighbour(blank, move);
      if (cell < 0 || move == back) {
        continue;
      }
      children++;
      long child = codec.slide(state, cell, blank);
      int known = seen.find(child);
      if (known == StateTable.ABSENT) {
        seen.store(entry(depth, side) | move, space.context());
        layer.add(child, Node.of(depth, 0, move));
      } else if ((known & ~MOVE_MASK) == target) {
        meetingParent = state;
        meetingMove = move;
        met = true;
      }
    }
    space.countExpansion(children);
    return met;
  }

  private String joinHalves() {
    StringBuilder path = new StringBuilder(space.pathTo(meetingParent, space.start(), 0));
    path.append(grid.letter(meetingMove));
    long state = space.play(meetingParent, meetingMove);
    for (int distance = backwardDepth - 1; distance >= 0; distance--) {
      int move = 0;
      while (grid.neighbour(codec.blank(state), move) < 0
          || (seen.find(space.play(state, move)) & ~MOVE_MASK) != entry(distance, BACKWARD)) {
        move++;
      }
      path.append(grid.letter(move));
      state = space.play(state, move);
    }
    return path.toString();
  }

  private static int entry(int depth, int side) {
    return (depth << DEPTH_SHIFT) | side;
  }
}
