package org.tilebench.bench.verify.feedback;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Answer;
import org.tilebench.api.Board;
import org.tilebench.api.Costs;
import org.tilebench.api.Guarantee;
import org.tilebench.api.Move;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Reason;
import org.tilebench.api.internal.verify.Referee;
import org.tilebench.api.internal.verify.Verdict;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.boards.instance.Letters;
import org.tilebench.bench.boards.suite.GoalText;
import org.tilebench.bench.support.Printable;
import org.tilebench.bench.support.Shell;
import org.tilebench.bench.verify.check.CaseKind;
import org.tilebench.bench.verify.check.Counterexample;
import org.tilebench.bench.verify.check.Counts;
import org.tilebench.bench.verify.check.SolverReport;
import org.tilebench.reports.export.English;

/** Explains a counterexample: its boards, both paths, where they part, and what that means. */
final class Explanation {
  private static final int LONGEST_PATH = 200;
  private static final int MOST_CASES_SHOWN = 2;
  private static final String EXPECTED = "  expected  ";
  private static final String ACTUAL = "  actual    ";

  private final Counterexample found;
  private final SolverReport report;
  private final Letters letters;
  private final Puzzle puzzle;
  private final Costs costs;
  private final boolean weighted;

  Explanation(Counterexample found, SolverReport report, Letters letters) {
    this.found = found;
    this.report = report;
    this.letters = letters;
    puzzle = found.puzzle();
    costs = found.judgement().costs();
    weighted = !report.costs().isUnit();
  }

  List<String> lines() {
    String depth =
        found.judgement().cheapest() < 0
            ? ""
            : ", "
                + (weighted
                    ? "at a cost of " + cheapest()
                    : English.count(found.shortest(), "move") + " deep");
    List<String> lines = new ArrayList<>();
    lines.add("");
    lines.add(
        (report.cases() > 1 ? "Shallowest failure: " : "Failure: ")
            + found.verdict().label()
            + depth
            + " (case "
            + Printable.line(found.instance().id())
            + ")");
    lines.add("");
    lines.addAll(Wording.boards(puzzle));
    lines.add("");
    lines.add(EXPECTED + expected());
    lines.add(ACTUAL + actual());
    found
        .sharedMoves()
        .ifPresent(
            shared ->
                lines.add(
                    " ".repeat(ACTUAL.length() + Math.min(shared, LONGEST_PATH))
                        + "^ they part at move "
                        + (shared + 1)));
    lines.add("");
    lines.addAll(sentences());
    lines.addAll(Wording.indented(Printable.traceback(found.actual().message())));
    List<Instance> run = found.needsCompany() ? found.run() : List.of(found.instance());
    report
        .source()
        .filter(any -> run.size() <= MOST_CASES_SHOWN)
        .flatMap(
            program ->
                program.inputText(run.stream().map(Instance::puzzle).toList(), report.costs()))
        .ifPresent(
            input -> {
              lines.addAll(List.of("", "Its input:"));
              lines.addAll(Wording.indented(input.lines().toList()));
            });
    return lines;
  }

  /** Returns the sentences that say what is wrong. */
  List<String> sentences() {
    List<String> sentences = new ArrayList<>();
    if (found.judgement().faultyImprovement() != null) {
      sentences.add("This is a path that it reported on the way.");
    }
    sentences.add(cause());
    if (found.needsCompany()) {
      sentences.add(
          "This case passes alone, and fails in a run with "
              + English.count(found.run().size() - 1, "other case")
              + (found.verdict() == Verdict.BAD_OUTPUT
                  ? ": a line may be missing, or state may leak between cases."
                  : ": state leaks from one call to the next."));
    } else if (found.run().isEmpty()) {
      sentences.add(
          "It did not fail again in a new process: its answers depend on chance, on timing, or on state that leaks over many calls.");
    }
    report.commonEnd().map(this::fixedGoal).ifPresent(sentences::add);
    if (report.source().isPresent() && report.commonEnd().isEmpty()) {
      hintForProgram().ifPresent(sentences::add);
    }
    return sentences;
  }

  /** Returns the failure in one line. */
  String brief() {
    return found.verdict().label()
        + " "
        + Wording.startAndGoal(puzzle)
        + "; expected "
        + expected().replace("  ", " ")
        + ", actual "
        + actual().replace("  ", " ")
        + ". "
        + cause();
  }

  private String fixedGoal(Board end) {
    String goal = Shell.quote(GoalText.of(end));
    return "Every path ends on the same board, "
        + end
        + ": it seems to know only that goal. "
        + "If that is its task, check it with "
        + report.source().map(one -> one.optionsForGoal(goal)).orElse("--goal " + goal)
        + ".";
  }

  /** When nothing at all works, the fault is seldom in the search. */
  private Optional<String> hintForProgram() {
    if (report.ignoresInput()) {
      return Optional.of("It printed the same for three different boards: it ignores its input.");
    }
    Counts counts = report.counts();
    // Tables that are built at each start count in the first case.
    if (found.verdict() == Verdict.TIMEOUT
        && report.contestant().batching().fixedSize() > 0
        && counts.passed() == 0
        && counts.skipped() > 0
        && !report.coverage().cutShort()) {
      return Optional.of(
          "It answered no case. If it builds tables first, give it longer with --prepare-limit.");
    }
    // A wrong length alone, unlike a path, does not show that the board was understood.
    boolean understood =
        (found.given() == null && found.actual().isAnswered())
            ? counts.passed(CaseKind.ORDINARY) > 0
            : counts.reachedGoal(CaseKind.ORDINARY) > 0;
    // One that crashes on every board may never have read any, and its last words say more.
    boolean onlyCrashes = counts.failures().getOrDefault(Verdict.CRASH, 0L) == counts.judged();
    boolean readsBoards =
        report.contestant().inputText(List.of(puzzle), report.costs()).isPresent();
    boolean hopeless =
        !understood
            && !onlyCrashes
            && readsBoards
            && counts.due(CaseKind.ORDINARY) > 1
            && report.convention().isEmpty()
            && !found.needsCompany()
            && found.verdict() != Verdict.BAD_OUTPUT;
    return Optional.of(
            "It solved no board that needs a move: see how it reads the blank, and whether --judge names its format.")
        .filter(any -> hopeless);
  }

  private String cause() {
    Answer answer = found.given();
    String path = answer != null && answer.hasPath() ? answer.moves() : "";
    return switch (found.verdict()) {
      case ILLEGAL_MOVE -> illegalMove(path);
      case WRONG_BOARD ->
          answer == null
              ? "No path is as short as " + English.count(found.actual().length(), "move") + "."
              : "The moves are legal, but they end on "
                  + puzzle.start().play(path)
                  + ", which is not the goal.";
      case NOT_SHORTEST -> tooLong();
      case NOT_FIRST -> tooLate(path);
      case WRONG_SOLVABILITY ->
          puzzle.isSolvable()
              ? "It says that there is no path, but there is one."
              : "No path exists: the two boards differ in parity.";
      case BAD_OUTPUT ->
          (found.actual().miscounted() == null
                  ? "Its output is not in the format: "
                  : "Its stated length is wrong: ")
              + message();
      case TIMEOUT ->
          (Reason.NODE_LIMIT.equals(found.actual().reason())
                  ? "It expanded too many nodes: "
                  : "Time ran out: ")
              + message();
      case MEMOUT -> "Memory ran out: " + message();
      case CRASH -> "It crashed: " + message();
      case WRONG_BOUND -> wrongBound();
    };
  }

  private String message() {
    return Printable.gist(found.actual().message());
  }

  private String illegalMove(String path) {
    Board board = puzzle.start();
    int step = 0;
    while ("dlru".indexOf(path.charAt(step)) >= 0 && board.canMove(Move.of(path.charAt(step)))) {
      board = board.move(Move.of(path.charAt(step++)));
    }
    String move = "Move " + (step + 1) + ", " + letter(path, step) + ", ";
    return "dlru".indexOf(path.charAt(step)) < 0
        ? move + "is not one of d, l, r and u."
        : move + "would take the blank off the board " + board + ".";
  }

  private String wrongBound() {
    String bound =
        BigDecimal.valueOf(found.actual().trace().lowerBound())
            .stripTrailingZeros()
            .toPlainString();
    Answer own = found.actual().answer();
    return "It gives the lower bound "
        + bound
        + ", but there is a path that costs "
        + (found.judgement().cheapest() >= 0 || own == null ? cheapest() : cost(own))
        + ".";
  }

  /** Returns the least cost known, as users see it. */
  private BigDecimal cheapest() {
    return costs.decimal(found.judgement().cheapest());
  }

  private BigDecimal cost(Answer path) {
    return costs.decimal(puzzle.start(), path.moves());
  }

  private String tooLong() {
    Answer answer = found.actual().answer();
    int length = found.actual().length();
    String has =
        (answer == null ? "It gives " : "The path reaches the goal, but in ")
            + English.count(length, "move");
    if (length > report.rules().maxMoves()) {
      return has + "; the judge takes at most " + report.rules().maxMoves() + ".";
    }
    Guarantee guarantee = report.guarantee();
    String limit =
        cheapest()
            + (guarantee.isShortest()
                ? "."
                : ", and the declared bound is " + guarantee.factor() + " times that.");
    Answer best = found.expected();
    if (!weighted || answer == null) {
      return has
          + (best == null && answer != null ? "; the known length is " : "; the best has ")
          + limit;
    }
    String hint =
        best != null && length <= best.moves().length()
            ? " It has no more moves: see whether the costs are heeded, and go with the tiles' names."
            : "";
    return "The path reaches the goal, but at a cost of "
        + cost(answer)
        + "; the best costs "
        + limit
        + hint;
  }

  private String tooLate(String path) {
    int shared = found.sharedMoves().orElse(0);
    String expected = Objects.requireNonNull(found.expected()).moves();
    return "Both paths reach the goal and are equally "
        + (weighted ? "cheap" : "short")
        + ", but "
        + letter(expected, shared)
        + " comes before "
        + letter(path, shared)
        + " in the order "
        + letters.translate(puzzle.order())
        + ".";
  }

  private String letter(String path, int step) {
    return "'" + Printable.line(letters.translate(path.substring(step, step + 1))) + "'";
  }

  private String expected() {
    boolean costAlone = weighted && found.expected() == null && found.judgement().cheapest() >= 0;
    return costAlone
        ? "a cost of " + cheapest()
        : shown(found.expected(), found.shortest(), "a path");
  }

  private String actual() {
    return shown(found.given(), found.actual().length(), "no answer");
  }

  private String shown(@Nullable Answer answer, int length, String otherwise) {
    if (answer == null) {
      return length < 0 ? otherwise : English.count(length, "move");
    }
    if (!answer.hasPath()) {
      return answer.toString();
    }
    String moves = answer.moves();
    String cut = moves.length() > LONGEST_PATH ? moves.substring(0, LONGEST_PATH) + "..." : moves;
    return (Printable.line(letters.translate(cut))
            + "  ("
            + English.count(moves.length(), "move")
            + (weighted && Referee.replay(puzzle, answer).isEmpty() ? ", cost " + cost(answer) : "")
            + ")")
        .strip();
  }
}
