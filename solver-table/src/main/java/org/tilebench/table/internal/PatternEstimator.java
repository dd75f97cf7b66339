package org.tilebench.table.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.tilebench.api.Board;
import org.tilebench.api.internal.search.BatchEstimator;

/** The larger of two sums of pattern distances. A slide reads one table for each sum. */
final class PatternEstimator implements BatchEstimator {
  private final List<PatternTracker> trackers = new ArrayList<>();

  /** For each tile, the pattern that it belongs to; then the same for the mirror image. */
  private final PatternTracker[] direct;

  private final PatternTracker[] mirrored;
  private final int[] cells;
  private final boolean hasMirror;
  private final int directCount;
  private final PatternBatch batch = new PatternBatch();
  private int directSum;
  private int mirroredSum;

  /** The states that slides replaced, two for each. */
  private long[] history = new long[256];

  private int depth;

  PatternEstimator(
      Board target, List<List<Pattern>> views, Function<Pattern, PatternTable> tables) {
    direct = track(target, views.get(0), tables);
    directCount = trackers.size();
    cells = new int[direct.length];
    hasMirror = views.size() > 1;
    mirrored = hasMirror ? track(target, views.get(1), tables) : direct;
  }

  @Override
  public int estimate(int[] tiles) {
    depth = 0;
    directSum = 0;
    mirroredSum = 0;

    for (int cell = 0; cell < tiles.length; cell++) {
      cells[tiles[cell]] = cell;
    }
    for (int i = 0; i < directCount; i++) {
      directSum += trackers.get(i).jumpTo(cells);
    }
    for (int i = directCount; i < trackers.size(); i++) {
      mirroredSum += trackers.get(i).jumpTo(cells);
    }
    return Math.max(directSum, mirroredSum);
  }

  @Override
  public int slide(int estimate, int tile, int from, int to) {
    if (depth == history.length) {
      history = Arrays.copyOf(history, 2 * depth);
    }
    history[depth] = direct[tile].state();
    history[depth + 1] = mirrored[tile].state();
    depth += 2;
    directSum += direct[tile].slide(from, to);
    if (hasMirror) {
      mirroredSum += mirrored[tile].slide(from, to);
    }
    return Math.max(directSum, mirroredSum);
  }

  @Override
  public void undo(int tile, int from, int to) {
    depth -= 2;
    directSum += direct[tile].restore(history[depth]);
    if (hasMirror) {
      mirroredSum += mirrored[tile].restore(history[depth + 1]);
    }
  }

  @Override
  public void saveRoot(int[] tiles) {
    batch.saveRoot(tiles);
  }

  @Override
  public int keepBelow(int limit, long[] moves, int count, int firstSlot) {
    return batch.keepBelow(limit, moves, count, firstSlot);
  }

  private PatternTracker[] track(
      Board target, List<Pattern> patterns, Function<Pattern, PatternTable> tables) {
    PatternTracker[] byTile = new PatternTracker[target.shape().cells()];
    for (Pattern pattern : patterns) {
      PatternTracker tracker = new PatternTracker(target, pattern, tables.apply(pattern));
      trackers.add(tracker);
      for (int tile : tracker.tiles()) {
        byTile[tile] = tracker;
      }
    }
    batch.addSum(byTile);
    return byTile;
  }
}
