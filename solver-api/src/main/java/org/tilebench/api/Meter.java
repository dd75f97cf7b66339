package org.tilebench.api;

import java.util.function.Supplier;

/** The context of one attempt: it keeps the clock and the counters, and enforces the limits. */
final class Meter implements SearchContext {
  static final long UNLIMITED = Long.MAX_VALUE;
  private static final long REPORT_NANOS = 250_000_000;

  private final long limitNanos;
  private final long limitBytes;
  private final Monitor monitor;
  private final long puzzlesLeft;

  private long expanded;
  private long generated;
  private long bytes;
  private int lowerBound;
  private boolean searching;
  private long phaseStart;
  private long prepareNanos;
  private long searchNanos;
  private long nextReport = REPORT_NANOS;

  /** Starts the clock, in the preparation phase. */
  Meter(long limitNanos, long limitBytes, Monitor monitor, long puzzlesLeft) {
    this.limitNanos = limitNanos;
    this.limitBytes = limitBytes;
    this.monitor = monitor;
    this.puzzlesLeft = puzzlesLeft;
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

  @Override
  public synchronized void count(long moreExpanded, long moreGenerated) {
    expanded += moreExpanded;
    generated += moreGenerated;
    if (!searching) {
      return;
    }
    long elapsed = searchNanos + System.nanoTime() - phaseStart;
    if (elapsed > limitNanos) {
      throw timeout();
    }
    if (elapsed >= nextReport) {
      nextReport = elapsed + REPORT_NANOS;
      monitor.searching(lowerBound, generated, elapsed / 1e9);
    }
  }

  SearchAbortedException timeout() {
    return new SearchAbortedException(
        Status.TIMEOUT, "no answer within " + limitNanos / 1e9 + " s");
  }

  @Override
  public synchronized void reserve(long moreBytes) {
    if (searching && moreBytes > limitBytes - Math.max(0, bytes)) {
      throw new SearchAbortedException(
          Status.MEMOUT, "the search needs more than " + (limitBytes >> 20) + " MB");
    }
    bytes += searching ? moreBytes : 0;
  }

  @Override
  public synchronized void lowerBound(int length) {
    lowerBound = Math.max(lowerBound, length);
  }

  @Override
  public <T> T preparing(Supplier<T> work) {
    if (!searching) {
      return work.get();
    }
    enterPhase(false);
    monitor.preparing(true);
    try {
      return work.get();
    } finally {
      monitor.preparing(false);
      enterPhase(true);
    }
  }

  @Override
  public void progress(String task, double fraction) {
    monitor.progress(task, fraction);
  }

  @Override
  public void note(String message) {
    monitor.note(message);
  }

  @Override
  public long puzzlesLeft() {
    return puzzlesLeft;
  }

  long expanded() {
    return expanded;
  }

  long generated() {
    return generated;
  }

  long prepareNanos() {
    return prepareNanos;
  }

  long searchNanos() {
    return searchNanos;
  }
}
