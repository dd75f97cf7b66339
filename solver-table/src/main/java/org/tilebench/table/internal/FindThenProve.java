package org.tilebench.table.internal;

import java.util.function.Function;
import org.tilebench.api.Answer;
import org.tilebench.api.Budget;
import org.tilebench.api.Costs;
import org.tilebench.api.Puzzle;
import org.tilebench.api.SearchContext;
import org.tilebench.api.Solver;

/**
 * One search of {@code auto:ties=any}. IDA* spends most of its time in the last iteration, looking
 * for a path that a beam finds far sooner. So beams have a turn each time that the proof has grown,
 * and the proof ends when its bound meets their best path.
 *
 * <p>Invariant: the bound comes from the prover alone, and no path costs less. So a path that meets
 * it is a cheapest one, however it was found.
 */
final class FindThenProve implements Budget {
  private static final long NODES_BEFORE_FIRST_TURN = 300_000;
  private static final int GROWTH_BETWEEN_TURNS = 3;

  /** A turn gets this share of the first nodes, and less of many: wider beams gain ever less. */
  private static final double FIRST_SHARE = 0.5;

  private static final double SHARE_EXPONENT = -0.15;
  private static final int WIDEST = 1 << 22;

  private final Function<String, Solver> solvers;
  private final int threads;
  private final Puzzle puzzle;
  private final SearchContext context;
  private Answer best = Answer.unsolvable();
  private volatile long bestCost = Long.MAX_VALUE;
  private volatile int lowerBound;
  private long nextTurn = NODES_BEFORE_FIRST_TURN;

  FindThenProve(
      Function<String, Solver> solvers, int threads, Puzzle puzzle, SearchContext context) {
    this.solvers = solvers;
    this.threads = threads;
    this.puzzle = puzzle;
    this.context = context;
  }

  /** Takes a solvable puzzle's solver of cheapest paths. */
  Answer run(Solver prover) {
    find("rows");
    return context.solveWithin(prover, puzzle, this).orElseGet(() -> best);
  }

  @Override
  public void bounded(int bound) {
    lowerBound = Math.max(lowerBound, bound);
  }

  @Override
  public boolean allows(long expanded, long generated) {
    if (generated >= nextTurn && lowerBound < bestCost) {
      double share =
          FIRST_SHARE * Math.pow((double) generated / NODES_BEFORE_FIRST_TURN, SHARE_EXPONENT);
      double width = share * (double) generated / threads / (2 * best.moves().length());
      nextTurn =
          width < WIDEST && context.costs().isUnit()
              ? GROWTH_BETWEEN_TURNS * generated
              : Long.MAX_VALUE;
      find("anytime:threads=" + threads + ",beam=" + (int) Math.max(1, Math.min(WIDEST, width)));
    }
    return lowerBound < bestCost;
  }

  /** The finders count moves, so under costs one turn gives only a path to stop with. */
  private void find(String spec) {
    context
        .withCosts(Costs.UNIT)
        .solveWithin(solvers.apply(spec), puzzle, (expanded, generated) -> true)
        .ifPresent(this::offer);
  }

  private void offer(Answer found) {
    long cost = context.costs().of(puzzle.start(), found.moves());
    if (cost < bestCost) {
      context.improved(found.moves());
      best = found;
      bestCost = cost;
    }
  }
}
