package org.tilebench.bench.verify.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilebench.api.Answer;
import org.tilebench.api.Board;
import org.tilebench.api.Guarantee;
import org.tilebench.api.Monitor;
import org.tilebench.api.Move;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Runner;
import org.tilebench.api.SearchAbortedException;
import org.tilebench.api.Shape;
import org.tilebench.api.Status;
import org.tilebench.api.internal.broken.FirstMeetingBidir;
import org.tilebench.api.internal.broken.FirstParentAStar;
import org.tilebench.api.internal.broken.GoalParentTable;
import org.tilebench.api.internal.broken.WrongAtGoal;
import org.tilebench.api.internal.verify.Verdict;
import org.tilebench.bench.boards.input.ReadOptions;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.boards.instance.Letters;
import org.tilebench.bench.boards.instance.Stated;
import org.tilebench.bench.boards.instance.UsualGoal;
import org.tilebench.bench.boards.suite.Suite;
import org.tilebench.bench.boards.suite.SuiteOptions;
import org.tilebench.bench.runner.contestant.Contestant;
import org.tilebench.bench.runner.contestant.Limits;
import org.tilebench.bench.runner.roster.ContestantCatalog;
import org.tilebench.bench.verify.feedback.SolverFinding;

class CheckerTest {
  private static final Checker CHECKER =
      new Checker(
          CheckSettings.plain(
              Limits.NONE, 2, OptionalLong.of(1), Optional.empty(), new Monitor() {}),
          TrustedSolver.NONE);
  private static final List<Instance> QUICK = Suite.open("quick", MoveOrder.DLRU, 1).toList();
  private static final List<Instance> SHALLOW =
      QUICK.stream().filter(one -> one.knownLength().orElse(0) <= 9).toList();
  private static final Instance KORF = Suite.open("korf100:12", MoveOrder.DLRU, 1).toList().get(0);

  static Stream<Arguments> classicBugs() {
    return Stream.of(
        Arguments.of(new InProcess("meeting", FirstMeetingBidir::new), Verdict.NOT_FIRST),
        Arguments.of(new InProcess("parent", FirstParentAStar::new), Verdict.NOT_FIRST),
        Arguments.of(new InProcess("table", GoalParentTable::new), Verdict.NOT_FIRST));
  }

  @ParameterizedTest
  @MethodSource("classicBugs")
  void catchesAClassicBugAtItsShallowest(Contestant broken, Verdict verdict) {
    List<Instance> cases =
        QUICK.stream()
            .filter(one -> one.puzzle().goal().blank() >= 7 && one.knownLength().orElse(0) <= 18)
            .toList();
    SolverReport report = check(broken, cases);
    Counterexample found = report.counterexample().orElseThrow();
    assertThat(report.failures()).containsOnlyKeys(verdict);
    assertThat(found.expected()).isEqualTo(right(found.puzzle()));
    assertThat(found.run()).containsExactly(found.instance());
    List<Instance> shallower =
        cases.stream().filter(one -> one.knownLength().orElse(0) < found.shortest()).toList();
    assertThat(check(broken, shallower).passed()).isTrue();
  }

  @Test
  void aStoppedCheckOfAHeuristicCountsTheRestAsSkipped() {
    List<Instance> cases = QUICK.stream().filter(one -> one.puzzle().isSolvable()).toList();
    AtomicReference<Checker> checker = new AtomicReference<>();
    Monitor stopper =
        new Monitor() {
          @Override
          public void progress(String task, double fraction) {
            checker.get().stop("interrupted");
          }
        };
    checker.set(
        new Checker(
            CheckSettings.plain(Limits.NONE, 1, OptionalLong.of(1), Optional.empty(), stopper),
            TrustedSolver.NONE));
    Contestant manhattan = ContestantCatalog.builtIn().heuristic("manhattan");
    assertThatThrownBy(() -> checker.get().checkHeuristic(manhattan, cases, false))
        .hasMessage("interrupted");
    HeuristicReport report = checker.get().heuristicsSoFar().get(0);
    assertThat(report.skipped()).isPositive().isEqualTo(cases.size() - report.cases());
    assertThat(report.failures()).isEmpty();
  }

  @Test
  void catchesAWrongAnswerForStartAtGoal() {
    SolverReport report = check(new InProcess("goal", WrongAtGoal::new), SHALLOW.subList(0, 100));
    assertThat(report.cases() - report.counts().passed()).isEqualTo(9);
    assertThat(report.counterexample().orElseThrow().shortest()).isZero();
  }

  @Test
  void findsTheShallowestFailureOfAnUnsortedFile() {
    List<Instance> cases = new ArrayList<>(SHALLOW);
    Collections.reverse(cases);
    SolverReport report = check(changing(path -> path.length() < 5 ? path : path + "x"), cases);
    assertThat(report.counterexample().orElseThrow().shortest()).isEqualTo(5);
    assertThat(report.convention()).isEmpty();
  }

  @Test
  void renamesTilesSoThatAFixedGoalIsCaught() {
    Contestant fixedGoal =
        InProcess.answering(
            Guarantee.FIRST,
            puzzle -> puzzle.equals(puzzle.relabelled()) ? right(puzzle) : Answer.unsolvable());
    Counterexample found = check(fixedGoal, SHALLOW).counterexample().orElseThrow();
    assertThat(found.verdict()).isEqualTo(Verdict.WRONG_SOLVABILITY);
    assertThat(found.puzzle()).isNotEqualTo(found.puzzle().relabelled());
  }

  @Test
  void namesTheConventionThatExplainsEveryAnswer() {
    Function<String, MoveOrder> order = MoveOrder::parse;
    assertThat(
            convention(
                puzzle -> right(new Puzzle(puzzle.start(), puzzle.goal(), order.apply("ulrd")))))
        .isEqualTo("it breaks ties in the move order ulrd (--order ulrd)");
    assertThat(convention(puzzle -> right(new Puzzle(puzzle.goal(), puzzle.start()))))
        .isEqualTo("start and goal are swapped");
    assertThat(
            check(changing(Letters.TILE::translate), SHALLOW)
                .convention()
                .orElseThrow()
                .describe(Letters.BLANK))
        .isEqualTo(
            "its letters name the tile's moves (--letters tile), and it breaks ties in the move order urld (--order urld)");
    assertThat(
            check(changing(path -> new StringBuilder(path).reverse().toString()), SHALLOW)
                .convention()
                .orElseThrow()
                .describe(Letters.BLANK))
        .isEqualTo("the path is written backwards");
  }

  @Test
  void suggestsNoOrderWhereTheLettersAloneExplainIt() {
    assertThat(
            convention(
                puzzle -> {
                  Answer own =
                      right(new Puzzle(puzzle.start(), puzzle.goal(), MoveOrder.parse("urld")));
                  return own.hasPath() ? Answer.path(Letters.TILE.translate(own.moves())) : own;
                }))
        .isEqualTo("its letters name the tile's moves (--letters tile)");
  }

  @Test
  void offersNoOrderForOneBrokenTie() {
    Instance tie =
        new Instance(
            "1",
            new Puzzle(Board.parse("867254301"), Board.parse("123456780")),
            OptionalInt.empty());
    SolverReport report =
        check(
            InProcess.answering(
                Guarantee.FIRST,
                puzzle ->
                    right(new Puzzle(puzzle.start(), puzzle.goal(), MoveOrder.parse("urld")))),
            List.of(tie));
    assertThat(report.failures()).containsOnlyKeys(Verdict.NOT_FIRST);
    assertThat(report.convention()).isEmpty();
  }

  @Test
  void offersNoConventionThatOneAnswerContradicts() {
    Puzzle odd = SHALLOW.get(1234).puzzle();
    Contestant nearly =
        InProcess.answering(
            Guarantee.FIRST,
            puzzle ->
                puzzle.relabelled().equals(odd)
                    ? Answer.unsolvable()
                    : right(new Puzzle(puzzle.goal(), puzzle.start())));
    assertThat(check(nearly, SHALLOW).convention()).isEmpty();
  }

  @Test
  void holdsABoundedSolverToItsBound() {
    Function<Puzzle, Answer> detour = puzzle -> withDetour(right(puzzle));
    assertThat(check(InProcess.answering(Guarantee.bounded(3), detour), SHALLOW).passed()).isTrue();
    SolverReport report = check(InProcess.answering(Guarantee.bounded(2), detour), SHALLOW);
    assertThat(report.failures()).isEqualTo(Map.of(Verdict.NOT_SHORTEST, 24L));
  }

  @Test
  void onlyAgreesBeyondTheReference() {
    Contestant sound = InProcess.answering(Guarantee.FIRST, CheckerTest::right);
    assertThat(check(sound, List.of(KORF)).evidence().label()).isEqualTo("agreed");
    assertThat(check(sound, List.of(stating(OptionalInt.empty()))).evidence().label())
        .isEqualTo("replayed");
    assertThat(check(sound, SHALLOW).evidence().label()).isEqualTo("proved");
  }

  @Test
  void letsABetterAnswerConvictBeyondTheReference() {
    Contestant sound = InProcess.answering(Guarantee.FIRST, CheckerTest::right);
    Contestant longer =
        InProcess.answering(Guarantee.SHORTEST, puzzle -> withDetour(right(puzzle)));
    Contestant liar = InProcess.answering(Guarantee.VALID, puzzle -> Answer.path(""));
    List<SolverReport> reports =
        CHECKER.check(List.of(longer, sound, liar), List.of(stating(OptionalInt.empty())));
    assertThat(reports.get(0).failures()).containsOnlyKeys(Verdict.NOT_SHORTEST);
    assertThat(reports.get(1).passed()).isTrue();
    assertThat(check(longer, List.of(KORF)).failures()).containsOnlyKeys(Verdict.NOT_SHORTEST);

    Contestant later =
        InProcess.answering(
            Guarantee.FIRST,
            puzzle -> right(new Puzzle(puzzle.start(), puzzle.goal(), MoveOrder.parse("urld"))));
    List<Instance> walks =
        Suite.open(
                "quick",
                SuiteOptions.of(
                    new ReadOptions(null, new Shape(4, 4), null, MoveOrder.DLRU),
                    1,
                    SuiteOptions.Task.ANY))
            .toList();
    List<Instance> deep =
        walks.stream()
            .filter(one -> one.puzzle().isSolvable() && right(one.puzzle()).moves().length() > 22)
            .toList();
    assertThat(CHECKER.check(List.of(later, sound), deep).get(0).failures())
        .containsOnlyKeys(Verdict.NOT_FIRST);
  }

  @Test
  void doesNotBlameASolverForAWrongStatedLength() {
    Contestant sound = InProcess.answering(Guarantee.FIRST, CheckerTest::right);
    for (int length : new int[] {47, 44, 43}) {
      Stated claim = new Stated(OptionalInt.of(length), Optional.empty());
      Instance instance = new Instance("1", KORF.puzzle(), OptionalInt.empty(), claim);
      assertThat(check(sound, List.of(instance)).passed()).isTrue();
    }
  }

  @Test
  void givesUpOnlyTheKindOfCaseThatHangs() {
    Contestant hangsAtGoal =
        InProcess.answering(
            Guarantee.FIRST,
            puzzle -> {
              if (puzzle.start().equals(puzzle.goal())) {
                throw new SearchAbortedException(Status.TIMEOUT, "late");
              }
              return right(puzzle);
            });
    SolverReport report = check(hangsAtGoal, SHALLOW);
    assertThat(report.failures()).isEqualTo(Map.of(Verdict.TIMEOUT, 1L));
    assertThat(report.counts().skipped()).isEqualTo(8);
    assertThat(report.counts().passed()).isEqualTo(SHALLOW.size() - 9);
  }

  @Test
  void saysWhenEveryPathEndsOnOneBoard() {
    Board last = UsualGoal.LAST.board(new Shape(3, 3));
    Contestant oneGoal =
        InProcess.answering(Guarantee.FIRST, puzzle -> right(new Puzzle(puzzle.start(), last)));
    SolverReport report = check(oneGoal, SHALLOW.subList(0, 200));
    assertThat(report.commonEnd()).contains(last);
    assertThat(new SolverFinding(report, "quick", Letters.BLANK, Optional.empty()).text())
        .contains("--goal last");
    assertThat(check(changing(path -> path + path), SHALLOW).commonEnd()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(names = {"TIMEOUT", "ERROR"})
  void showsTheGoalsTilesInOrderIfItFailsThatWayToo(Status status) {
    Contestant failsDeep =
        InProcess.answering(
            Guarantee.FIRST,
            puzzle -> {
              if (right(puzzle).moves().length() == 3) {
                throw new SearchAbortedException(status, "no");
              }
              return right(puzzle);
            });
    List<Instance> renamed = Suite.open("eight-sample:1-40", MoveOrder.DLRU, 1).toList();
    Puzzle shown = check(failsDeep, renamed).counterexample().orElseThrow().puzzle();
    assertThat(shown).isEqualTo(shown.relabelled());
  }

  @Test
  void aBudgetEndsACaseThatHangsAndBlamesNobody() {
    Contestant stuck =
        InProcess.answering(
            Guarantee.FIRST,
            puzzle -> {
              while (!Thread.currentThread().isInterrupted()) {
                LockSupport.park();
              }
              throw new IllegalStateException("woken");
            });
    CheckSettings settings =
        CheckSettings.plain(
            Limits.NONE,
            2,
            OptionalLong.of(1),
            Optional.of(Duration.ofMillis(50)),
            new Monitor() {});
    SolverReport report =
        new Checker(settings, TrustedSolver.NONE).check(List.of(stuck), SHALLOW).get(0);
    assertThat(report.failures()).isEmpty();
    assertThat(report.passed()).isFalse();
    assertThat(report.counts().skipped()).isEqualTo(SHALLOW.size());
    assertThat(report.coverage().cutShort()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"TIMEOUT, 0", "ERROR, 1"})
  void aSecondPassThatEndsEarlyDiffersOnlyByACrash(Status status, int differences) {
    AtomicInteger calls = new AtomicInteger();
    Contestant tiring =
        InProcess.answering(
            Guarantee.FIRST,
            puzzle -> {
              if (calls.incrementAndGet() > 25) {
                throw new SearchAbortedException(status, "no");
              }
              return right(puzzle);
            });
    Repeatability repeats = CHECKER.checkRepeatability(tiring, SHALLOW.subList(100, 120));
    assertThat(repeats.same()).isEqualTo(5);
    assertThat(repeats.compared()).isEqualTo(5 + differences);
  }

  private static Instance stating(OptionalInt length) {
    return new Instance("1", KORF.puzzle(), length);
  }

  private static Answer withDetour(Answer answer) {
    if (!answer.hasPath() || answer.moves().isEmpty()) {
      return answer;
    }
    Move first = Move.of(answer.moves().charAt(0));
    return Answer.path("" + first.letter() + first.opposite().letter() + answer.moves());
  }

  private static String convention(Function<Puzzle, Answer> solver) {
    return check(InProcess.answering(Guarantee.FIRST, solver), SHALLOW)
        .convention()
        .orElseThrow()
        .describe(Letters.BLANK);
  }

  private static Contestant changing(UnaryOperator<String> change) {
    return InProcess.answering(
        Guarantee.FIRST,
        puzzle ->
            puzzle.isSolvable()
                ? Answer.path(change.apply(right(puzzle).moves()))
                : Answer.unsolvable());
  }

  private static final ThreadLocal<Runner> IDASTAR =
      ThreadLocal.withInitial(() -> Runner.of("idastar"));

  private static Answer right(Puzzle puzzle) {
    return IDASTAR.get().solve(puzzle).answer().orElseThrow();
  }

  private static SolverReport check(Contestant contestant, List<Instance> cases) {
    return CHECKER.check(List.of(contestant), cases).get(0);
  }
}
