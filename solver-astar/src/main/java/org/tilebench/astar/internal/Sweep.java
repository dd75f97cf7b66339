package org.tilebench.astar.internal;

import java.util.Arrays;
import org.tilebench.api.Board;
import org.tilebench.api.Estimator;
import org.tilebench.api.internal.search.Grid;
import org.tilebench.api.internal.search.PackedCodec;

/**
 * Tells whether a subtree of IDA* holds the goal, and counts its nodes, for boards that fit a
 * {@code long} and {@linkplain Estimator#isPerTile per-tile} estimates.
 *
 * <p>Depth-first search spends most of its time on branches that no processor can predict: how many
 * children there are, and which are within the bound. A subtree without the goal is visited whole,
 * so its order is free. This class expands it in batches of one depth, writes every candidate, and
 * lets arithmetic decide whether the next one overwrites it. It visits exactly the nodes that the
 * recursion would.
 *
 * <p>From the high bits down, a node holds its slack ({@code bound - g - h}, so a node past the
 * bound is negative), its state in the automaton, and a <em>slide</em>: the blank's cell before the
 * last move, its cell after, and room for the tile, four bits each.
 */
final class Sweep {
  private static final int BATCH = 256;
  private static final int SLACK_SHIFT = 48;
  private static final int SLIDE_BITS = 12;
  private static final int CELLS_MASK = 0xff0;
  private static final int BLANK_MASK = 0x0f0;

  private final int[] edges;
  private final long goal;

  /** For each slide, what it adds to a node and which bits of the board it flips. */
  private final long[] nodeGains = new long[1 << SLIDE_BITS];

  private final long[] boardFlips = new long[1 << SLIDE_BITS];

  /** The moves out of one batch: the parent's board, and the child's node with the old slack. */
  private final long[] moveBoards = new long[Grid.MOVES * BATCH];

  private final long[] moveNodes = new long[Grid.MOVES * BATCH];

  /** A stack of runs, each the children of a batch in the run below. */
  private long[] boards = new long[Grid.MOVES * BATCH];

  private long[] nodes = new long[Grid.MOVES * BATCH];
  private long expanded;
  private long generated;

  Sweep(MoveAutomaton automaton, Estimator estimator, Board goal) {
    edges = automaton.edges();
    this.goal = new PackedCodec().encode(goal);
    int cells = goal.shape().cells();
    for (int blank = 0; blank < cells; blank++) {
      for (int move = 0; move < Grid.MOVES; move++) {
        int cell = automaton.grid().neighbour(blank, move);
        for (int tile = 1; cell >= 0 && tile < cells; tile++) {
          int slide = (blank << 8) | (cell << 4) | tile;
          nodeGains[slide] = (-1L - estimator.slide(0, tile, cell, blank)) << SLACK_SHIFT;
          boardFlips[slide] = ((long) tile << (4 * blank)) | ((long) tile << (4 * cell));
        }
      }
    }
  }

  static boolean suits(Estimator estimator, Board goal) {
    return estimator.isPerTile() && goal.shape().cells() <= PackedCodec.MAX_CELLS;
  }

  /** Returns whether the goal lies exactly so many moves below a node other than the root. */
  boolean findsGoal(int[] tiles, int blank, int state, int slack, int movesLeft) {
    long board = 0;
    for (int cell = tiles.length - 1; cell >= 0; cell--) {
      board = (board << 4) | (cell == blank ? 0 : tiles[cell]);
    }
    boards[0] = board;
    nodes[0] = along((long) slack << SLACK_SHIFT, MoveAutomaton.edge(state, blank));
    expanded = 0;
    generated = 0;
    return findsGoalBelow(0, 1, movesLeft);
  }

  /** Returns the nodes that the latest sweep expanded. */
  long expanded() {
    return expanded;
  }

  /** Returns the nodes that the latest sweep generated. */
  long generated() {
    return generated;
  }

  private boolean findsGoalBelow(int from, int to, int movesLeft) {
    if (movesLeft == 0) {
      return holdsGoal(from, to);
    }
    if (to + moveBoards.length > boards.length) {
      boards = Arrays.copyOf(boards, 2 * boards.length);
      nodes = Arrays.copyOf(nodes, boards.length);
    }
    expanded += to - from;
    for (int first = from; first < to; first += BATCH) {
      int moves = listMoves(first, Math.min(first + BATCH, to));
      generated += moves;
      if (findsGoalBelow(to, keepWithinBound(moves, to), movesLeft - 1)) {
        return true;
      }
    }
    return false;
  }

  /** Writes three moves for each node, steps past those that exist, and returns their number. */
  private int listMoves(int from, int to) {
    int moves = 0;
    for (int i = from; i < to; i++) {
      long board = boards[i];
      long node = nodes[i];
      int state = (int) (node >>> SLIDE_BITS);
      long parent = (node & (-1L << SLACK_SHIFT)) | ((node & BLANK_MASK) << 4);
      for (int k = 0; k < 3; k++) {
        moveBoards[moves + k] = board;
        moveNodes[moves + k] = along(parent, edges[state + 1 + k]);
      }
      moves += edges[state];
    }
    return moves;
  }

  /** Makes each move, stacks the children within the bound, and returns where they end. */
  private int keepWithinBound(int moves, int firstChild) {
    int end = firstChild;
    for (int i = 0; i < moves; i++) {
      long board = moveBoards[i];
      long node = moveNodes[i];
      // A shift uses six bits of its count: here, four times the cell that the blank goes to.
      int slide = ((int) node & CELLS_MASK) | ((int) (board >>> ((int) node >>> 2)) & 15);
      long child = node + nodeGains[slide];
      boards[end] = board ^ boardFlips[slide];
      nodes[end] = child;
      end += 1 + (int) (child >> 63);
    }
    return end;
  }

  private boolean holdsGoal(int from, int to) {
    for (int i = from; i < to; i++) {
      if (boards[i] == goal) {
        return true;
      }
    }
    return false;
  }

  /** An edge is a state above an 8-bit cell, so shifted it fills a node's state and last cell. */
  private static long along(long parent, int edge) {
    return parent + ((long) edge << 4);
  }
}
