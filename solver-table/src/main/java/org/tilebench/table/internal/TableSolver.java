package org.tilebench.table.internal;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Answer;
import org.tilebench.api.Board;
import org.tilebench.api.Guarantee;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.Puzzle;
import org.tilebench.api.SearchContext;
import org.tilebench.api.Shape;
import org.tilebench.api.Solver;
import org.tilebench.api.search.EightPuzzleTable;

/**
 * Answers from precomputed tables. Renaming tiles changes no path, so one table for each cell of
 * the goal's blank serves every goal; only those asked for are built. {@link PathTable} and {@link
 * DistanceTable} say why their answers are first paths.
 */
public final class TableSolver implements Solver, EightPuzzleTable {
  private final Map<Shape, Tables> byShape = new HashMap<>();
  private @Nullable Tables latest;

  @Override
  public String name() {
    return "table";
  }

  @Override
  public String description() {
    return "precomputed answers for boards of up to 12 cells";
  }

  @Override
  public Guarantee guarantee() {
    return Guarantee.FIRST;
  }

  @Override
  public boolean supports(Shape shape) {
    return shape.cells() <= BoardIndex.MAX_CELLS;
  }

  @Override
  public void prepare(Board goal, MoveOrder order, SearchContext context) {
    if (PathTable.fits(goal.shape())) {
      tables(goal.shape()).paths(goal.blank(), order);
    } else {
      tables(goal.shape()).distances(goal.blank(), context);
    }
  }

  @Override
  public Answer solve(Puzzle puzzle, SearchContext context) {
    if (!puzzle.isSolvable()) {
      return Answer.unsolvable();
    }
    Tables tables = tables(puzzle.shape());
    int blank = puzzle.goal().blank();
    return Answer.path(
        PathTable.fits(puzzle.shape())
            ? tables.paths(blank, puzzle.order()).firstPath(puzzle)
            : tables.distances(blank, context).firstPath(puzzle, context));
  }

  @Override
  public void lookUp(long[] starts, long[] goals, long[] paths, int count) {
    Tables tables = tables(new Shape(3, 3));
    long[][] byBlank = new long[9][];
    for (int blanks = findSlots(tables.index, starts, goals, paths, count);
        blanks != 0;
        blanks &= blanks - 1) {
      int blank = Integer.numberOfTrailingZeros(blanks);
      byBlank[blank] = tables.paths(blank, MoveOrder.DLRU).paths();
    }
    for (int i = 0; i < count; i++) {
      paths[i] =
          paths[i] < 0 ? UNSOLVABLE : byBlank[BoardIndex.blankOfPacked(goals[i])][(int) paths[i]];
    }
  }

  /** Returns the cells of the goals' blanks, a bit each. */
  private static int findSlots(
      BoardIndex index, long[] starts, long[] goals, long[] slots, int count) {
    int blanks = 0;
    for (int i = 0; i < count; i++) {
      slots[i] = index.slotOfPacked(starts[i], goals[i]);
      blanks |= 1 << BoardIndex.blankOfPacked(goals[i]);
    }
    return blanks;
  }

  private Tables tables(Shape shape) {
    if (latest == null || !latest.index.shape().equals(shape)) {
      latest = byShape.computeIfAbsent(shape, Tables::new);
    }
    return latest;
  }

  /** One shape's tables, by the cell of the goal's blank. */
  private static final class Tables {
    private final BoardIndex index;
    private final PathTable[] paths;
    private final DistanceTable[] distances;
    private final Map<String, ByteBuffer> remaindersByName = new HashMap<>();

    Tables(Shape shape) {
      index = new BoardIndex(shape);
      paths = new PathTable[shape.cells()];
      distances = new DistanceTable[shape.cells()];
    }

    PathTable paths(int blank, MoveOrder order) {
      if (paths[blank] == null || !paths[blank].order().equals(order)) {
        paths[blank] = new PathTable(index, blank, order);
      }
      return paths[blank];
    }

    DistanceTable distances(int blank, SearchContext context) {
      if (distances[blank] == null) {
        Shape shape = index.shape();
        ByteBuffer remainders =
            remaindersByName.computeIfAbsent(
                DistanceTable.name(shape, blank),
                name -> DistanceTable.load(index, blank, context));
        distances[blank] =
            new DistanceTable(index, DistanceTable.symmetryFor(shape, blank), remainders);
      }
      return distances[blank];
    }
  }
}
