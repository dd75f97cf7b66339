package org.tilebench.bench.verify.check;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Answer;
import org.tilebench.api.Costs;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Status;
import org.tilebench.api.internal.result.Attempt;
import org.tilebench.api.internal.result.Readings;
import org.tilebench.api.internal.verify.Referee;
import org.tilebench.api.internal.verify.Verdict;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.boards.suite.KnownCosts;
import org.tilebench.bench.runner.contestant.Contestant;

/** Holds a heuristic's readings against exact distances, and against each other. */
final class HeuristicCheck implements CaseRunner.Observer {
  /** Fractions that should differ by a whole move may be off by this share, as 32-bit floats. */
  private static final double FLOAT_NOISE = 1e-6;

  private final Contestant heuristic;
  private final Referee referee;
  private final RelabelledCases cases;
  private final CheckSettings settings;
  private final CaseRunner runner;
  private final boolean keepsValues;
  private final Map<Integer, HeuristicReport.Value> values = new TreeMap<>();
  private final Map<String, Long> failures = new TreeMap<>();
  private final Map<Integer, Attempt> open = new ConcurrentSkipListMap<>();
  private EstimateErrors errors = EstimateErrors.NONE;
  private boolean admissible = true;
  private boolean consistent;
  private long judged;
  private long skipped;
  private long agreed;
  private long unknown;
  private long[] smallestRank = {Long.MAX_VALUE};
  private HeuristicReport.@Nullable Flaw smallest;

  HeuristicCheck(
      Contestant heuristic,
      Referee referee,
      RelabelledCases cases,
      CheckSettings settings,
      boolean keepsValues) {
    this.keepsValues = keepsValues;
    this.heuristic = heuristic;
    this.referee = referee;
    this.cases = cases;
    this.settings = settings;
    runner = new CaseRunner(heuristic, cases, settings, this);
  }

  void run(TrustedSolver trusted) {
    runner.run();
    List<Instance> unknownDistance =
        open.keySet().stream().map(cases::get).filter(one -> suiteCost(one) < 0).toList();
    closeAll(trusted.solve(unknownDistance, false, settings));
  }

  /** Ends the check where it is. */
  void stop(String why) {
    runner.stop(why);
    closeAll(Map.of());
  }

  private synchronized void closeAll(Map<Puzzle, TrustedSolver.Opinion> paths) {
    open.forEach((index, attempt) -> close(index, cases.get(index), attempt, paths));
    open.clear();
  }

  synchronized HeuristicReport report() {
    return new HeuristicReport(
        heuristic,
        referee.model(),
        admissible,
        consistent,
        judged,
        skipped,
        new TreeMap<>(failures),
        new ProofStatus(agreed, unknown),
        runner.coverage(),
        errors,
        Optional.ofNullable(smallest),
        List.copyOf(values.values()));
  }

  @Override
  public void attempted(int index, Instance instance, Attempt attempt, Supplier<int[]> history) {
    // No search asks about a board that cannot reach the goal.
    if (!instance.puzzle().isSolvable() || attempt.status() == Status.UNSUPPORTED) {
      return;
    }
    Optional<Answer> truth = referee.truth(instance.puzzle());
    synchronized (this) {
      if (truth.isPresent()) {
        judge(index, instance, attempt, cost(instance.puzzle(), truth.get()));
      } else {
        open.put(index, attempt);
      }
    }
  }

  @Override
  public synchronized void skipped(Instance instance) {
    skipped += instance.puzzle().isSolvable() ? 1 : 0;
  }

  private long suiteCost(Instance instance) {
    return KnownCosts.of(instance, referee.costs(instance.puzzle())).orElse(-1);
  }

  private long cost(Puzzle puzzle, Answer path) {
    return referee.costs(puzzle).of(puzzle.start(), path.moves());
  }

  private void close(
      int index, Instance instance, Attempt attempt, Map<Puzzle, TrustedSolver.Opinion> paths) {
    TrustedSolver.Opinion opinion = paths.get(instance.puzzle());
    long distance =
        opinion != null && opinion.cheapest()
            ? cost(instance.puzzle(), opinion.path())
            : suiteCost(instance);
    agreed += distance >= 0 ? 1 : 0;
    unknown += distance < 0 ? 1 : 0;
    judge(index, instance, attempt, distance);
  }

  private void judge(int index, Instance instance, Attempt attempt, long distance) {
    judged++;
    Readings readings = attempt.readings();
    if (readings == null) {
      String verdict = Verdict.ofFailure(attempt).orElse(Verdict.CRASH).label();
      convict(
          index,
          new HeuristicReport.Flaw(
              verdict, instance, distance, OptionalDouble.empty(), attempt.message()));
      return;
    }

    Costs costs = referee.costs(instance.puzzle());
    admissible = readings.admissible();
    consistent = readings.consistent();
    double estimate = readings.estimate();
    if (distance > 0) {
      double truth = costs.decimal(distance).doubleValue();
      errors = errors.plus(HeuristicReport.decimal(costs, estimate).doubleValue(), truth);
    }
    if (keepsValues) {
      values.put(index, new HeuristicReport.Value(instance, estimate, distance));
    }
    BiConsumer<String, String> flaw =
        (verdict, message) ->
            convict(
                index,
                new HeuristicReport.Flaw(
                    verdict, instance, distance, OptionalDouble.of(estimate), message));
    if (estimate < 0) {
      flaw.accept(
          "inadmissible",
          "it estimates "
              + HeuristicReport.decimal(costs, estimate)
              + ", but an estimate is never negative");
    } else if (admissible && distance >= 0 && estimate > (double) distance) {
      flaw.accept(
          "inadmissible",
          "it estimates %s, but the %s is %s"
              .formatted(
                  HeuristicReport.decimal(costs, estimate),
                  costs.isUnit() ? "distance" : "cheapest cost",
                  costs.decimal(distance)));
    }
    double noise = estimate % 1 == 0 ? 0 : FLOAT_NOISE * (1 + estimate);
    if (consistent && Math.abs(readings.neighbour() - estimate) > readings.stepCost() + noise) {
      flaw.accept(
          "inconsistent",
          "it declares consistency, but moving the blank %s changes its estimate from %s to %s"
              .formatted(
                  readings.steepestMove().name().toLowerCase(Locale.ROOT),
                  HeuristicReport.decimal(costs, estimate),
                  HeuristicReport.decimal(costs, readings.neighbour())));
    }
    if (!readings.slideProblem().isEmpty()) {
      flaw.accept("wrong-slide", readings.slideProblem());
    }
  }

  /** An overestimate is shown before anything else, which it often causes one move earlier. */
  private void convict(int index, HeuristicReport.Flaw flaw) {
    failures.merge(flaw.verdict(), 1L, Long::sum);
    long[] rank = {
      flaw.verdict().equals("inadmissible") ? 0 : 1,
      flaw.distance() < 0 ? Long.MAX_VALUE : flaw.distance(),
      index
    };
    if (Arrays.compare(rank, smallestRank) < 0) {
      smallestRank = rank;
      smallest = flaw;
    }
  }
}
