package org.tilebench.bench.verify.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Puzzle;
import org.tilebench.api.internal.verify.BestKnown;
import org.tilebench.api.internal.verify.Referee;
import org.tilebench.api.internal.verify.Rules;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.boards.suite.KnownCosts;
import org.tilebench.bench.runner.contestant.Contestant;

/**
 * Gathers what the referee holds answers against beyond the reference's reach, where an answer that
 * looked right is convicted by a better one from anyone, earlier or later. Thread-safe.
 */
public final class CrossChecker {
  private final Referee referee;

  /** For each puzzle that may be beyond the reference, the best valid path from each source. */
  private final Map<Puzzle, Map<Object, BestKnown>> paths = new HashMap<>();

  public CrossChecker(Referee referee) {
    this.referee = referee;
  }

  /** Returns an empty scorecard that holds a contestant to its own guarantee. */
  public Scorecard scorecard(Contestant contestant) {

    return new Scorecard(
        this,
        contestant,
        Rules.of(contestant.guarantee())
            .withMaxMoves(contestant.maxMoves().orElse(Integer.MAX_VALUE)));
  }

  Referee referee() {
    return referee;
  }

  /** Keeps an answer if it is a valid path that the reference may not have. */
  void offer(Object source, Puzzle puzzle, @Nullable String path) {
    BestKnown shown = Referee.isLarge(puzzle) ? referee.shownBy(puzzle, path) : BestKnown.NOTHING;
    if (shown.path() != null) {
      synchronized (paths) {
        paths
            .computeIfAbsent(puzzle, any -> new HashMap<>())
            .merge(source, shown, (one, other) -> one.and(other, puzzle.order()));
      }
    }
  }

  /**
   * Returns what an instance's source proves: a built-in suite's optimum, or a file's valid path.
   */
  public static BestKnown fromSource(Instance instance, Referee referee) {
    Puzzle puzzle = instance.puzzle();
    OptionalLong optimum = KnownCosts.of(instance, referee.costs(puzzle));
    BestKnown path = referee.shownBy(puzzle, instance.stated().path().orElse(null));
    return optimum.isEmpty()
        ? path
        : path.and(BestKnown.optimum(optimum.getAsLong()), puzzle.order());
  }

  /**
   * Returns the best that is known from the instance's source, and from all but the one left out.
   */
  BestKnown best(Instance instance, @Nullable Object leftOut) {
    Puzzle puzzle = instance.puzzle();
    if (!Referee.isLarge(puzzle)) {
      return BestKnown.NOTHING;
    }
    BestKnown best = fromSource(instance, referee);
    synchronized (paths) {
      for (Map.Entry<Object, BestKnown> offer : paths.getOrDefault(puzzle, Map.of()).entrySet()) {
        best = offer.getKey().equals(leftOut) ? best : best.and(offer.getValue(), puzzle.order());
      }
    }
    return best;
  }

  /** Has the trusted solver offer its paths for these cases. */
  void consult(TrustedSolver trusted, List<Instance> cases, Rules rules, CheckSettings settings) {
    trusted
        .solve(cases, rules.guarantee().isFirst(), settings)
        .forEach((puzzle, opinion) -> offer(trusted, puzzle, opinion.path().moves()));
  }
}
