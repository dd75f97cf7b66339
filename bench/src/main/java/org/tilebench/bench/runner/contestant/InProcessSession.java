package org.tilebench.bench.runner.contestant;

import java.util.List;
import java.util.function.Predicate;
import org.tilebench.api.Monitor;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Reason;
import org.tilebench.api.Runner;
import org.tilebench.api.Solver;
import org.tilebench.api.Status;
import org.tilebench.api.internal.result.Attempt;
import org.tilebench.api.internal.table.TableCache;
import org.tilebench.bench.runner.process.Suspensions;
import org.tilebench.bench.support.Failure;

/** Runs a built-in solver in this JVM, trusting it to heed its limits. */
public final class InProcessSession implements Session {
  private final Runner runner;
  private final OutcomeReader outcomes;

  public InProcessSession(Solver solver, Limits limits, Monitor monitor) {
    runner = limits.applyTo(Runner.of(solver).monitor(monitor));
    outcomes = new OutcomeReader(limits.costs());
    if (limits.time().isPresent() || solver.defaultTimeLimit().isPresent()) {
      Suspensions.watch();
    }
  }

  @Override
  public void expect(long puzzles) {
    runner.expect(puzzles);
  }

  @Override
  public void solve(List<Puzzle> puzzles, Predicate<Attempt> receiver) {
    for (Puzzle puzzle : puzzles) {
      if (!receiver.test(attempt(puzzle))) {
        return;
      }
    }
  }

  @Override
  public void stop() {
    runner.stop();
  }

  private Attempt attempt(Puzzle puzzle) {
    for (int repeats = 0; repeats <= Suspensions.MAX_REPEATS; repeats++) {
      Attempt attempt = outcomes.read(puzzle, runner.solve(puzzle));
      if (attempt.status() == Status.ERROR && TableCache.NOT_SAVED.equals(attempt.reason())) {
        throw Failure.environment(attempt.message());
      }
      if (!Reason.TIME_LIMIT.equals(attempt.reason())
          || !Suspensions.since(System.nanoTime() - attempt.metrics().wallNanos())) {
        return attempt;
      }
    }
    throw Suspensions.tooMany();
  }

  @Override
  public void close() {}
}
