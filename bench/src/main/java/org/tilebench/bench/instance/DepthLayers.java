package org.tilebench.bench.instance;

import java.util.Arrays;
import org.tilebench.api.Board;
import org.tilebench.api.Move;
import org.tilebench.api.Shape;

/**
 * Every board that a small one can reach, by distance, at eight bytes a board. The order within a
 * layer is that of the first paths in {@code dlru}: seeded sets depend on it. Immutable.
 */
public final class DepthLayers {
  public static final int MAX_CELLS = 10;

  private final Shape shape;
  private final long[] boards;
  private final int[] layerStarts;

  public DepthLayers(Board root) {
    shape = root.shape();
    if (shape.cells() > MAX_CELLS) {
      throw new IllegalArgumentException("a " + shape + " board has too many positions to list");
    }
    int permutations = 1;
    long packed = 0;
    for (int cell = 0; cell < shape.cells(); cell++) {
      permutations *= cell + 1;
      packed |= (long) root.tileAt(cell) << (4 * cell);
    }
    boards = new long[permutations / 2];
    boards[0] = packed;
    layerStarts = search(new boolean[permutations]);
  }

  private int[] search(boolean[] seen) {
    Move[] moves = Move.values();
    seen[rank(boards[0])] = true;
    int[] starts = {0, 1};
    int found = 1;
    for (int head = 0; found < boards.length; ) {
      for (int end = found; head < end; head++) {
        long board = boards[head];
        int blank = 0;
        while (tile(board, blank) != 0) {
          blank++;
        }
        for (Move move : moves) {
          int cell = shape.neighbour(blank, move);
          if (cell >= 0) {
            long tile = tile(board, cell);
            long next = board - (tile << (4 * cell)) + (tile << (4 * blank));
            int rank = rank(next);
            if (!seen[rank]) {
              seen[rank] = true;
              boards[found++] = next;
            }
          }
        }
      }
      starts = Arrays.copyOf(starts, starts.length + 1);
      starts[starts.length - 1] = found;
    }
    return starts;
  }

  /** Returns the greatest distance. */
  public int maxDepth() {
    return layerStarts.length - 2;
  }

  /** Returns the number of boards at a distance. */
  public int count(int depth) {
    return depth > maxDepth() ? 0 : layerStarts[depth + 1] - layerStarts[depth];
  }

  /** Returns one of the {@link #count} boards at a distance. */
  public Board board(int depth, int index) {
    int[] tiles = new int[shape.cells()];
    for (int cell = 0; cell < tiles.length; cell++) {
      tiles[cell] = tile(boards[layerStarts[depth] + index], cell);
    }
    return Board.of(shape, tiles);
  }

  private int rank(long board) {
    int cells = shape.cells();
    int rank = 0;
    int used = 0;
    for (int cell = 0; cell < cells; cell++) {
      int tile = tile(board, cell);
      rank = rank * (cells - cell) + tile - Integer.bitCount(used & ((1 << tile) - 1));
      used |= 1 << tile;
    }
    return rank;
  }

  private static int tile(long board, int cell) {
    return (int) (board >>> (4 * cell)) & 15;
  }
}
