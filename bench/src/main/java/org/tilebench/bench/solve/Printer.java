package org.tilebench.bench.solve;

import java.util.HashMap;
import java.util.Map;
import org.tilebench.bench.support.ConsoleMonitor;
import org.tilebench.bench.support.Failure;
import org.tilebench.bench.support.Printable;
import org.tilebench.bench.support.StandardOutput;

/** Prints batches in input order, whichever order they finish in. Thread-safe. */
final class Printer {
  /** Jobs that are this far ahead of a slow board wait for it, so memory stays bounded. */
  private static final int MAX_WAITING_BOARDS = 16_384;

  private static final int REMARKS_OF_A_KIND = 5;

  private final StandardOutput out;
  private final ConsoleMonitor monitor;
  private final Map<Long, Batch> waiting = new HashMap<>();
  private final long[] remarks = new long[Remark.Kind.values().length];
  private long printed;

  Printer(StandardOutput out, ConsoleMonitor monitor) {
    this.out = out;
    this.monitor = monitor;
  }

  /** Takes a finished batch. */
  synchronized void finish(Batch batch, long expected) {
    try {
      while (batch.offset - printed > MAX_WAITING_BOARDS) {
        wait();
      }
    } catch (InterruptedException e) {
      throw Failure.interrupted();
    }
    waiting.put(batch.offset, batch);
    for (Batch next = waiting.remove(printed); next != null; next = waiting.remove(printed)) {
      printIfDue(next);
      printed = next.end();
    }
    if (expected > 1 && ConsoleMonitor.isTerminal()) {
      monitor.progress("solving " + expected + " boards", (double) printed / expected);
    }
    notifyAll();
  }

  /** Prints what a batch holds so far, unless an earlier one is unfinished. */
  synchronized void printIfDue(Batch batch) {
    if (batch.offset != printed) {
      return;
    }
    monitor.clear();
    batch.text.drainTo(out);
    for (Remark remark : batch.remarks) {
      if (remarks[remark.kind().ordinal()]++ < REMARKS_OF_A_KIND) {
        monitor.note("board " + Printable.line(remark.id()) + ": " + remark.message());
      }
    }
    batch.remarks.clear();
  }

  /** Counts up the remarks that were too many to print, and returns the exit code. */
  synchronized int sumUp() {
    monitor.clear();
    for (Remark.Kind kind : Remark.Kind.values()) {
      if (remarks[kind.ordinal()] > REMARKS_OF_A_KIND) {
        monitor.note(
            "in all, " + remarks[kind.ordinal()] + " of " + printed + " boards " + kind.summary);
      }
    }
    if (remarks[Remark.Kind.WRONG.ordinal()] > 0) {
      return Failure.WRONG_ANSWER;
    }
    return remarks[Remark.Kind.UNANSWERED.ordinal()] > 0 ? Failure.LIMIT_OR_ENVIRONMENT : 0;
  }
}
