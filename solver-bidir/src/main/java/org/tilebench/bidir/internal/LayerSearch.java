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

  /** How many parents are expanded at a time. */
  private static final int RUN = 64;

  private final Workspace space;
  private final Grid grid;
  private final StateCodec codec;
  private final StateTable seen;
  private final long[] parentStates = new long[RUN];
  private final int[] parentNodes = new int[RUN];
  private final long[] childStates = new long[RUN * Grid.MOVES];

  /** For each child in turn: its table value, what the table held before, and its node. */
  private final int[] childValues = new int[RUN * Grid.MOVES];

  /** For each child, its parent's index above the exit that leads to it. */
  private final int[] childExits = new int[RUN * Grid.MOVES];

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
    layer.add(state, Node.of(0, codec.blank(state), 0));
    return layer;
  }

  /** Replaces a layer by the next. Returns true on reaching the other side's last full layer. */
  private boolean growLayer(NodeQueue layer, int side, int otherDepth) {
    int target = entry(otherDepth, FORWARD + BACKWARD - side);
    int depth = Node.depth(layer.node()) + 1;
    for (long left = layer.size(); left > 0; ) {
      int parents = layer.take(parentStates, parentNodes, (int) Math.min(left, RUN));
      left -= parents;
      int children = listExits(parents);
      makeChildren(children, entry(depth, side));
      space.prefetch(childStates, 0, children);
      seen.addAbsent(childStates, childValues, children, space.context());
      int meeting = queueFresh(layer, children, depth, target);
      if (meeting < children) {
        int parent = childExits[meeting] >>> Grid.EXIT_BITS;
        meetingParent = parentStates[parent];
        meetingMove = Grid.move(childExits[meeting]);
        space.count(parent + 1, meeting + 1);
        return true;
      }
      space.count(parents, children);
    }
    return false;
  }

  /**
   * Lists the parents' exits in order. Writing four for each and stepping past the real ones is
   * faster than a loop whose length cannot be predicted.
   */
  private int listExits(int parents) {
    int children = 0;
    for (int parent = 0; parent < parents; parent++) {
      long exits = grid.exits(blank(parentNodes[parent]), parentNodes[parent]);
      for (int k = 0; k < Grid.MOVES; k++) {
        childExits[children + k] =
            (parent << Grid.EXIT_BITS) | (char) (exits >>> (k * Grid.EXIT_BITS));
      }
      children += Grid.count(exits);
    }
    return children;
  }

  private void makeChildren(int children, int entry) {
    for (int i = 0; i < children; i++) {
      int exit = childExits[i];
      int parent = exit >>> Grid.EXIT_BITS;
      childStates[i] =
          codec.slide(parentStates[parent], Grid.cell(exit), blank(parentNodes[parent]));
      childValues[i] = entry | Grid.move(exit);
    }
  }

  /**
   * Queues the children that were new. Returns the first that met the target, else their number.
   */
  private int queueFresh(NodeQueue layer, int children, int depth, int target) {
    int fresh = 0;
    for (int i = 0; i < children; i++) {
      int known = childValues[i];
      if ((known & ~MOVE_MASK) == target) {
        return i;
      }
      int exit = childExits[i];
      childStates[fresh] = childStates[i];
      childValues[fresh] = Node.of(depth, Grid.cell(exit), Grid.move(exit));
      fresh += known == StateTable.ABSENT ? 1 : 0;
    }
    layer.addAll(childStates, childValues, fresh);
    return children;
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

  /** This search has no estimates, so a node keeps the blank's cell in their place. */
  private static int blank(int node) {
    return Node.estimate(node);
  }

  private static int entry(int depth, int side) {
    return (depth << DEPTH_SHIFT) | side;
  }
}
