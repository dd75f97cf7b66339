package org.tilebench.table.internal;

import java.nio.charset.StandardCharsets;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Shape;
import org.tilebench.api.search.Grid;

/**
 * Every board's whole first path in one {@code long}, for shapes where 31 moves always suffice. A
 * query is one look-up. Immutable.
 *
 * <p>An entry is a 1 bit, then two bits for each move. The table is a breadth-first search out of
 * the goal, a layer at a time, with a queue for each cell of the blank. Invariant: a board's moves
 * are tried in order, so it takes the first move that leads to the last layer, then that
 * neighbour's first path. Keeping whichever neighbour found it first would break ties wrongly.
 */
final class PathTable {
  private static final int MAX_MOVES = 31;

  private final BoardIndex index;
  private final Grid grid;
  private final byte[] letters = new byte[Grid.MOVES];
  private final long[] paths;

  PathTable(BoardIndex index, int goalBlank, MoveOrder order) {
    this.index = index;
    grid = new Grid(index.shape(), order);
    for (int move = 0; move < Grid.MOVES; move++) {
      letters[move] = (byte) grid.letter(move);
    }
    paths = new long[index.boards()];
    search(goalBlank);
  }

  /** The hardest boards need 6 moves on 2x2, 21 on 2x3 and 31 on 3x3, but 36 on 2x4. */
  static boolean fits(Shape shape) {
    return shape.cells() <= 6 || shape.cells() == 9;
  }

  MoveOrder order() {
    return grid.order();
  }

  String firstPath(Puzzle puzzle) {
    int blank = puzzle.start().blank();
    int rank = BoardIndex.rank(puzzle.start(), puzzle.goal());
    long path = paths[index.slot(blank, rank)];
    // Always decoding the most moves costs less than mispredicting where the loop ends.
    byte[] text = new byte[MAX_MOVES];
    for (int i = 0; i < MAX_MOVES; i++) {
      text[MAX_MOVES - 1 - i] = letters[(int) (path >>> (2 * i)) & 3];
    }
    int length = length(path);
    return new String(text, MAX_MOVES - length, length, StandardCharsets.ISO_8859_1);
  }

  /** Returns the entries themselves, not a copy. */
  long[] paths() {
    return paths;
  }

  private void search(int goalBlank) {
    Shape shape = index.shape();
    Queue[] queues = new Queue[shape.cells()];
    for (int blank = 0; blank < queues.length; blank++) {
      queues[blank] = new Queue(index.slot(blank, 0), index.sequences() / 2);
    }
    queues[goalBlank].end = 1;
    paths[index.slot(goalBlank, 0)] = 1;
    for (int length = 0; length < MAX_MOVES; length++) {
      for (int blank = 0; blank < queues.length; blank++) {
        if ((shape.distance(blank, goalBlank) + length) % 2 == 1) {
          addLayer(queues, blank, length);
        }
      }
    }
  }

  /** Queues the boards with this blank whose neighbours' paths have this length. */
  private void addLayer(Queue[] queues, int blank, int length) {
    queues[blank].start = queues[blank].end;
    for (int move = 0; move < Grid.MOVES; move++) {
      int cell = grid.neighbour(blank, move);
      if (cell >= 0) {
        // Adding 3 turns the leading 1 into 100, and the move fills the two zeros.
        long prefix = (3L + move) << (2 * length);
        extend(queues[cell], index.rotation(cell, blank), prefix, queues[blank]);
      }
    }
  }

  /** Has no branch, since no processor can predict which boards are new. */
  private void extend(Queue from, Rotation rotation, long prefix, Queue to) {
    int end = to.end;
    for (int i = from.start; i < from.end; i++) {
      int rank = from.ranks[i];
      int next = rotation.apply(rank);
      int slot = to.firstSlot + (next >>> 1);
      long unseen = (paths[slot] - 1) >> 63;
      paths[slot] |= (paths[from.firstSlot + (rank >>> 1)] + prefix) & unseen;
      to.ranks[end] = (char) next;
      end -= (int) unseen;
    }
    to.end = end;
  }

  private static int length(long path) {
    return (Long.SIZE - 1 - Long.numberOfLeadingZeros(path)) >> 1;
  }

  /** The boards with one blank, by depth. The latest layer lies from start to end. */
  private static final class Queue {
    final int firstSlot;
    final char[] ranks;
    int start;
    int end;

    Queue(int firstSlot, int boards) {
      this.firstSlot = firstSlot;
      ranks = new char[boards + 1];
    }
  }
}
