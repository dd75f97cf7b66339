package org.tilebench.table.internal;

import static org.tilebench.api.internal.search.BatchEstimator.BLANK_SHIFT;
import static org.tilebench.api.internal.search.BatchEstimator.CELL_MASK;
import static org.tilebench.api.internal.search.BatchEstimator.MAX_MOVES;
import static org.tilebench.api.internal.search.BatchEstimator.SLOT_SHIFT;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The slots of a {@link PatternEstimator}. A slot holds a board at one byte a cell, then for each
 * sum its value and its trackers' states. The table reads have a loop to themselves, so short that
 * the processor has many under way at once.
 */
final class PatternBatch {
  private static final int BOARD_WORDS = (PatternSpace.MAX_CELLS + Long.BYTES - 1) / Long.BYTES;

  private final List<Sum> sums = new ArrayList<>();
  private int width = BOARD_WORDS;
  private long[] slots = new long[0];

  /** For each move: where its parent's slot starts, and the tile that slides. */
  private final int[] parents = new int[MAX_MOVES];

  private final int[] tiles = new int[MAX_MOVES];

  /** The moves that no sum has ruled out yet. */
  private final int[] alive = new int[MAX_MOVES];

  /** For each of those: where its table has its entry, and what is there. */
  private final int[] addresses = new int[MAX_MOVES];

  private final long[] words = new long[MAX_MOVES];

  /** Adds a sum, given the tracker of each tile. */
  void addSum(PatternTracker[] byTile) {
    sums.add(new Sum(byTile));
    slots = new long[2 * MAX_MOVES * width];
  }

  void saveRoot(int[] board) {
    Arrays.fill(slots, 0, width, 0);
    for (int cell = 0; cell < board.length; cell++) {
      put(0, cell, board[cell]);
    }
    for (Sum sum : sums) {
      sum.saveRoot();
    }
  }

  int keepBelow(int limit, long[] moves, int count, int firstSlot) {
    for (int i = 0; i < count; i++) {
      int from = (int) moves[i] & CELL_MASK;
      parents[i] = (int) (moves[i] >>> SLOT_SHIFT) * width;
      tiles[i] = (int) (slots[parents[i] + (from >>> 3)] >>> (from << 3)) & 0xff;
      alive[i] = i;
    }
    int kept = count;
    for (Sum sum : sums) {
      sum.locate(moves, kept);
      sum.read(kept);
      kept = sum.keepBelow(limit, kept);
    }
    store(moves, kept, firstSlot);
    return kept;
  }

  private void store(long[] moves, int kept, int firstSlot) {
    if ((firstSlot + kept) * width > slots.length) {
      slots = Arrays.copyOf(slots, 2 * slots.length);
    }
    for (int k = 0; k < kept; k++) {
      int i = alive[k];
      int child = (firstSlot + k) * width;
      System.arraycopy(slots, parents[i], slots, child, width);
      put(child, (int) (moves[i] >>> BLANK_SHIFT) & CELL_MASK, tiles[i]);
      moves[k] = moves[i];
    }
    for (Sum sum : sums) {
      sum.store(kept, firstSlot);
    }
  }

  /** The blank's cell keeps a stale tile, which no move reads. */
  private void put(int slot, int cell, long tile) {
    int at = slot + (cell >>> 3);
    slots[at] = (slots[at] & ~(0xffL << (cell << 3))) | (tile << (cell << 3));
  }

  /** One partition's part of each slot, and of each move. */
  private final class Sum {
    private final PatternTracker[] byTile;
    private final int valueAt = width++;
    private final int[] stateAt;
    private final long[] states = new long[MAX_MOVES];
    private final long[] values = new long[MAX_MOVES];

    Sum(PatternTracker[] byTile) {
      this.byTile = byTile;
      stateAt = new int[byTile.length];
      for (int tile = 1; tile < byTile.length; tile++) {
        int first = Arrays.asList(byTile).indexOf(byTile[tile]);
        stateAt[tile] = first == tile ? width++ : stateAt[first];
      }
    }

    void saveRoot() {
      for (int tile = 1; tile < byTile.length; tile++) {
        long state = byTile[tile].state();
        slots[valueAt] +=
            PatternTracker.distance(state) - PatternTracker.distance(slots[stateAt[tile]]);
        slots[stateAt[tile]] = state;
      }
    }

    void locate(long[] moves, int count) {
      for (int k = 0; k < count; k++) {
        int i = alive[k];
        int from = (int) moves[i] & CELL_MASK;
        int to = (int) (moves[i] >>> BLANK_SHIFT) & CELL_MASK;
        PatternTracker mover = byTile[tiles[i]];
        states[i] = mover.moved(slots[parents[i] + stateAt[tiles[i]]], from, to);
        addresses[k] = mover.address(states[i], from);
      }
    }

    void read(int count) {
      for (int k = 0; k < count; k++) {
        words[k] = byTile[tiles[alive[k]]].table().lowBits(addresses[k]);
      }
    }

    int keepBelow(int limit, int count) {
      int kept = 0;
      for (int k = 0; k < count; k++) {
        int i = alive[k];
        int gain = PatternTracker.gain(states[i], words[k]);
        states[i] += gain;
        values[i] = slots[parents[i] + valueAt] + gain;
        alive[kept] = i;
        kept += (int) ((values[i] - limit) >>> 63);
      }
      return kept;
    }

    void store(int kept, int firstSlot) {
      for (int k = 0; k < kept; k++) {
        int i = alive[k];
        int child = (firstSlot + k) * width;
        slots[child + valueAt] = values[i];
        slots[child + stateAt[tiles[i]]] = states[i];
      }
    }
  }
}
