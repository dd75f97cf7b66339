package org.tilebench.bench.verify.check;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.tilebench.api.Answer;
import org.tilebench.api.internal.result.Attempt;
import org.tilebench.api.internal.verify.Judgement;
import org.tilebench.api.internal.verify.Referee;
import org.tilebench.api.internal.verify.Rules;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.runner.contestant.Contestant;

/** Cross-checks contestants. Several threads may use one checker, and then share its reference. */
public final class Checker {
  private final CheckSettings settings;
  private final TrustedSolver trusted;
  private final Referee referee;
  private final List<SolverCheck> runningSolvers = new CopyOnWriteArrayList<>();
  private final List<HeuristicCheck> runningHeuristics = new CopyOnWriteArrayList<>();

  public Checker(CheckSettings settings, TrustedSolver trusted) {
    this.settings = settings;
    this.trusted = trusted;

    referee = new Referee(settings.costs());
  }

  /** Returns a report for each contestant. Beyond the reference, they may convict each other. */
  public List<SolverReport> check(List<Contestant> contestants, List<Instance> instances) {
    RelabelledCases cases = RelabelledCases.of(instances, settings);
    CrossChecker crossChecker = new CrossChecker(referee);
    List<SolverCheck> checks =
        contestants.stream()
            .map(one -> new SolverCheck(one, crossChecker, cases, settings))
            .toList();
    runningSolvers.addAll(checks);
    checks.forEach(check -> check.run(trusted));
    List<SolverReport> reports = checks.stream().map(check -> check.conclude(trusted)).toList();
    runningSolvers.removeAll(checks);
    return reports;
  }

  /** Returns what is known of the solvers whose check has not ended. For any thread. */
  public List<SolverReport> solversSoFar() {
    return runningSolvers.stream().map(SolverCheck::soFar).toList();
  }

  public List<HeuristicReport> heuristicsSoFar() {
    return runningHeuristics.stream().map(HeuristicCheck::report).toList();
  }

  /** Counts all that has not been tried as skipped, for the reason given. For any thread. */
  public void stop(String why) {
    runningSolvers.forEach(check -> check.stop(why));
    runningHeuristics.forEach(check -> check.stop(why));
  }

  /** Checks an answer that the user typed. */
  public SolverReport checkPath(Instance instance, Answer answer, Rules rules) {
    CrossChecker crossChecker = new CrossChecker(referee);
    Scorecard card = new Scorecard(crossChecker, null, rules);
    Attempt attempt = Attempt.answered(answer);
    Judgement alone = card.judge(instance, attempt);
    if (alone.expected() == null && (!alone.proved() || alone.verdict().isPresent())) {
      crossChecker.consult(trusted, List.of(instance), rules, settings);
    }
    card.add(0, instance, attempt);
    AnswerLog log = new AnswerLog(1);
    log.put(0, answer);
    return card.report()
        .explainedBy(
            new ConventionFinder(referee, RelabelledCases.asWritten(List.of(instance)), log),
            false);
  }

  /**
   * Checks a contestant from {@code ContestantCatalog.heuristic}. On request the report lists its
   * value for each board, as that is written.
   */
  public HeuristicReport checkHeuristic(
      Contestant heuristic, List<Instance> instances, boolean values) {
    RelabelledCases cases =
        values ? RelabelledCases.asWritten(instances) : RelabelledCases.of(instances, settings);
    HeuristicCheck check = new HeuristicCheck(heuristic, referee, cases, settings, values);
    runningHeuristics.add(check);
    check.run(trusted);
    runningHeuristics.remove(check);
    return check.report();
  }

  /** Asks for an even sample of the cases in two orders, and compares the answers. */
  public Repeatability checkRepeatability(Contestant contestant, List<Instance> instances) {
    return Repeatability.of(
        contestant, RelabelledCases.of(instances, settings), settings.withOwnClock());
  }
}
