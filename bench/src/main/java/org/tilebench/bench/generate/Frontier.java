package org.tilebench.bench.generate;

import java.util.BitSet;
import java.util.Random;
import org.tilebench.api.Board;
import org.tilebench.api.Move;
import org.tilebench.api.Shape;

/**
 * The boards at one distance from a goal, as a bit for each permutation. A move always changes the
 * distance, so the next layer is the neighbours of this one less the layer before.
 */
final class Frontier {
  static final int MAX_CELLS = 12;

  private static final long ALL_TILES = 0xba9876543210L;

  private final Shape shape;
  private final int[] factorials;
  private BitSet before = new BitSet();
  private BitSet layer = new BitSet();
  private int depth;

  Frontier(Board goal) {
    shape = goal.shape();
    factorials = new int[shape.cells() + 1];
    factorials[0] = 1;
    long packed = 0;
    for (int cell = 0; cell < shape.cells(); cell++) {
      factorials[cell + 1] = factorials[cell] * (cell + 1);
      packed |= (long) goal.tileAt(cell) << (4 * cell);
    }
    layer.set(rank(packed));
  }

  int depth() {
    return depth;
  }

  int size() {
    return layer.cardinality();
  }

  /** Returns how many boards the goal can reach. */
  int reachable() {
    return factorials[shape.cells()] / 2;
  }

  void deepen() {
    Move[] moves = Move.values();
    BitSet next = new BitSet(factorials[shape.cells()]);
    for (int rank = layer.nextSetBit(0); rank >= 0; rank = layer.nextSetBit(rank + 1)) {
      long board = unrank(rank);
      int blank = 0;
      while (tile(board, blank) != 0) {
        blank++;
      }
      for (Move move : moves) {
        int cell = shape.neighbour(blank, move);
        if (cell >= 0) {
          long tile = tile(board, cell);
          next.set(rank(board - (tile << (4 * cell)) + (tile << (4 * blank))));
        }
      }
    }
    next.andNot(before);
    before = layer;
    layer = next;
    depth++;
  }

  /** Returns the numbers of distinct boards of this layer, each as likely, in random order. */
  int[] sample(int wanted, Random random) {
    int[] chosen = new int[Math.min(wanted, size())];
    int seen = 0;
    for (int rank = layer.nextSetBit(0); rank >= 0; rank = layer.nextSetBit(rank + 1), seen++) {
      int slot = random.nextInt(seen + 1);
      if (seen < chosen.length) {
        chosen[seen] = chosen[slot];
      }
      if (slot < chosen.length) {
        chosen[slot] = rank;
      }
    }
    return chosen;
  }

  /** Returns the board that a number from {@link #sample} stands for. */
  Board board(int rank) {
    long board = unrank(rank);
    int[] tiles = new int[shape.cells()];
    for (int cell = 0; cell < tiles.length; cell++) {
      tiles[cell] = tile(board, cell);
    }
    return Board.of(shape, tiles);
  }

  private int rank(long board) {
    int last = shape.cells() - 1;
    int rank = 0;
    int unused = -1;
    for (int cell = 0; cell < last; cell++) {
      int bit = 1 << tile(board, cell);
      rank += Integer.bitCount(unused & (bit - 1)) * factorials[last - cell];
      unused ^= bit;
    }
    return rank;
  }

  private long unrank(int rank) {
    int last = shape.cells() - 1;
    long unused = ALL_TILES;
    long board = 0;
    for (int cell = 0, rest = rank; cell <= last; cell++) {
      int shift = 4 * (rest / factorials[last - cell]);
      rest %= factorials[last - cell];
      board |= (unused >>> shift & 15) << (4 * cell);
      unused = (unused & ((1L << shift) - 1)) | (unused >>> (shift + 4) << shift);
    }
    return board;
  }

  private static int tile(long board, int cell) {
    return (int) (board >>> (4 * cell)) & 15;
  }
}
