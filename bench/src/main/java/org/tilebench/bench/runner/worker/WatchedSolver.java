package org.tilebench.bench.runner.worker;

import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Answer;
import org.tilebench.api.Board;
import org.tilebench.api.Guarantee;
import org.tilebench.api.Improvement;
import org.tilebench.api.Monitor;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.Outcome;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Runner;
import org.tilebench.api.SearchContext;
import org.tilebench.api.Shape;
import org.tilebench.api.Solver;
import org.tilebench.api.Status;
import org.tilebench.api.internal.result.Attempt;
import org.tilebench.api.internal.table.TableCache;
import org.tilebench.bench.runner.contestant.Limits;
import org.tilebench.bench.runner.contestant.OutcomeReader;
import org.tilebench.bench.runner.contestant.SearchSoFar;
import org.tilebench.bench.runner.model.Models;
import org.tilebench.bench.runner.worker.SharedStatus.Phase;
import org.tilebench.bench.runner.worker.WorkerProtocol.Reply;

/** Runs a solver inside a worker, and shows the main JVM whether it is preparing or searching. */
final class WatchedSolver implements Solver, Monitor {
  private static final int MAX_MOVES = 1 << 24;

  /** A solver that is refused a thread when it has this many is to blame itself. */
  private static final int MODEST_THREADS = 256;

  private final SharedStatus status;
  private final ReplyWriter replies;
  private final Runner runner;
  private final OutcomeReader outcomes;
  private final Duration limit;
  private final long memoryBytes;
  private final ProgressCredit credit = new ProgressCredit();
  private @Nullable Solver solver;

  private long puzzlesLeft;
  private int position;
  private volatile boolean rehearsing;

  WatchedSolver(Solver solver, Limits limits, SharedStatus status, ReplyWriter replies) {
    this.solver = solver;
    this.status = status;
    this.replies = replies;
    limit = limits.time().or(solver::defaultTimeLimit).orElse(Duration.ofNanos(Long.MAX_VALUE));
    memoryBytes = limits.memoryBytes().orElse(Runtime.getRuntime().maxMemory());
    runner = limits.applyTo(Runner.of(this).monitor(this)).timeLimit(limit);
    outcomes = new OutcomeReader(limits.costs());
  }

  /** Takes another instance. Null lets the old one's tables go before the new one's are built. */
  void replace(@Nullable Solver next) {
    status.beginAttempt(position);
    solver = next;
  }

  /** Says which puzzle of the request is next, and how many are coming with it. */
  void moveTo(int nextPosition, long coming) {
    position = nextPosition;
    puzzlesLeft = coming;
    status.beginAttempt(position);
  }

  Attempt attempt(Puzzle puzzle) {
    status.beginAttempt(position);
    Outcome outcome = runner.expect(puzzlesLeft).solve(puzzle);
    status.setPhase(Phase.PREPARING);
    credit.endSearch();
    Attempt attempt = outcomes.read(puzzle, outcome);
    if (attempt.status() == Status.ERROR && TableCache.NOT_SAVED.equals(attempt.reason())) {
      replies.send(Reply.MACHINE_FAILED, attempt.message());
    }
    Thread.interrupted(); // A flag that the solver left set would close the socket.
    return attempt.length() > MAX_MOVES
        ? Attempt.garbled("the path has " + attempt.length() + " moves", false)
        : attempt;
  }

  /** Makes the next attempts warm-up, which a solver that heeds its context ends at this limit. */
  void rehearse(long limitNanos) {
    runner.timeLimit(Duration.ofNanos(Math.min(limitNanos, limit.toNanos())));
    rehearsing = true;
    Models.setRehearsing(true);
  }

  void perform() {
    runner.timeLimit(limit);
    rehearsing = false;
    Models.setRehearsing(false);
  }

  /** Returns what the search under way has told so far. Any thread may call it. */
  SearchSoFar soFar() {
    return runner
        .soFar()
        .map(now -> new SearchSoFar(now.lowerBound(), now.counters(), now.notes()))
        .orElse(SearchSoFar.NOTHING);
  }

  @Override
  public String name() {
    return solver().name();
  }

  @Override
  public Guarantee guarantee() {
    return solver().guarantee();
  }

  @Override
  public boolean supports(Shape shape) {
    return solver().supports(shape);
  }

  @Override
  public boolean supportsCosts() {
    return solver().supportsCosts();
  }

  @Override
  public void prepare(Board goal, MoveOrder order, SearchContext context) {
    Models.prepare(context, memoryBytes);
    solver().prepare(goal, order, context);
    status.setPhase(Phase.SEARCHING);
  }

  @Override
  public Answer solve(Puzzle puzzle, SearchContext context) {
    try {
      return solver().solve(puzzle, context);
    } catch (OutOfMemoryError e) {
      // The JVM has one error for a full heap and a refused thread, and only its text differs.
      if (String.valueOf(e.getMessage()).contains("native thread")
          && Thread.activeCount() < MODEST_THREADS) {
        replies.send(
            Reply.MACHINE_FAILED, "the system refused a solver a thread: " + e.getMessage());
      }
      throw e;
    }
  }

  @Override
  public void preparing(boolean begins) {
    status.setPhase(begins ? Phase.PREPARING_IN_SEARCH : Phase.SEARCHING);
  }

  @Override
  public void searching(
      int lowerBound, long generated, double seconds, double done, double secondsLeft) {
    replies.searching(lowerBound, generated, seconds, done, secondsLeft);
  }

  @Override
  public void progress(String task, double fraction) {
    if (credit.counts(task, fraction, status.phase() != Phase.PREPARING)) {
      status.markProgress();
    }
    replies.progress(task, fraction);
  }

  @Override
  public void note(String message) {
    replies.note(message);
  }

  @Override
  public void improved(Improvement better) {
    if (!rehearsing && better.path().length() <= MAX_MOVES) {
      replies.improved(better);
    }
  }

  Solver solver() {
    return Objects.requireNonNull(solver);
  }
}
