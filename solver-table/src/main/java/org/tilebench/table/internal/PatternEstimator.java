package org.tilebench.table.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Board;
import org.tilebench.api.Costs;
import org.tilebench.api.search.BatchEstimator;

/**
 * The largest of several sums of pattern values. A slide reads the table of each pattern that holds
 * its tile. Under costs the tables hold only what detours add, and weighted Manhattan distance
 * comes on top.
 */
final class PatternEstimator implements BatchEstimator {
  private final Board target;
  private final @Nullable SlideTables packed;
  private final PatternCatalogue catalogue;
  private final PatternTracker[] trackers;
  private final int[] sums;
  private final int[] cells;

  /** For a tile and a cell, at {@link PatternTracker#ROW} a tile: what no table counts. */
  private final int[] manhattan;

  /** Made on first use, since most searches have no batches. */
  private @Nullable PatternSlots slots;

  private int base;
  private int blank;

  /** The states that slides replaced, at most one a slide for each sum. */
  private long[] history = new long[256];

  private int depth;

  PatternEstimator(
      Board target, Costs costs, PatternCatalogue catalogue, @Nullable SlideTables packed) {
    this.packed = packed;
    this.target = target;

    this.catalogue = catalogue;
    trackers = catalogue.trackers();
    cells = new int[target.shape().cells()];
    sums = new int[catalogue.sums()];
    manhattan = new int[cells.length * PatternTracker.ROW];
    int[] homes = target.cells();
    for (int tile = 1; tile < cells.length && !costs.isUnit(); tile++) {
      for (int cell = 0; cell < cells.length; cell++) {
        manhattan[tile * PatternTracker.ROW + cell] =
            costs.of(tile) * target.shape().distance(cell, homes[tile]);
      }
    }
  }

  @Override
  public int estimate(int[] tiles) {
    depth = 0;
    base = 0;
    for (int cell = 0; cell < tiles.length; cell++) {
      cells[tiles[cell]] = cell;
      base += manhattan[tiles[cell] * PatternTracker.ROW + cell];
    }
    blank = cells[0];
    Arrays.fill(sums, 0);
    for (int pattern = 0; pattern < trackers.length; pattern++) {
      add(pattern, trackers[pattern].jumpTo(cells));
    }
    return base + largestSum();
  }

  @Override
  public int slide(int estimate, int tile, int from, int to) {
    if (depth + sums.length > history.length) {
      history = Arrays.copyOf(history, 2 * (depth + sums.length));
    }
    for (int pattern : catalogue.patternsOf(tile)) {
      history[depth++] = trackers[pattern].state();
      add(pattern, trackers[pattern].slide(from, to));
    }
    blank = from;
    base += manhattan[tile * PatternTracker.ROW + to] - manhattan[tile * PatternTracker.ROW + from];
    return base + largestSum();
  }

  @Override
  public void undo(int tile, int from, int to) {
    int[] patterns = catalogue.patternsOf(tile);
    for (int i = patterns.length - 1; i >= 0; i--) {
      add(patterns[i], trackers[patterns[i]].restore(history[--depth]));
    }
    blank = to;
    base -= manhattan[tile * PatternTracker.ROW + to] - manhattan[tile * PatternTracker.ROW + from];
  }

  private void add(int pattern, int gain) {
    for (int sum : catalogue.sumsOf(pattern)) {
      sums[sum] += gain;
    }
  }

  private int largestSum() {
    int largest = 0;
    for (int sum : sums) {
      largest = Math.max(largest, sum);
    }
    return largest;
  }

  @Override
  public void saveRoot(int[] tiles) {
    slots().saveRoot(tiles, blank, sums, base);
  }

  @Override
  public int keepBelow(int limit, long[] moves, int count, int firstSlot) {
    return slots().keepBelow(limit, moves, count, firstSlot);
  }

  @Override
  public int keepWithin(long[] moves, int[] budgets, int[] estimates, int count, int firstSlot) {
    return slots().keepWithin(moves, budgets, estimates, count, firstSlot);
  }

  private PatternSlots slots() {
    if (slots == null) {
      slots =
          packed != null
              ? new PackedSumBatch(target, catalogue, packed)
              : new PatternBatch(cells.length, catalogue, manhattan);
    }
    return slots;
  }
}
