package org.tilebench.bench.solve;

import java.util.ServiceLoader;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.search.EightPuzzleTable;
import org.tilebench.bench.boards.format.CaseReader;
import org.tilebench.bench.boards.format.JudgeInput;
import org.tilebench.bench.boards.instance.Letters;
import org.tilebench.bench.support.Failure;
import org.tilebench.bench.support.StandardOutput;

/**
 * Answers a judge's 8-puzzles from the table, with no clock and no record. One thread reads while
 * another looks up and writes.
 */
public final class TabledCases {
  private static final int BATCH = 1024;

  private static final class Cases {
    final long[] starts = new long[BATCH];
    final long[] goals = new long[BATCH];
    int count;
  }

  /** An empty batch is the last. */
  private final BlockingQueue<Cases> read = new ArrayBlockingQueue<>(64);

  private volatile @Nullable Throwable fault;

  private TabledCases() {}

  /** Bad input throws, once the cases before it are answered. */
  public static void answer(JudgeInput input, StandardOutput out) {
    TabledCases run = new TabledCases();
    run.new Reading(input).start();
    try {
      run.write(new JudgeFormat(input.judge(), Letters.BLANK), out);
    } catch (StandardOutput.Closed e) {
      return;
    } catch (InterruptedException e) {
      throw Failure.interrupted();
    }
    Throwable fault = run.fault;
    if (fault != null) {
      throw fault instanceof RuntimeException e ? e : new IllegalStateException(fault);
    }
  }

  private void write(JudgeFormat format, StandardOutput out) throws InterruptedException {
    EightPuzzleTable table = ServiceLoader.load(EightPuzzleTable.class).findFirst().orElseThrow();
    Utf8Buffer text = new Utf8Buffer(BATCH * Long.SIZE);
    long[] paths = new long[BATCH];
    long answered = 0;
    for (Cases cases = read.take(); cases.count > 0; cases = read.take()) {
      table.lookUp(cases.starts, cases.goals, paths, cases.count);
      format.appendAll(answered + 1, paths, cases.count, text);
      answered += cases.count;
      text.drainTo(out);
    }
  }

  private final class Reading extends Thread {
    private final JudgeInput input;
    private Cases gathered = new Cases();

    Reading(JudgeInput input) {
      this.input = input;
      setDaemon(true);
    }

    @Override
    public void run() {
      try (CaseReader reader = input.open()) {
        reader.beforeWaiting(
            new Runnable() {
              @Override
              public void run() {
                handOver();
              }
            });
        while (gather(reader)) {
          handOver();
        }
      } catch (RuntimeException | Error e) {
        fault = e;
      }
      handOver();
      put(gathered);
    }

    /** Returns false at the end of the input. */
    private boolean gather(CaseReader reader) {
      while (gathered.count < BATCH && reader.advance()) {
        gathered.starts[gathered.count] = reader.start();
        gathered.goals[gathered.count++] = reader.goal();
      }
      return gathered.count == BATCH;
    }

    private void handOver() {
      if (gathered.count > 0) {
        put(gathered);
        gathered = new Cases();
      }
    }

    private void put(Cases cases) {
      try {
        read.put(cases);
      } catch (InterruptedException e) {
        throw new IllegalStateException("nothing interrupts this thread", e);
      }
    }
  }
}
