package org.tilebench.bench.support;

import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/** Runs the same work on several threads. */
public final class ParallelJobs {
  private ParallelJobs() {}

  /** Waits for them all. The first to throw interrupts the others, and its exception goes on. */
  public static void run(int lanes, Runnable work) {
    ExecutorService threads = Executors.newFixedThreadPool(lanes);
    try {
      CompletionService<Boolean> ended = new ExecutorCompletionService<>(threads);
      List<Future<Boolean>> running =
          Stream.generate(() -> ended.submit(work, true)).limit(lanes).toList();
      for (int lane = 0; lane < running.size(); lane++) {
        ended.take().get();
      }
    } catch (ExecutionException e) {
      if (e.getCause() instanceof OutOfMemoryError) {
        throw Failure.environment("the Java heap is full; try fewer --jobs or fewer boards");
      }
      throw e.getCause() instanceof RuntimeException cause
          ? cause
          : new IllegalStateException(e.getCause());
    } catch (InterruptedException e) {
      throw Failure.interrupted();
    } finally {
      threads.shutdownNow();
    }
  }
}
