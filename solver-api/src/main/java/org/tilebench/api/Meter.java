package org.tilebench.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The context of one attempt: it keeps the clock and the counters, and enforces the limits. */
final class Meter implements SearchContext {
  static final long UNLIMITED = Long.MAX_VALUE;
  private static final long REPORT_NANOS = 250_000_000;
  private static final int MAX_BINS_PER_MOVE = 256;
  private static final double BLEAK_SECONDS = 86_400;

  /** A solver may try weak searches first, whose pace says nothing. */
  private static final double TELLING_SECONDS = 3;

  private static final int MAX_NOTES = 100;

  /** What few searches have, made on first use because trivial searches come by the million. */
  static final class Extras {
    final List<Improvement> improvements = new ArrayList<>();
    final List<String> notes = new ArrayList<>();
    final SortedMap<String, Long> counters = new TreeMap<>();
    final SortedMap<Long, Long> byF = new TreeMap<>();
    final SortedMap<Long, Long> byG = new TreeMap<>();
  }

  private final Runner runner;
  private final Puzzle puzzle;
  private final Costs costs;
  private final long puzzlesLeft;

  /** Under fine-grained costs nearly every node has an f and a g of its own. */
  private final int binWidth;

  private long expanded;
  private long generated;
  private long bytes;
  private int lowerBound;
  private boolean searching;

  private long phaseStart;
  private long prepareNanos;
  private long searchNanos;
  private long nextReport = REPORT_NANOS;
  private @Nullable Prospects prospects;
  private @Nullable Extras extras;
  private @Nullable Improvement best;

  /** Starts the clock, in the preparation phase. */
  Meter(Runner runner, Puzzle puzzle, Costs costs, long puzzlesLeft) {
    this.runner = runner;
    this.puzzle = puzzle;
    this.costs = costs;
    this.puzzlesLeft = puzzlesLeft;
    binWidth = 1 + (costs.max() - 1) / MAX_BINS_PER_MOVE;
    phaseStart = System.nanoTime();
  }

  /** Books the time so far to the current phase, and starts the next. */
  void enterPhase(boolean search) {
    long now = System.nanoTime();
    if (searching) {
      searchNanos += now - phaseStart;
    } else {
      prepareNanos += now - phaseStart;
    }
    phaseStart = now;
    searching = search;
  }

  private long elapsed() {
    return searching ? searchNanos + System.nanoTime() - phaseStart : searchNanos;
  }

  /** Throws if a search that has taken so long is past its time or its nodes. */
  void checkLimits(long elapsed) {
    if (expanded > runner.limitNodes) {
      throw new SearchAbortedException(
          Reason.NODE_LIMIT, "no answer within " + runner.limitNodes + " expansions");
    }
    if (elapsed > runner.limitNanos) {
      throw new SearchAbortedException(
          Reason.TIME_LIMIT, "no answer within " + runner.limitNanos / 1e9 + " s");
    }
  }

  void checkStop() {
    if (runner.stopped) {
      throw new SearchAbortedException(Reason.INTERRUPTED, "the search was interrupted");
    }
  }

  @Override
  public synchronized void count(long moreExpanded, long moreGenerated) {
    expanded += moreExpanded;
    generated += moreGenerated;
    long elapsed = elapsed();
    checkLimits(elapsed);
    checkStop();
    if (searching && elapsed >= nextReport) {
      nextReport = elapsed + REPORT_NANOS;
      reportProgress(elapsed / 1e9);
    }
  }

  private void reportProgress(double seconds) {
    Prospects known = prospects();
    double pace = seconds / (double) generated;
    double left = pace * known.nodesLeft(best == null ? 0 : (double) best.cost(), generated);
    // A monitor counts moves, and none costs more than the dearest.
    runner.monitor.searching(lowerBound / costs.max(), generated, seconds, known.done(), left);
    double cost = best == null ? Prospects.likelyCost(puzzle, costs) : (double) best.cost();
    if (pace * known.nodesSoFar(generated) > TELLING_SECONDS
        && pace * known.nodesLeft(cost / runner.factor(), generated) > BLEAK_SECONDS) {
      runner.warnOfDays(best != null);
    }
  }

  private Prospects prospects() {
    if (prospects == null) {
      prospects = new Prospects();
    }
    return prospects;
  }

  @Override
  public synchronized void improved(CharSequence path) {
    checkLimits(elapsed());
    keepIfBetter(path);
  }

  /** Takes the path that an anytime solver returned as its last improvement. */
  synchronized void returned(Answer answer) {
    if (best != null && answer.hasPath()) {
      keepIfBetter(answer.moves());
    }
  }

  private void keepIfBetter(CharSequence path) {
    long cost;
    try {
      cost = costs.of(puzzle.start(), path);
    } catch (IllegalArgumentException e) {
      cost = 0; // Kept, so that whoever verifies the paths sees it.
    }
    if (best == null || cost < best.cost()) {
      best = new Improvement(path.toString(), cost, lowerBound, elapsed(), expanded, generated);
      extras().improvements.add(best);
      runner.monitor.improved(best);
    }
  }

  @Override
  public synchronized void reserve(long moreBytes) {
    if (searching && moreBytes > runner.limitBytes - Math.max(0, bytes)) {
      throw new SearchAbortedException(
          Reason.MEMORY_LIMIT, "the search needs more than " + (runner.limitBytes >> 20) + " MB");
    }
    bytes += searching ? moreBytes : 0;
  }

  @Override
  public synchronized void lowerBound(int length) {
    lowerBound = Math.max(lowerBound, length);
    if (generated >= Prospects.FEWEST_NODES) {
      prospects().bounded(length, generated);
    }
  }

  @Override
  public synchronized void iterated(double share) {
    prospects().iterated(share);
  }

  @Override
  public <T> T preparing(Supplier<T> work) {
    if (!searching) {
      return work.get();
    }
    enterPhase(false);
    runner.monitor.preparing(true);
    try {
      return work.get();
    } finally {
      runner.monitor.preparing(false);
      enterPhase(true);
    }
  }

  @Override
  public void progress(String task, double fraction) {
    checkStop();
    runner.monitor.progress(task, fraction);
  }

  @Override
  public synchronized void note(String message) {
    if (extras().notes.size() < MAX_NOTES) {
      extras().notes.add(message);
    }
    runner.monitor.note(message);
  }

  @Override
  public long puzzlesLeft() {
    return puzzlesLeft;
  }

  @Override
  public Costs costs() {
    return costs;
  }

  @Override
  public synchronized long nanosLeft() {
    if (runner.stopped) {
      return 0;
    }
    return runner.limitNanos == UNLIMITED ? UNLIMITED : Math.max(0, runner.limitNanos - elapsed());
  }

  @Override
  public synchronized long bytesLeft() {
    return Math.min(runner.limitBytes, SearchContext.super.bytesLeft()) - Math.max(0, bytes);
  }

  @Override
  public synchronized long expansionsLeft() {
    return runner.limitNodes == UNLIMITED ? UNLIMITED : Math.max(0, runner.limitNodes - expanded);
  }

  @Override
  public synchronized void counter(String name, long more) {
    add(extras().counters, name, more);
  }

  @Override
  public boolean recordsExpansions() {
    return runner.recordsExpansions;
  }

  @Override
  public synchronized void expansions(long f, long g, long count) {
    if (runner.recordsExpansions) {
      add(extras().byF, f - f % binWidth, count);
      add(extras().byG, g - g % binWidth, count);
    }
  }

  private static <K> void add(Map<K, Long> counts, K key, long more) {
    counts.put(key, counts.getOrDefault(key, 0L) + more);
  }

  private Extras extras() {
    if (extras == null) {
      extras = new Extras();
    }
    return extras;
  }

  synchronized @Nullable Improvement best() {
    return best;
  }

  long searchNanos() {
    return searchNanos;
  }

  synchronized Outcome soFar() {
    Extras copy = new Extras();
    if (extras != null) {
      copy.improvements.addAll(extras.improvements);
      copy.notes.addAll(extras.notes);
      copy.counters.putAll(extras.counters);
    }
    Outcome.Totals totals =
        new Outcome.Totals(expanded, generated, prepareNanos, elapsed(), lowerBound);
    return new Outcome(null, Reason.INTERRUPTED, "the search is still running", totals, copy);
  }

  /** Ends the attempt. What a stray thread reports later does not reach the outcome. */
  synchronized Outcome outcome(@Nullable Answer answer, @Nullable Reason reason, String message) {
    Outcome.Totals totals =
        new Outcome.Totals(expanded, generated, prepareNanos, searchNanos, lowerBound);
    Outcome outcome = new Outcome(answer, reason, message, totals, extras);
    extras = null;
    return outcome;
  }
}
