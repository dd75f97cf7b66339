package org.tilebench.table.internal;

import static org.tilebench.api.search.BatchEstimator.BLANK_SHIFT;
import static org.tilebench.api.search.BatchEstimator.CELL_MASK;
import static org.tilebench.api.search.BatchEstimator.MAX_MOVES;
import static org.tilebench.api.search.BatchEstimator.SLOT_SHIFT;

import java.util.Arrays;

/**
 * Slots for any patterns and costs. A slot holds a board at one byte a cell, then its weighted
 * Manhattan distance under costs, then the words of each {@link PatternSum}.
 */
final class PatternBatch implements PatternSlots {
  private final PatternSum[] sums;
  private final int[] manhattan;
  private final int manhattanAt;
  private final int width;
  private final PatternSum.Moves batch = new PatternSum.Moves();
  private final int[] manhattanGains = new int[MAX_MOVES];
  private long[] slots;

  /** Takes what no table counts, which at unit costs is nothing. */
  PatternBatch(int cells, PatternCatalogue catalogue, int[] manhattan) {
    this.manhattan = manhattan;
    manhattanAt = (cells + Long.BYTES - 1) / Long.BYTES;
    sums = new PatternSum[catalogue.sums()];
    for (int sum = 0; sum < sums.length; sum++) {
      int firstWord = sum == 0 ? manhattanAt + 1 : sums[sum - 1].end();
      sums[sum] = new PatternSum(catalogue.byTile(sum), firstWord);
    }
    width = sums[sums.length - 1].end();
    slots = new long[width];
  }

  @Override
  public void saveRoot(int[] board, int blank, int[] rootSums, int base) {
    Arrays.fill(slots, 0, width, 0);
    slots[manhattanAt] = base;
    for (int cell = 0; cell < board.length; cell++) {
      put(0, cell, board[cell]);
    }
    for (PatternSum sum : sums) {
      sum.saveRoot(slots);
    }
  }

  @Override
  public int keepBelow(int limit, long[] moves, int count, int firstSlot) {
    decode(moves, count, limit);
    return keep(moves, count, firstSlot);
  }

  /** A move costs what it changes weighted Manhattan distance by, and at least 1. */
  @Override
  public int keepWithin(long[] moves, int[] budgets, int[] estimates, int count, int firstSlot) {
    decode(moves, count, 0);
    for (int i = 0; i < count; i++) {
      int slide = batch.slides[i];
      int row = (slide & 0xff) * PatternTracker.ROW;
      int gain = manhattan[row + (slide >>> 16)] - manhattan[row + (slide >>> 8 & 0xff)];
      manhattanGains[i] = gain;
      budgets[i] -= Math.max(1, Math.abs(gain));
      batch.limits[i] = budgets[i] - (int) slots[batch.parents[i] + manhattanAt] - gain + 1;
    }
    int kept = keep(moves, count, firstSlot);
    for (int k = 0; k < kept; k++) {
      int i = batch.alive[k];
      int at = (firstSlot + k) * width + manhattanAt;
      slots[at] += manhattanGains[i];
      budgets[k] = budgets[i];
      int largest = 0;
      for (PatternSum sum : sums) {
        largest = Math.max(largest, sum.valueAfter(i));
      }
      estimates[k] = (int) slots[at] + largest;
    }
    return kept;
  }

  private void decode(long[] moves, int count, int limit) {
    for (int i = 0; i < count; i++) {
      int from = (int) moves[i] & CELL_MASK;
      int to = (int) (moves[i] >>> BLANK_SHIFT) & CELL_MASK;
      int parent = (int) (moves[i] >>> SLOT_SHIFT) * width;
      int tile = (int) (slots[parent + (from >>> 3)] >>> (from << 3)) & 0xff;
      batch.parents[i] = parent;
      batch.slides[i] = tile | from << 8 | to << 16;
      batch.limits[i] = limit;
      batch.alive[i] = i;
    }
  }

  private int keep(long[] moves, int count, int firstSlot) {
    int kept = count;
    for (PatternSum sum : sums) {
      kept = sum.filter(slots, batch, kept);
    }
    if ((firstSlot + kept) * width > slots.length) {
      slots = Arrays.copyOf(slots, 2 * (firstSlot + kept) * width);
    }
    for (int k = 0; k < kept; k++) {
      int i = batch.alive[k];
      int child = (firstSlot + k) * width;
      int tile = batch.slides[i] & 0xff;
      System.arraycopy(slots, batch.parents[i], slots, child, width);
      put(child, batch.slides[i] >>> 16, tile);
      for (PatternSum sum : sums) {
        sum.store(slots, child, i, tile);
      }
      moves[k] = moves[i];
    }
    return kept;
  }

  /** The blank's cell keeps a stale tile, which no move reads. */
  private void put(int slot, int cell, long tile) {
    int at = slot + (cell >>> 3);
    slots[at] = (slots[at] & ~(0xffL << (cell << 3))) | (tile << (cell << 3));
  }
}
