package org.tilebench.api;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.internal.Catalog;

/**
 * Runs one solver in this JVM, on one thread at a time: prepares it, times it, and turns whatever
 * it throws into an {@link Outcome}. The limits stop a solver that reports to its {@link
 * SearchContext}; only the command line's workers can stop one that does not.
 *
 * <pre>{@code
 * Puzzle puzzle = new Puzzle(Board.parse("12X453786"), Board.parse("12345678X"));
 * System.out.println(Runner.of("astar").solve(puzzle)); // dd
 * }</pre>
 */
public final class Runner {
  // Each search's Meter reads these.
  long limitNanos = Meter.UNLIMITED;
  long limitBytes = Meter.UNLIMITED;
  long limitNodes = Meter.UNLIMITED;
  Monitor monitor = new Monitor() {};
  boolean recordsExpansions;
  volatile boolean stopped;

  private final Solver solver;
  private boolean timeLimitChosen;
  private boolean warned;
  private CostModel model = CostModel.UNIT;
  private final Map<Shape, Costs> costsByShape = new HashMap<>();
  private long puzzlesLeft;
  private volatile @Nullable Meter running;

  private Runner(Solver solver) {
    this.solver = solver;
  }

  /**
   * Finds a solver on the class path by its spec, such as {@code astar:ties=any}.
   *
   * @throws IllegalArgumentException if the name, a key or a value is wrong
   */
  public static Runner of(String spec) {
    return of(Catalog.installed().solver(spec));
  }

  /** Runs a solver that is already configured, or has no options. */
  public static Runner of(Solver solver) {
    return new Runner(solver);
  }

  /** Limits each search, in place of the solver's default. Preparation does not count. */
  public Runner timeLimit(Duration limit) {
    limitNanos = limit.toNanos();
    timeLimitChosen = true;
    return this;
  }

  /** Limits the bytes that each search may {@linkplain SearchContext#reserve reserve}. */
  public Runner memoryLimit(long bytes) {
    limitBytes = bytes;
    return this;
  }

  /** Limits the nodes that each search may expand. */
  public Runner nodeLimit(long expansions) {
    limitNodes = expansions;
    return this;
  }

  /** Sets what moves cost. A puzzle whose size the model does not fit is unsupported. */
  public Runner costs(CostModel costs) {
    if (!costs.equals(model)) {
      model = costs;
      costsByShape.clear();
    }
    return this;
  }

  /** Asks solvers that can for their expansions by f and by g. It slows them a little. */
  public Runner recordExpansions(boolean wanted) {
    recordsExpansions = wanted;
    return this;
  }

  /**
   * Ends the search under way as a limit would, and every later one at once, with {@link
   * Reason#INTERRUPTED}. Any thread may call it.
   */
  public void stop() {
    stopped = true;
  }

  /**
   * Returns the bound, counts and notes of the attempt under way, if there is one, as an outcome
   * with no answer and {@link Reason#INTERRUPTED}. The search goes on. Any thread may call it.
   */
  public Optional<Outcome> soFar() {
    Meter meter = running;
    return meter == null ? Optional.empty() : Optional.of(meter.soFar());
  }

  /** Sends progress and notes to a monitor. */
  public Runner monitor(Monitor watcher) {
    monitor = watcher;
    return this;
  }

  /** Says how many puzzles are coming, so that a solver can tell whether a table will pay. */
  public Runner expect(long puzzles) {
    puzzlesLeft = puzzles;
    return this;
  }

  /** Prepares the solver and solves one puzzle. The answer is not verified. */
  public Outcome solve(Puzzle puzzle) {
    Costs costs = Costs.UNIT;
    String misfit = null;
    try {
      costs = model.isUnit() ? costs : costsByShape.computeIfAbsent(puzzle.shape(), model::on);
    } catch (IllegalArgumentException e) {
      misfit = e.getMessage();
    }
    Meter meter = new Meter(this, puzzle, costs, Math.max(1, puzzlesLeft--));
    running = meter;
    try {
      String refusal = misfit != null ? misfit : refusal(puzzle.shape());
      if (refusal != null) {
        return failed(Reason.UNSUPPORTED, refusal, meter);
      }
      if (!timeLimitChosen) {
        limitNanos = solver.defaultTimeLimit().map(Duration::toNanos).orElse(Meter.UNLIMITED);
        timeLimitChosen = true;
      }
      meter.checkStop();
      solver.prepare(puzzle.goal(), puzzle.order(), meter);
      meter.enterPhase(true);
      return answered(solver.solve(puzzle, meter), meter);
    } catch (SearchAbortedException e) {
      return failed(e.reason(), String.valueOf(e.getMessage()), meter);
    } catch (OutOfMemoryError e) {
      return failed(Reason.HEAP_FULL, "the Java heap is full", meter);
    } catch (Exception | StackOverflowError | LinkageError | AssertionError e) {
      StackTraceElement[] trace = e.getStackTrace();
      return failed(Reason.THREW, e + (trace.length > 0 ? " at " + trace[0] : ""), meter);
    } finally {
      running = null;
    }
  }

  /** Returns how far above its lower bound the solver may stop. */
  double factor() {
    return solver.guarantee().factor();
  }

  /** Says it once. A solver that promises no cost has nothing to prove. */
  void warnOfDays(boolean hasPath) {
    if (!warned && Double.isFinite(factor())) {
      warned = true;
      String advice =
          hasPath
              ? "a limit or Ctrl-C gives the best path so far"
              : "--solver " + (model.isUnit() ? "anytime" : "beam") + " gives a good path at once";
      monitor.note("at this pace the search may take days, or longer; " + advice);
    }
  }

  private @Nullable String refusal(Shape shape) {
    if (!solver.supports(shape)) {
      return solver.name() + " does not take " + shape + " boards";
    }
    return model.isUnit() || solver.supportsCosts()
        ? null
        : solver.name() + ", or its heuristic, takes no costs but unit";
  }

  private Outcome answered(@Nullable Answer answer, Meter meter) {
    if (answer == null) {
      return failed(Reason.RETURNED_NULL, "solve returned null", meter);
    }
    meter.enterPhase(false);
    meter.checkLimits(meter.searchNanos());
    meter.returned(answer);
    return meter.outcome(answer, null, "");
  }

  /** A search that holds a path has an answer, unless it went wrong. */
  private static Outcome failed(Reason reason, String message, Meter meter) {
    meter.enterPhase(false);
    Improvement best = meter.best();
    return best == null || reason.status() == Status.ERROR
        ? meter.outcome(null, reason, message)
        : meter.outcome(Answer.path(best.path()), reason, "");
  }
}
