package org.tilebench.table.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tilebench.api.Answer;
import org.tilebench.api.Board;
import org.tilebench.api.Budget;
import org.tilebench.api.Puzzle;
import org.tilebench.api.SearchAbortedException;
import org.tilebench.api.SearchContext;
import org.tilebench.api.Solver;
import org.tilebench.api.Status;

/** Where {@code auto} stands for one class of goals, and when it moves up. */
final class Escalation {
  /** Boards yet to come count as like those so far, but one hard board proves only so much. */
  private static final double MAX_EXTRAPOLATION = 8;

  /** Each iteration of IDA* takes several times all before it, so a long search will get longer. */
  private static final double EXPECTED_GROWTH = 6;

  /** That is a guess, so no more than this is staked on it. The search must pay for the rest. */
  private static final double MAX_SECONDS_STAKED = 2;

  /** A board is easy if it takes less than this share of a table's cost. It never waits for it. */
  private static final double EASY_SHARE = 0.002;

  /** Below this, not even looking into the cache is worth it. */
  private static final double SECONDS_BEFORE_PRICING = 0.001;

  private static final double SECONDS_BEFORE_ADVICE = 1;

  private final List<Stage> stages;
  private final Function<String, Solver> solvers;

  /** Each stage's seconds to prepare: 0 until asked, and infinite if it does not fit in memory. */
  private final double[] prices;

  private int current;
  private Solver solver;
  private double spent;
  private double deadline;
  private boolean advised;

  Escalation(List<Stage> stages, Function<String, Solver> solvers) {
    this.stages = stages;
    this.solvers = solvers;
    prices = new double[stages.size()];
    solver = solvers.apply(stages.get(0).spec());
  }

  Solver solver() {
    return solver;
  }

  Answer solve(Puzzle puzzle, long solvedBefore, SearchContext context) {
    return solveWithin(Double.POSITIVE_INFINITY, puzzle, solvedBefore, context).orElseThrow();
  }

  /** Returns nothing once the search has taken so many seconds, by the stages' estimates. */
  Optional<Answer> solveWithin(
      double seconds, Puzzle puzzle, long solvedBefore, SearchContext context) {
    deadline = spent + seconds;
    while (current < stages.size() - 1 || Double.isFinite(deadline)) {
      double inAll = (double) (solvedBefore + context.puzzlesLeft()) / (solvedBefore + 1);
      UntilOutgrown budget =
          new UntilOutgrown(context, puzzle.goal(), Math.min(inAll, MAX_EXTRAPOLATION));
      Optional<Answer> answer = context.solveWithin(solver, puzzle, budget);
      if (answer.isPresent() || spent > deadline) {
        return answer;
      }
      moveUpTo(budget.outgrownBy, puzzle, context);
    }
    return Optional.of(solver.solve(puzzle, context));
  }

  private void moveUpTo(int stage, Puzzle puzzle, SearchContext context) {
    try {
      solver = context.preparing(() -> prepared(stage, puzzle, context));
      current = stage;
      advised = false;
    } catch (SearchAbortedException | OutOfMemoryError e) {
      if (e instanceof SearchAbortedException aborted && !isTooLarge(aborted)) {
        throw aborted;
      }
      context.note("going on without " + stages.get(stage).table() + ": " + e.getMessage());
      prices[stage] = Double.POSITIVE_INFINITY;
    }
  }

  private static boolean isTooLarge(SearchAbortedException aborted) {
    return aborted.status() == Status.MEMOUT || aborted.status() == Status.UNSUPPORTED;
  }

  private Solver prepared(int stage, Puzzle puzzle, SearchContext context) {
    Solver next = solvers.apply(stages.get(stage).spec());
    next.prepare(puzzle.goal(), puzzle.order(), context);
    return next;
  }

  /** Counts what one search costs, and ends it when a higher stage has become the better buy. */
  private final class UntilOutgrown implements Budget {
    private final SearchContext context;
    private int outgrownBy;
    private final Board goal;
    private final double extrapolation;
    private double spentOnThisBoard;

    UntilOutgrown(SearchContext context, Board goal, double extrapolation) {
      this.context = context;
      this.goal = goal;
      this.extrapolation = extrapolation;
    }

    @Override
    public boolean allows(long expanded, long generated) {
      double seconds = generated * stages.get(current).secondsPerNode() - spentOnThisBoard;
      spent += seconds;
      spentOnThisBoard += seconds;
      if (spent > deadline) {
        return false;
      }
      double expected =
          Math.min(spentOnThisBoard * EXPECTED_GROWTH, spentOnThisBoard + MAX_SECONDS_STAKED);
      for (int stage = stages.size() - 1;
          stage > current && spent > SECONDS_BEFORE_PRICING;
          stage--) {
        if (prices[stage] == 0) {
          prices[stage] = stages.get(stage).secondsToPrepare().applyAsDouble(goal, context);
        }
        if (Math.max(spent * extrapolation, expected) >= prices[stage]
            && spentOnThisBoard >= prices[stage] * EASY_SHARE) {
          outgrownBy = strongestAtHand(stage);
          return false;
        }
      }
      if (!advised && spentOnThisBoard > SECONDS_BEFORE_ADVICE) {
        advised = true;
        advise();
      }
      return true;
    }

    /** Any move up costs a new pruner, beside which loading a table is little. */
    private int strongestAtHand(int least) {
      int stage = stages.size() - 1;
      while (stage > least
          && !(Double.isFinite(prices[stage])
              && stages.get(stage).isCached().test(goal, context))) {
        stage--;
      }
      return stage;
    }

    private void advise() {
      String table = stages.get(stages.size() - 1).table();
      if (!table.isEmpty() && Double.isFinite(prices[stages.size() - 1])) {
        context.note(
            ("the table %s would speed this search up. It is built if the search goes on, or"
                    + " beforehand by: tilebench tables build %s --goal '%s'%s")
                .formatted(table, table, goal, context.costs().isUnit() ? "" : " --costs MODEL"));
      }
    }
  }
}
