package org.tilebench.bench.solve;

import org.jspecify.annotations.Nullable;
import org.tilebench.bench.boards.instance.InstanceCursor;
import org.tilebench.bench.runner.contestant.Session;
import org.tilebench.bench.support.ConsoleMonitor;
import org.tilebench.bench.support.Failure;
import org.tilebench.bench.support.StandardOutput;

/**
 * Runs the jobs. Each takes a batch from the {@link BatchReader}, answers it and hands it to the
 * {@link Printer}, so reading, solving and writing overlap. Lambdas are avoided in this package,
 * because linking them would slow every short run.
 */
public final class Pipeline {
  /**
   * Until then the other cores serve the JIT compiler better, and another job would not earn back
   * the tables that it has to make.
   */
  private static final long NANOS_BEFORE_SHARING = 500_000_000;

  /** Reading is serial, so more would add memory but no speed. */
  private static final int MAX_AUTOMATIC_JOBS = 4;

  private final SolveRequest request;
  private final ConsoleMonitor monitor;
  private final BatchReader reader;
  private final Printer printer;
  private final Interruption interruption = Interruption.watch();
  private int started;
  private int running;
  private @Nullable Throwable fault;

  private Pipeline(
      SolveRequest request, InstanceCursor cursor, StandardOutput out, ConsoleMonitor monitor) {
    this.request = request;
    this.monitor = monitor;
    int fixedBatch = request.contestant().batching().fixedSize();
    reader = new BatchReader(cursor, request.boards().size().orElse(0), fixedBatch);
    printer = new Printer(out, monitor);
  }

  /** Returns the exit code. Bad input throws, once the boards before it are answered. */
  public static int run(SolveRequest request, StandardOutput out, ConsoleMonitor monitor) {
    InstanceCursor cursor = request.boards().open();
    Pipeline pipeline = new Pipeline(request, cursor, out, monitor);
    try {
      pipeline.startJobs(Math.max(1, request.jobs()));
      pipeline.await();
    } catch (StandardOutput.Closed e) {
      return 0;
    } finally {
      pipeline.interruption.close();
      monitor.clear();
    }
    cursor.close(); // Not after a fault, when another job may still be reading.
    int exitCode = pipeline.printer.sumUp();
    pipeline.reader.throwIfInputWasBad();
    return exitCode;
  }

  private synchronized void startJobs(int total) {
    for (; started < total; started++, running++) {
      new JobThread(started).start();
    }
  }

  /** Returns at the first fault, without waiting for searches that nobody will read. */
  private synchronized void await() {
    try {
      while (running > 0 && fault == null) {
        wait();
      }
    } catch (InterruptedException e) {
      throw Failure.interrupted();
    }
    if (fault instanceof OutOfMemoryError) {
      throw Failure.environment("the Java heap is full; use fewer --jobs, or --solver idastar");
    }
    if (fault != null) {
      throw fault instanceof RuntimeException e ? e : new IllegalStateException(fault);
    }
  }

  private synchronized void ended(@Nullable Throwable cause) {
    running--;
    fault = fault == null ? cause : fault;
    notifyAll();
  }

  private final class JobThread extends Thread {
    private final boolean isFirst;

    JobThread(int index) {
      super("solve-" + index);
      isFirst = index == 0;
      setDaemon(true);
    }

    @Override
    public void run() {
      Throwable cause = null;
      try (Session session = request.contestant().open(request.limits(), monitor)) {
        work(new BatchSolver(request, session, reader, printer, interruption));
      } catch (RuntimeException | Error e) {
        cause = e;
      }
      ended(cause);
    }

    private void work(BatchSolver job) {
      boolean automatic = request.jobs() == SolveRequest.AUTOMATIC;
      long begin = System.nanoTime();
      boolean mayShare = automatic && isFirst && request.contestant().isBuiltIn();
      for (Batch batch = reader.next(job); batch != null; batch = reader.next(job)) {
        job.answer(batch);
        if (interruption.happened()) {
          return;
        }
        if (automatic && !reader.isAllSmall()) {
          if (!isFirst) {
            return; // A hard board gets all the memory.
          }
        } else if (mayShare && System.nanoTime() - begin > NANOS_BEFORE_SHARING) {
          mayShare = false;
          startJobs(Math.min(MAX_AUTOMATIC_JOBS, Runtime.getRuntime().availableProcessors()));
        }
      }
    }
  }
}
