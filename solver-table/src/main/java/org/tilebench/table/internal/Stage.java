package org.tilebench.table.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleBiFunction;
import org.tilebench.api.Board;
import org.tilebench.api.Costs;
import org.tilebench.api.SearchContext;
import org.tilebench.api.Shape;
import org.tilebench.api.TableRecipe;

/**
 * One of the solvers that {@code auto} chooses from, with rough times. They are constants rather
 * than readings of a clock, so a run can be repeated; only their ratios matter.
 *
 * @param spec the solver
 * @param table what {@code tables build} calls its tables, or empty
 * @param secondsPerNode what searching takes
 * @param secondsToPrepare what it takes to get ready for a goal, given what the cache holds
 * @param isCached whether the cache holds all of its tables for a goal
 */
record Stage(
    String spec,
    String table,
    double secondsPerNode,
    ToDoubleBiFunction<Board, SearchContext> secondsToPrepare,
    BiPredicate<Board, SearchContext> isCached) {
  private static final double SECONDS_TO_BUILD_PRUNER = 0.2;
  private static final double SECONDS_TO_BUILD_ENTRY = 2e-8;
  private static final double SECONDS_TO_BUILD_WEIGHTED_ENTRY = 1.7e-7;
  private static final double SECONDS_TO_VERIFY_ENTRY = 2.5e-10;
  private static final double SECONDS_TO_FILL_SMALL_TABLE = 0.01;
  private static final long BOARDS_WORTH_SMALL_TABLES = 5000;

  private static final int TILES_NEVER_SAVED = 4;

  /** Groups of one size have the quicker lookups, and two partitions halve the nodes of 6-6-3. */
  private static final String FIVES = "-aab/aabb/accb/cccb+-aaa/bbaa/bbcc/bccc";

  /** Two tables, with a fifth of the entries of 7-8, for under twice its nodes on Korf's 100. */
  private static final String SEVEN_SEVEN_ONE = "-aaa/aaaa/bbbb/cbbb+-aaa/aaaa/bbbb/bbbc";

  /** Up to here all boards fit in memory, so A* is safe, and no costs can make it slow. */
  static final int SMALL_CELLS = 10;

  /** Makes a stage that has no table on disk. */
  Stage(
      String spec,
      String table,
      double secondsPerNode,
      ToDoubleBiFunction<Board, SearchContext> secondsToPrepare) {
    this(spec, table, secondsPerNode, secondsToPrepare, (goal, context) -> false);
  }

  /** Returns the stages for so many boards of a shape, weakest first. */
  static List<Stage> allFor(Shape shape, Costs costs, int threads, long boards) {
    if (!costs.isUnit() && shape.cells() <= SMALL_CELLS) {
      return List.of(new Stage("astar", "", 0, (goal, context) -> 0));
    }
    if (PathTable.fits(shape) && boards >= BOARDS_WORTH_SMALL_TABLES) {
      return List.of(exactTable());
    }
    List<Stage> stages = new ArrayList<>();
    stages.add(new Stage("idastar", "", costs.isUnit() ? 7e-9 : 1.5e-8, (goal, context) -> 0));
    String tuned = "idastar:pruning=fsm,threads=" + threads + ",heuristic=";
    if (shape.cells() > SMALL_CELLS) {
      stages.add(
          new Stage(
              tuned + "linear-conflict",
              "",
              (costs.isUnit() ? 2e-8 : 4e-8) / threads,
              (goal, context) -> SECONDS_TO_BUILD_PRUNER));
    }
    if (costs.isUnit() && shape.cells() <= BoardIndex.MAX_CELLS) {
      stages.add(exactTable());
      return stages;
    }
    for (PatternHeuristic heuristic : patternsFor(shape, costs)) {
      stages.add(
          new Stage(
              tuned + heuristic.spec().replace(':', ','),
              heuristic.spec(),
              6e-8 / threads,
              (goal, context) -> secondsForPatterns(heuristic, goal, context),
              (goal, context) ->
                  entriesByTable(heuristic, goal, context.costs()).keySet().stream()
                      .allMatch(context::hasTable)));
    }
    return stages;
  }

  private static Stage exactTable() {
    return new Stage(
        "table",
        "table",
        0,
        Stage::secondsForExactTable,
        (goal, context) ->
            !PathTable.fits(goal.shape())
                && context.hasTable(
                    DistanceTable.recipe(new BoardIndex(goal.shape()), goal.blank())));
  }

  private static List<PatternHeuristic> patternsFor(Shape shape, Costs costs) {
    if (shape.equals(new Shape(4, 4))) {
      PatternHeuristic weakest = new PatternHeuristic.Pdb663();
      PatternHeuristic strongest = new PatternHeuristic.Pdb78();
      // At unit costs the fives are cheaper to build too, so 6-6-3 serves only if it is on disk.
      return costs.isUnit()
          ? List.of(
              weakest,
              PatternHeuristic.Custom.of(FIVES),
              PatternHeuristic.Custom.of(SEVEN_SEVEN_ONE),
              strongest)
          : List.of(weakest, strongest);
    }
    if (shape.equals(new Shape(5, 5))) {
      return List.of(new PatternHeuristic.Pdb6666(), new PatternHeuristic.Max());
    }
    return shape.cells() <= PatternSpace.MAX_CELLS
        ? List.of(new PatternHeuristic.Custom())
        : List.of();
  }

  private static double secondsForExactTable(Board goal, SearchContext context) {
    if (PathTable.fits(goal.shape())) {
      return SECONDS_TO_FILL_SMALL_TABLE;
    }
    BoardIndex index = new BoardIndex(goal.shape());
    TableRecipe table = DistanceTable.recipe(index, goal.blank());
    return SECONDS_TO_FILL_SMALL_TABLE + index.boards() * secondsPerEntry(table, context);
  }

  private static double secondsForPatterns(
      PatternHeuristic heuristic, Board goal, SearchContext context) {
    return entriesByTable(heuristic, goal, context.costs()).entrySet().stream()
            .mapToDouble(table -> table.getValue() * secondsPerEntry(table.getKey(), context))
            .sum()
        + SECONDS_TO_BUILD_PRUNER;
  }

  private static Map<TableRecipe, Long> entriesByTable(
      PatternHeuristic heuristic, Board goal, Costs costs) {
    Map<TableRecipe, Long> entries = new TreeMap<>(Comparator.comparing(TableRecipe::name));
    for (List<Pattern> sum : heuristic.patterns(goal, costs)) {
      for (Pattern pattern : sum) {
        if (pattern.tiles() > TILES_NEVER_SAVED) {
          entries.put(
              heuristic.recipe(pattern, goal, costs),
              PatternSpace.placements(goal.shape().cells(), pattern.tiles()));
        }
      }
    }
    return entries;
  }

  private static double secondsPerEntry(TableRecipe table, SearchContext context) {
    if (context.hasTable(table)) {
      return SECONDS_TO_VERIFY_ENTRY;
    }
    return context.costs().isUnit() ? SECONDS_TO_BUILD_ENTRY : SECONDS_TO_BUILD_WEIGHTED_ENTRY;
  }
}
