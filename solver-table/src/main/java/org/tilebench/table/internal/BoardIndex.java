package org.tilebench.table.internal;

import org.tilebench.api.Board;
import org.tilebench.api.Move;
import org.tilebench.api.Shape;

/**
 * Names a board of up to 12 cells by its blank's cell and the rank of its tile sequence, with the
 * goal's sequence as rank 0. Ranks {@code 2k} and {@code 2k + 1} differ by one swap, so only one of
 * them can reach the goal and they share a slot. Immutable.
 */
final class BoardIndex {
  static final int MAX_CELLS = 12;

  private final Shape shape;
  private final int sequences;
  private final Rotation[][] rotations;

  BoardIndex(Shape shape) {
    this.shape = shape;
    int cells = shape.cells();
    sequences = Permutations.factorial(cells - 1);
    rotations = new Rotation[cells][cells];
    for (int blank = 0; blank < cells; blank++) {
      for (Move move : Move.values()) {
        int cell = shape.neighbour(blank, move);
        if (cell >= 0) {
          rotations[blank][cell] =
              new Rotation(cells - 1, position(cell, blank), position(blank, cell));
        }
      }
    }
  }

  Shape shape() {
    return shape;
  }

  /** Returns the number of ranks. */
  int sequences() {
    return sequences;
  }

  /** Returns the number of slots, which is the number of boards that can reach a goal. */
  int boards() {
    return shape.cells() * (sequences / 2);
  }

  int slot(int blank, int rank) {
    return blank * (sequences >>> 1) + (rank >>> 1);
  }

  /** Returns what happens to the rank when the blank moves to a neighbouring cell. */
  Rotation rotation(int from, int to) {
    return rotations[from][to];
  }

  /** Ranks a board, given as the tile in each cell, against a goal given as each tile's cell. */
  static int rank(int[] tiles, int blank, int[] homes) {
    int count = tiles.length - 1;
    int[] sequence = new int[count];
    for (int i = 0; i < count; i++) {
      sequence[i] = position(homes[tiles[cell(i, blank)]], homes[0]);
    }
    return Permutations.rank(sequence, count, count);
  }

  /** Does the same with no array, for the look-ups in a {@link PathTable}. */
  static int rank(Board board, Board goal) {
    int count = board.shape().cells() - 1;
    long places = 0;
    for (int i = 0; i < count; i++) {
      places |= (long) i << (4 * goal.tileAt(cell(i, goal.blank())));
    }
    int unused = (1 << count) - 1;
    int rank = 0;
    for (int i = 0; i < count; i++) {
      int place = 1 << ((int) (places >>> (4 * board.tileAt(cell(i, board.blank())))) & 15);
      rank = rank * (count - i) + Integer.bitCount(unused & (place - 1));
      unused ^= place;
    }
    return rank;
  }

  /** Returns the slot of a 3x3 board at four bits a cell, or -1 if it cannot reach the goal. */
  int slotOfPacked(long board, long goal) {
    int tiles = sequence(board);
    int homes = sequence(goal);
    long places = 0;
    for (int i = 0; i < 8; i++, homes >>>= 4) {
      places |= (long) i << (homes << 2);
    }
    int unused = 0xff;
    int rank = 0;
    int inversions = 0;
    for (int i = 0; i < 8; i++, tiles >>>= 4) {
      int place = 1 << ((int) (places >>> (tiles << 2)) & 7);
      int later = Integer.bitCount(unused & (place - 1));
      rank = rank * (8 - i) + later;
      inversions += later;
      unused ^= place;
    }
    return slot(blankOfPacked(board), rank) | -(inversions & 1);
  }

  /** Subtracting 1 from each cell borrows first at the one that holds 0. */
  static int blankOfPacked(long board) {
    return Long.numberOfTrailingZeros((board - 0x111111111L) & ~board & 0x888888888L) >>> 2;
  }

  private static int sequence(long board) {
    long below = (1L << (4 * blankOfPacked(board))) - 1;
    return (int) ((board & below) | (board >>> 4 & ~below));
  }

  /** The inverse of {@link #position}. */
  private static int cell(int position, int gap) {
    return position + ((gap - position - 1) >>> 31);
  }

  /** Returns a tile's place in the sequence: 1 less than its cell if it lies past the gap. */
  private static int position(int at, int gap) {
    return at - ((gap - at) >>> 31);
  }
}
