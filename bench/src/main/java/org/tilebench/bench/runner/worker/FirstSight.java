package org.tilebench.bench.runner.worker;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Status;
import org.tilebench.api.internal.result.Attempt;
import org.tilebench.api.internal.result.Metric;
import org.tilebench.api.internal.result.Metrics;
import org.tilebench.bench.runner.contestant.MeasuringSession;
import org.tilebench.bench.runner.contestant.PuzzleKey;
import org.tilebench.bench.runner.model.Models;
import org.tilebench.bench.runner.plugin.StateDigest;

/**
 * Sees to it, inside a worker, that a timed search is the solver's first sight of its puzzle, and
 * that the warm-up has taught it nothing. To forget, the solver is replaced by a new instance, of
 * freshly loaded classes if its static fields have changed.
 */
final class FirstSight {
  /** A drill that takes this long ends its ladder. */
  private static final long SLOW_DRILL_NANOS = 30_000_000;

  /** A search of a trivial board that takes longer than this has built a table. */
  private static final long TRIVIAL_NANOS = 20_000_000;

  /** Preparing for longer than this builds a table, and uses up no more of the warm-up. */
  private static final long TABLE_NANOS = 250_000_000;

  /** A warm-up goes in stages, since code that has never met a new instance is compiled anew. */
  private static final int STAGES = 10;

  /** A solver that holds more is collected when it is replaced, or it would count twice. */
  private static final long LARGE_BYTES = 16 << 20;

  private static final int LONGEST_WALK = 80;
  private static final int BRIEF_RUNGS = 6;
  private static final int OTHER_LADDERS = 20;

  private final WatchedSolver solver;
  private final SolverSource source;
  private final SearchTimer timer;
  private final ReplyWriter replies;
  private final Set<PuzzleKey> seen = new HashSet<>();
  private boolean large;
  private List<Puzzle> crossings = List.of();

  /** The warm-up's last stage, which comes right before the first turn so that caches are warm. */
  private @Nullable Runnable lastStage;

  FirstSight(WatchedSolver solver, SolverSource source, ReplyWriter replies) {
    this.solver = solver;
    this.source = source;
    timer = new SearchTimer(solver, replies);
    this.replies = replies;
  }

  /** Returns the nanoseconds that it took to get ready for these puzzles, or -1 if it failed. */
  long warmUp(List<Puzzle> coming, long budgetNanos) {
    Drills drills = new Drills(coming);
    crossings = drills.crossings();
    long preparing = getReady();
    source.markInnocent();
    if (budgetNanos > 0 && preparing >= 0) {
      drillUntilCompiled(drills, budgetNanos / STAGES);
      lastStage = () -> drill(drills, budgetNanos / STAGES / 2);
    }
    System.gc();
    large = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory() > LARGE_BYTES;
    return preparing < 0 ? -1 : source.setUpNanos() + preparing;
  }

  /** Ends when the JIT compiler has come to rest, within a half and three times the budget. */
  private void drillUntilCompiled(Drills drills, long stageNanos) {
    int resting = 0;
    for (int stage = 0; stage < 3 * STAGES && (resting < 2 || stage < STAGES / 2); stage++) {
      long own = -SearchTimer.threadCpu();
      long all = -SearchTimer.processCpu();
      drill(drills, stageNanos);
      own += SearchTimer.threadCpu();
      all += SearchTimer.processCpu();
      resting = all - own < own / 3 ? resting + 1 : 0;
      renew();
    }
  }

  /** Times the first of these puzzles, and as many more as fit in a turn and are new to it. */
  void measure(List<Puzzle> puzzles, long expected) {
    if (lastStage != null) {

      lastStage.run();
      lastStage = null;
      if (forget()) {
        replies.note(
            source.task().spec()
                + " changes static fields as it searches, so it is timed without warm-up;"
                + " keep that state in the instance");
      }
    }
    if (!source.task().isForeign()) {
      // The built-in solvers keep tables, but nothing that a start board decides.
      timer.takeTurn(puzzles, expected);
      return;
    }
    List<PuzzleKey> keys = puzzles.stream().map(PuzzleKey::of).toList();
    if (seen.contains(keys.get(0))) {
      forget();
    }
    Set<PuzzleKey> block = new HashSet<>();
    long unseen = keys.stream().takeWhile(key -> !seen.contains(key) && block.add(key)).count();
    seen.addAll(keys.subList(0, timer.takeTurn(puzzles.subList(0, (int) unseen), expected)));
  }

  /**
   * Returns whether it keeps anything of earlier searches. Scratch space does not count, since the
   * last searches overwrite it: so neither its counts on these puzzles nor its state after them may
   * depend on what it solved before.
   *
   * @param depth that of the deepest puzzle; deeper searches might leave more scratch behind
   */
  boolean remembers(List<Puzzle> puzzles, int depth) {
    Drills drills = new Drills(puzzles);
    crossings = drills.crossings();
    getReady();
    List<Number> first = countsAndState(puzzles);
    source.markInnocent();
    for (int ladder = 0; ladder < OTHER_LADDERS; ladder++) {
      climb(drills.ladder(Math.min(depth, ladder)));
    }
    return !first.equals(countsAndState(puzzles))
        || source.haveClassesLearnt()
        || Models.haveLearnt();
  }

  private List<Number> countsAndState(List<Puzzle> puzzles) {
    List<Number> figures = new ArrayList<>();
    puzzles.forEach(puzzle -> figures.add(solver.attempt(puzzle).get(Metric.GENERATED)));
    figures.add(StateDigest.of(solver.solver()));
    return figures;
  }

  /** Half of the time goes to short searches, or the code around a search stays uncompiled. */
  private void drill(Drills drills, long budgetNanos) {
    List<Puzzle> brief = new ArrayList<>();
    for (long end = System.nanoTime() + budgetNanos / 2; System.nanoTime() - end < 0; ) {
      List<Puzzle> ladder = drills.ladder(LONGEST_WALK);
      end += climb(ladder);
      brief.addAll(ladder.subList(0, Math.min(ladder.size(), BRIEF_RUNGS)));
    }
    for (long end = System.nanoTime() + budgetNanos / 2; System.nanoTime() - end < 0; ) {
      climb(brief);
    }
  }

  /** Returns the time that went into building tables. */
  private long climb(List<Puzzle> ladder) {
    long building = 0;
    for (Puzzle rung : ladder) {
      Attempt attempt = timer.rehearse(rung, 2 * SLOW_DRILL_NANOS);
      building += Math.max(0, attempt.metrics().nanos(Metric.PREPARE_SECONDS) - TABLE_NANOS);
      if (!attempt.isAnswered()
          || attempt.metrics().nanos(Metric.SEARCH_SECONDS) > SLOW_DRILL_NANOS) {
        break;
      }
    }
    return building;
  }

  /** Returns whether that took fresh classes. */
  private boolean forget() {
    seen.clear();
    Models.forget();
    if (large) {
      solver.replace(null);
      System.gc();
    }
    renew();
    boolean reloads = source.haveClassesLearnt();
    if (reloads) {
      source.reloadClasses();
      renew();
      source.markInnocent();
    }
    return reloads;
  }

  private void renew() {
    solver.replace(null);

    solver.replace(source.create());
    getReady();
  }

  /** Has it prepare for every table, which the timed runs must not be charged for again. */
  private long getReady() {
    long nanos = 0;
    for (Puzzle crossing : crossings) {
      Attempt attempt = timer.rehearse(crossing, Long.MAX_VALUE);
      Metrics cost = attempt.metrics();
      // A limit may be too tight for a cold JVM, which is no failure.
      if (attempt.status() == Status.ERROR
          || (!attempt.isAnswered()
              && cost.nanos(Metric.SEARCH_SECONDS) > MeasuringSession.COLD_NANOS)) {
        return -1;
      }
      nanos +=
          nanos == 0 || cost.nanos(Metric.SEARCH_SECONDS) > TRIVIAL_NANOS
              ? cost.wallNanos()
              : cost.nanos(Metric.PREPARE_SECONDS);
    }
    return nanos;
  }
}
