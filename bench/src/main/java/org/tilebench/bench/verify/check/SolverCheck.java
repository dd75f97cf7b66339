package org.tilebench.bench.verify.check;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Answer;
import org.tilebench.api.Board;
import org.tilebench.api.Move;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Reason;
import org.tilebench.api.internal.result.Attempt;
import org.tilebench.api.internal.verify.Judgement;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.runner.contestant.Contestant;
import org.tilebench.bench.support.Failure;
import org.tilebench.bench.support.Printable;

/** Runs one solver on the cases. Attempts beyond the reference wait for its rivals' answers. */
final class SolverCheck implements CaseRunner.Observer {
  private final Contestant contestant;
  private final CrossChecker checker;
  private final Scorecard card;
  private final RelabelledCases cases;
  private final CheckSettings settings;
  private final AnswerLog log;
  private final Map<Integer, Attempt> waiting = new ConcurrentSkipListMap<>();
  private final CaseRunner runner;
  private @Nullable Counterexample firstWaitingFailure;
  private boolean doubtedSource;

  private int[] shallowestHistory = {};

  SolverCheck(
      Contestant contestant, CrossChecker checker, RelabelledCases cases, CheckSettings settings) {
    this.contestant = contestant;
    this.checker = checker;
    this.cases = cases;
    this.settings = settings;
    card = new Scorecard(checker, contestant, settings.rulesFor(contestant));
    log = new AnswerLog(cases.size());
    runner = new CaseRunner(contestant, cases, settings, this);
  }

  /** Runs the cases, and has the trusted solver answer those that the reference could not. */
  void run(TrustedSolver trusted) {
    runner.run();
    boolean lengthSuffices = !card.rules().guarantee().isFirst();
    List<Instance> open =
        waiting.keySet().stream()
            .map(cases::get)
            .filter(instance -> !lengthSuffices || !checker.best(instance, card).optimal())
            .toList();
    checker.consult(trusted, open, card.rules(), settings);
  }

  @Override
  public void attempted(int index, Instance instance, Attempt attempt, Supplier<int[]> history) {
    // A worker's heap is its memory limit, but a built-in solver shares this JVM's.
    if (contestant.isBuiltIn()
        && !attempt.isAnswered()
        && Reason.HEAP_FULL.equals(attempt.reason())) {
      throw Failure.environment(
          contestant.name()
              + ": "
              + attempt.message()
              + "; try fewer --jobs, or raise the heap with TILEBENCH_JAVA_OPTS");
    }
    card.offer(instance.puzzle(), attempt);
    Judgement judgement = card.judge(instance, attempt);
    Answer answer = attempt.answer();
    if (answer != null) {
      log.put(index, answer);
    }
    synchronized (this) {
      if (judgement.proved()) {
        count(index, instance, attempt, judgement, history);
      } else {
        waiting.put(index, attempt);
        if (firstWaitingFailure == null && judgement.verdict().isPresent()) {
          firstWaitingFailure = card.counterexample(instance, attempt, judgement);
        }
      }
    }
  }

  @Override
  public void skipped(Instance instance) {
    card.addSkipped(instance.puzzle());
  }

  @Override
  public void declined() {
    card.addDeclined();
  }

  @Override
  public boolean isWrong(Puzzle puzzle, Attempt attempt) {
    return card.judge(new Instance("", puzzle, OptionalInt.empty()), attempt).verdict().isPresent();
  }

  /** Returns a failure that is known by now, with nothing more run to explain it. */
  synchronized SolverReport soFar() {
    SolverReport report = card.report();
    return report.with(
        runner.coverage(),
        report.counterexample().or(() -> Optional.ofNullable(firstWaitingFailure)));
  }

  /** Ends the check where it is. */
  void stop(String why) {
    runner.stop(why);
    countWaiting();
  }

  /** Judges the waiting cases, now that all rivals have answered, and sums up. */
  SolverReport conclude(TrustedSolver trusted) {
    countWaiting();
    SolverReport report = soFar();
    Reproducer reproducer =
        new Reproducer(contestant, checker.referee(), card.rules(), cases, settings);
    Optional<Counterexample> example =
        report
            .counterexample()
            .map(found -> withExpected(found, trusted))
            .map(found -> reproducer.pin(found, shallowestHistory));
    return report
        .with(report.coverage(), example)
        .explainedBy(
            new ConventionFinder(checker.referee(), cases, log),
            example.filter(this::ignoresInput).isPresent());
  }

  /** Asks boards of one, two and three moves, whose right answers all differ. */
  private boolean ignoresInput(Counterexample found) {
    if (found.actual().fatal() && !found.actual().badOutput()) {
      return false;
    }
    Board goal = found.puzzle().goal();
    String vertical = goal.canMove(Move.UP) ? "ud" : "du";
    String walk = vertical.charAt(0) + (goal.canMove(Move.LEFT) ? "l" : "r") + vertical.charAt(1);
    return contestant.printsTheSameFor(
        IntStream.rangeClosed(1, walk.length())
            .mapToObj(
                moves ->
                    new Puzzle(goal.play(walk.substring(0, moves)), goal, found.puzzle().order()))
            .toList(),
        settings.limits());
  }

  private synchronized void countWaiting() {
    firstWaitingFailure = null;
    waiting.forEach(
        (index, attempt) -> {
          Instance instance = cases.get(index);
          count(index, instance, attempt, card.judge(instance, attempt), () -> new int[0]);
        });
  }

  /** Replay alone convicts without knowing the right path, which the user still wants to see. */
  private Counterexample withExpected(Counterexample found, TrustedSolver trusted) {
    if (found.expected() != null || !found.actual().isAnswered()) {
      return found;
    }
    checker.consult(trusted, List.of(found.instance()), card.rules(), settings);
    Judgement again = card.judge(found.instance(), found.actual());
    return again.verdict().isEmpty()
        ? found
        : new Counterexample(found.instance(), found.actual(), again, found.run());
  }

  private void count(
      int index, Instance instance, Attempt attempt, Judgement judgement, Supplier<int[]> history) {
    if (card.count(index, instance, attempt, judgement)) {

      shallowestHistory = history.get();
    }
    int stated = instance.stated().length().orElse(judgement.shortest());
    if (!doubtedSource && judgement.shortest() >= 0 && stated != judgement.shortest()) {
      doubtedSource = true;
      settings
          .monitor()
          .note(
              "the length %d stated for case %s was not used: the best path known has %d moves; is the goal the right one?"
                  .formatted(stated, Printable.line(instance.id()), judgement.shortest()));
    }
  }
}
