package org.tilebench.table.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Answer;
import org.tilebench.api.Board;
import org.tilebench.api.Costs;
import org.tilebench.api.Guarantee;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.Option;
import org.tilebench.api.Puzzle;
import org.tilebench.api.SearchContext;
import org.tilebench.api.Settings;
import org.tilebench.api.Shape;
import org.tilebench.api.Solver;

/**
 * Starts with the search that needs no preparation, and moves to a stronger one when the search so
 * far and the search to be expected would pay for it. This is the rent-or-buy rule (Karlin,
 * Manasse, Rudolph and Sleator 1988): an easy board never waits for a table, and a hard one loses
 * at most about the time that the table takes. Every {@link Stage} gives the first path, so the
 * answer is the same on each. Under skewed costs, A* runs a {@link Race} against them. Under {@code
 * ties=any}, all this is the proof of {@link FindThenProve}.
 */
public final class AutoSolver implements Solver {
  private static final Option THREADS = Option.of("threads", "1", "threads that share one search");

  private static final Option TIES =
      Option.choice(
          "ties", "the first path, or any cheapest one by the quickest route", "first", "any");
  private static final Option TABLES =
      Option.choice(
          "tables",
          "build those that pay, or only take the strongest that are on disk",
          "build",
          "cached");

  /** Under costs, goals that differ in more than their blank share no tables. */
  private static final int MAX_KEPT = 1000;

  private final Map<String, Solver> solvers = new HashMap<>();

  /** A record as the key would add its generated hash code to the start of every run. */
  private final Map<Map.Entry<Shape, Costs>, Escalation[]> escalations = new HashMap<>();

  private @Nullable Shape latestShape;
  private Costs latestCosts = Costs.UNIT;
  private Escalation[] latestByBlank = {};
  private @Nullable Settings settings;
  private int threads = 1;
  private boolean builds = true;

  /** Under {@code ties=any}, the same solver under {@code ties=first}. */
  private @Nullable Solver prover;

  private long solved;

  @Override
  public String name() {
    return "auto";
  }

  @Override
  public String description() {
    return "the fastest way to the first path, for the board and the number of boards";
  }

  @Override
  public List<Option> options() {
    return List.of(TIES, THREADS, TABLES);
  }

  @Override
  public void configure(Settings given) {
    settings = given;
    threads = given.integer(THREADS, 1, 1024);
    builds = given.text(TABLES).equals("build");
    if (given.text(TIES).equals("any")) {
      prover = given.solver("auto:threads=" + threads + ",tables=" + given.text(TABLES));
    }
  }

  @Override
  public Guarantee guarantee() {
    return prover == null ? Guarantee.FIRST : Guarantee.SHORTEST;
  }

  @Override
  public boolean supportsCosts() {
    return true;
  }

  @Override
  public void prepare(Board goal, MoveOrder order, SearchContext context) {
    (prover != null ? prover : escalation(goal, context).solver()).prepare(goal, order, context);
  }

  @Override
  public Answer solve(Puzzle puzzle, SearchContext context) {
    if (prover != null) {
      return puzzle.isSolvable()
          ? new FindThenProve(Objects.requireNonNull(settings)::solver, threads, puzzle, context)
              .run(prover)
          : Answer.unsolvable();
    }
    Escalation escalation = escalation(puzzle.goal(), context);
    return Race.suits(puzzle.shape(), context.costs())
        ? new Race(escalation, puzzle, solved++, context).run(solver("astar"))
        : escalation.solve(puzzle, solved++, context);
  }

  private Escalation escalation(Board goal, SearchContext context) {
    Shape shape = goal.shape();
    Costs costs = context.costs().relabelled(goal);
    if (!shape.equals(latestShape) || !costs.equals(latestCosts)) {
      if (escalations.size() > MAX_KEPT) {
        escalations.clear();
      }
      latestShape = shape;
      latestCosts = costs;
      latestByBlank =
          escalations.computeIfAbsent(
              Map.entry(shape, costs), unused -> new Escalation[shape.cells()]);
    }
    if (latestByBlank[goal.blank()] == null) {
      List<Stage> stages = Stage.allFor(shape, costs, threads, context.puzzlesLeft());
      latestByBlank[goal.blank()] =
          new Escalation(
              builds ? stages : List.of(strongestCached(stages, goal, context)), this::solver);
    }
    return latestByBlank[goal.blank()];
  }

  private static Stage strongestCached(List<Stage> stages, Board goal, SearchContext context) {
    return stages.stream()
        .filter(stage -> stage.table().isEmpty() || stage.isCached().test(goal, context))
        .reduce((weaker, stronger) -> stronger)
        .orElse(stages.get(0));
  }

  private Solver solver(String spec) {
    if (settings == null) {
      throw new IllegalStateException("auto must be configured; get it by name");
    }
    return solvers.computeIfAbsent(spec, settings::solver);
  }
}
