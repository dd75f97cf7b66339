package org.tilebench.bench.solve;

import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Answer;
import org.tilebench.api.Board;
import org.tilebench.api.Costs;
import org.tilebench.api.Guarantee;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Reason;
import org.tilebench.api.Status;
import org.tilebench.api.internal.result.Attempt;
import org.tilebench.api.internal.verify.BestKnown;
import org.tilebench.api.internal.verify.Judgement;
import org.tilebench.api.internal.verify.Referee;
import org.tilebench.api.internal.verify.Rules;
import org.tilebench.api.internal.verify.Verdict;
import org.tilebench.bench.boards.input.Line;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.boards.instance.UsualGoal;
import org.tilebench.bench.boards.suite.KnownCosts;
import org.tilebench.bench.support.Failure;

/** Looks over each attempt before it is printed. */
final class AnswerReview {
  private final SolveRequest request;
  private final Guarantee guarantee;

  private final Referee referee;
  private final int maxMoves;
  private final boolean builtIn;

  AnswerReview(SolveRequest request) {
    this.request = request;
    referee = Referee.withoutReference(request.limits().costs());
    builtIn = request.contestant().isBuiltIn();
    guarantee = request.contestant().guarantee();

    maxMoves = request.format().maxMoves();
  }

  /** Returns the costs on a puzzle's board, or refuses a model that does not fit it. */
  Costs costsOn(Puzzle puzzle) {
    try {
      return referee.costs(puzzle);
    } catch (IllegalArgumentException e) {
      throw Failure.badInput("--costs: " + e.getMessage());
    }
  }

  /** Returns the attempt, or an error if a user's path, final or not, or their bound is false. */
  Attempt replayed(Instance instance, Attempt attempt) {
    if (builtIn) {
      return withProvedBound(instance, attempt);
    }
    Judgement judgement =
        referee.judge(instance.puzzle(), Rules.of(Guarantee.VALID), attempt, BestKnown.NOTHING);
    Verdict verdict = judgement.verdict().orElse(null);
    Answer faulty = judgement.faultyImprovement();
    if (verdict == null || (faulty == null && !attempt.isAnswered())) {
      return attempt;
    }
    Object claim =
        faulty != null
            ? faulty
            : Objects.<Object>requireNonNullElse(attempt.answer(), attempt.length());
    String why =
        verdict == Verdict.WRONG_BOUND
            ? "its lower bound is above the cost of its own path"
            : "the answer " + Line.quote(claim.toString()) + " is wrong";
    return Attempt.garbled(why + " (" + verdict.label() + ")", false)
        .withMetrics(attempt.metrics());
  }

  /** A finished search for a cheapest path has proved its cost, whatever it reported on the way. */
  private Attempt withProvedBound(Instance instance, Attempt attempt) {
    Answer answer = attempt.answer();
    if (!guarantee.isShortest()
        || answer == null
        || !answer.hasPath()
        || attempt.reason() != null) {
      return attempt;
    }
    Board start = instance.puzzle().start();
    double cost = costsOn(instance.puzzle()).decimal(start, answer.moves()).doubleValue();
    return attempt.withTrace(attempt.trace().withLowerBound(cost));
  }

  @Nullable Remark remarkOn(Instance instance, Attempt attempt) {
    if (attempt.status() == Status.SOLVED) {
      return onPath(instance, attempt);
    }
    if (attempt.status() == Status.UNSOLVABLE) {
      return request.suggestsGoals() ? onOtherGoals(instance) : null;
    }
    boolean wrong = attempt.status() == Status.ERROR && !builtIn;
    return new Remark(
        wrong ? Remark.Kind.WRONG : Remark.Kind.UNANSWERED,
        instance.id(),
        attempt.status().label() + ": " + attempt.message() + remedy(attempt));
  }

  private @Nullable Remark onPath(Instance instance, Attempt attempt) {
    int length = attempt.length();
    if (length > maxMoves) {
      String message = "the path has " + length + " moves, but the judge accepts " + maxMoves;
      return new Remark(Remark.Kind.TOO_LONG, instance.id(), message);
    }
    Costs costs = costsOn(instance.puzzle());
    long stated =
        costs.isUnit()
            ? instance.likelyLength().orElse(-1)
            : KnownCosts.of(instance, costs).orElse(-1);
    if (stated < 0) {
      return null;
    }
    // A stated length may be wrong, so a difference is worth a remark and is no verdict.
    String moves = attempt.moves();
    long cost = moves == null ? length : costs.of(instance.puzzle().start(), moves);
    if (cost >= stated && Rules.of(guarantee).owedBy(attempt).allowsCost(cost, stated)) {
      return null;
    }
    String message =
        (costs.isUnit()
                ? "the path has " + length + " moves"
                : "the path costs " + costs.decimal(cost))
            + ", but its source says "
            + costs.decimal(stated);
    String hint = request.suggestsGoals() ? "; is that for another --goal or --layout?" : "";
    return new Remark(Remark.Kind.OTHER_LENGTH, instance.id(), message + hint);
  }

  private static @Nullable Remark onOtherGoals(Instance instance) {
    Board start = instance.puzzle().start();
    StringJoiner flags = new StringJoiner(" or ");
    for (UsualGoal goal : UsualGoal.values()) {
      if (start.canReach(goal.board(start.shape()))) {
        flags.add("--goal " + goal.label());
      }
    }
    if (flags.length() == 0) {
      return null;
    }
    String message = "unsolvable for the goal " + instance.puzzle().goal() + ", but solvable with ";
    return new Remark(Remark.Kind.OTHER_GOAL, instance.id(), message + flags);
  }

  private String otherSolvers() {
    String quick = request.limits().costs().isUnit() ? "anytime" : "beam";
    return request.contestant().name().split(":", -1)[0].equals(quick)
        ? ""
        : ", try a stronger solver or heuristic, or take a good path from --solver " + quick;
  }

  private String remedy(Attempt attempt) {
    boolean unit = request.limits().costs().isUnit();
    return switch (attempt.status()) {
      case TIMEOUT ->
          "; raise "
              + (Reason.NODE_LIMIT.equals(attempt.reason()) ? "--node-limit" : "--time-limit")
              + otherSolvers();
      case MEMOUT ->
          request.limits().memoryBytes().isPresent()
              ? "; raise --memory-limit, or use --solver idastar, which needs little"
              : "; --solver idastar needs little memory";
      case UNSUPPORTED ->
          Reason.GAVE_UP.equals(attempt.reason())
              ? "; --solver anytime finds a path on every board" + (unit ? "" : ", without --costs")
              : "; the default solver takes every board";
      default -> "";
    };
  }
}
