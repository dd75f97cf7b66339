package org.tilebench.astar.internal.anytime;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Answer;
import org.tilebench.api.Board;
import org.tilebench.api.Guarantee;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.Option;
import org.tilebench.api.Puzzle;
import org.tilebench.api.SearchContext;
import org.tilebench.api.Settings;
import org.tilebench.api.Solver;
import org.tilebench.api.search.Parallel;
import org.tilebench.astar.internal.rows.RowByRow;

/**
 * Starts from the path of {@code rows}, and shortens it with beam searches (Bisiani 1987) until a
 * limit ends it or IDA* (Korf 1985) proves that no path is shorter. The proof uses the strongest
 * tables that are on disk, and builds none.
 *
 * <p>Invariant: the best path is valid, since a beam only replaces a part of it by other moves
 * between the same two boards. The lower bound comes from IDA* alone, so a beam's blind spots can
 * cost moves, but never make a proof wrong.
 */
public final class AnytimeSolver implements Solver {
  private static final Option THREADS = Option.of("threads", "all", "how many cores search");
  private static final Option BEAM =
      Option.of("beam", "growing", "a width: only one such beam on each thread, and no proof");
  private static final int MAX_THREADS = 1024;

  /** Enough for any 8-puzzle, whose answer then does not depend on the clock. */
  private static final long QUICK_PROOF_NODES = 50_000;

  private static final double TRIAL_PROOF_SHARE = 0.1;
  private static final double GROWTH_OF_AN_ITERATION = 4;

  private int threads = Runtime.getRuntime().availableProcessors();
  private int width;
  private @Nullable Solver quickProver;
  private @Nullable Solver prover;
  private int warmedCells;

  /** Makes the solver, which must then be configured. */
  public AnytimeSolver() {}

  @Override
  public String name() {
    return "anytime";
  }

  @Override
  public String description() {
    return "The shortest path that it can find within the time limit (default 1 s), on any board";
  }

  @Override
  public List<Option> options() {
    return List.of(THREADS, BEAM);
  }

  @Override
  public void configure(Settings settings) {
    if (!settings.text(THREADS).equals(THREADS.defaultValue())) {
      threads = settings.integer(THREADS, 1, MAX_THREADS);
    }
    if (!settings.text(BEAM).equals(BEAM.defaultValue())) {
      width = settings.integer(BEAM, 1, Shortener.MAX_WIDTH);
      return;
    }
    quickProver = settings.solver("idastar:heuristic=linear-conflict");
    try {
      prover = settings.solver("auto:tables=cached");
    } catch (IllegalArgumentException withoutSolverTable) {
      prover = quickProver;
    }
  }

  @Override
  public Guarantee guarantee() {
    return Guarantee.VALID;
  }

  @Override
  public Optional<Duration> defaultTimeLimit() {
    return width > 0 ? Optional.empty() : Optional.of(Duration.ofSeconds(1));
  }

  @Override
  public void prepare(Board goal, MoveOrder order, SearchContext context) {
    Weights.of(goal.shape());
    if (quickProver == null) {
      return;
    }
    if (goal.shape().cells() > warmedCells) {
      warmedCells = goal.shape().cells();
      warmUpRows(goal);
    }
    quickProver.prepare(goal, order, context);
  }

  @Override
  public Answer solve(Puzzle puzzle, SearchContext context) {
    if (!puzzle.isSolvable()) {
      return Answer.unsolvable();
    }
    BestPath best = new BestPath(RowByRow.path(puzzle), context);
    long memory = Math.min(context.bytesLeft(), Runtime.getRuntime().maxMemory() / 2) / threads;
    IntFunction<Shortener> shorteners =
        index -> new Shortener(puzzle, context, best, index, threads, memory);
    if (quickProver == null) {
      Parallel.run(threads, index -> shorteners.apply(index).runBeam(width));
      return Answer.path(best.path());
    }
    new Proof(best, (expanded, generated) -> expanded < QUICK_PROOF_NODES)
        .run(quickProver, puzzle, context);
    if (!best.isProved()) {
      Solver strongest = Objects.requireNonNull(prover);
      context.preparing(
          () -> {
            strongest.prepare(puzzle.goal(), puzzle.order(), context);
            return strongest;
          });
      Parallel.run(
          threads,
          index -> {
            Shortener shortener = shorteners.apply(index);
            shortener.runNarrowBeams();
            if (index == 0) {
              proveIfInReach(strongest, puzzle, best, context);
            }
            shortener.runToTheEnd();
          });
    }
    return Answer.path(best.path());
  }

  /**
   * Until it is compiled, {@code rows} can outlast a short limit, which leaves no answer at all.
   */
  private static void warmUpRows(Board goal) {
    int[] tiles = goal.tiles();
    // Turning a board half round puts most tiles far from home.
    int[] turned = new int[tiles.length];
    Arrays.setAll(turned, cell -> tiles[tiles.length - 1 - cell]);
    Board start = Board.of(goal.shape(), turned);
    if (!start.canReach(goal)) {
      int[] cells = start.cells();
      turned[cells[1]] = 2;
      turned[cells[2]] = 1;
      start = Board.of(goal.shape(), turned);
    }
    RowByRow.path(new Puzzle(start, goal));
  }

  /** A short trial tells how many iterations are missing, and so whether there is time for them. */
  private static void proveIfInReach(
      Solver prover, Puzzle puzzle, BestPath best, SearchContext context) {
    double nanos = context.nanosLeft();
    double nodes = context.expansionsLeft();
    new Proof(
            best,
            (expanded, generated) ->
                context.nanosLeft() > nanos * (1 - TRIAL_PROOF_SHARE)
                    && expanded < nodes * TRIAL_PROOF_SHARE)
        .run(prover, puzzle, context);
    double missing = (best.path().length() - best.lowerBound()) / 2.0;
    if (TRIAL_PROOF_SHARE * Math.pow(GROWTH_OF_AN_ITERATION, missing - 1) < 1) {
      new Proof(best, (expanded, generated) -> true).run(prover, puzzle, context);
    }
  }
}
