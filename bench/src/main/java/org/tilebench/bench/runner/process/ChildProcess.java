package org.tilebench.bench.runner.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.tilebench.bench.support.Failure;

/** A process that ends, with all that it started, when it is closed or this JVM ends. */
public final class ChildProcess implements AutoCloseable {
  private static final int SIGNALLED = 128;
  private static final int SIGINT = 2;
  private static final int SIGKILL = 9;
  private static final int SIGTERM = 15;
  private static final Map<Integer, String> SIGNALS =
      Map.of(
          4, "illegal instruction",
          6, "abort",
          8, "arithmetic error",
          9, "killed",
          11, "segmentation fault",
          15, "terminated",
          25, "it wrote too large a file");

  private final Process process;
  private final OutputTail tail;
  private final Usage usage;
  private final Optional<Path> room;
  private final boolean graded;
  private final long earlierOomKills;
  private boolean waitedForShutdown;

  /** Starts a command that tilebench trusts. */
  public ChildProcess(ProcessBuilder builder) {
    this(builder, Sandbox.NONE, Access.NOTHING, false);
  }

  /**
   * Starts it. The end of its stderr is kept, with its stdout if the builder merges the two.
   *
   * @param showsOutput whether all of that output is passed on to stderr
   */
  public ChildProcess(ProcessBuilder builder, Sandbox sandbox, Access access, boolean showsOutput) {
    graded = sandbox.isGraded();
    earlierOomKills = graded ? ResidentMemory.oomKills() : 0;
    try {
      room = sandbox.enclose(builder.command(new ArrayList<>(builder.command())), access);
      process = ProcessCleanup.spawn(builder);
    } catch (IOException e) {
      throw Failure.environment("cannot start a process: " + e.getMessage());
    }
    usage = new Usage(process, sandbox);
    boolean merged = builder.redirectErrorStream();
    tail =
        new OutputTail(merged ? process.getInputStream() : process.getErrorStream(), showsOutput);
  }

  public static boolean isUnix() {
    return ProcessCleanup.UNIX;
  }

  /** If this JVM is ending, gives its other shutdown hooks a moment to begin. */
  public static void yieldToShutdown() {
    if (ProcessCleanup.isShuttingDown()) {
      LockSupport.parkNanos(200_000_000);
    }
  }

  public OutputStream stdin() {
    return process.getOutputStream();
  }

  public InputStream stdout() {
    return process.getInputStream();
  }

  /** Waits for the process to end, and returns whether it has. */
  public boolean awaitExit(long millis) {
    try {
      return process.waitFor(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      throw Failure.interrupted();
    }
  }

  /** Returns the exit code of a process that has ended. */
  public int exitCode() {
    int code = process.exitValue();
    if (!waitedForShutdown && (code == SIGNALLED + SIGINT || code == SIGNALLED + SIGTERM)) {
      waitedForShutdown = true;
      // A scheduler signals every process of a job, and the child may have heard first.
      try {
        Thread.sleep(300);
      } catch (InterruptedException e) {
        throw Failure.interrupted();
      }
    }
    ProcessCleanup.refuseDuringShutdown();
    return code;
  }

  /**
   * Returns whether the machine has ended it. A graded process may send itself any signal, so only
   * the system's OOM killer counts for it.
   */
  public boolean wasKilled() {
    if (process.isAlive()) {
      return false;
    }
    int signal = exitCode() - SIGNALLED;
    return graded
        ? signal == SIGKILL && ResidentMemory.oomKills() > earlierOomKills
        : signal == SIGKILL || signal == SIGTERM;
  }

  /** Says how a process that has ended did so, with its last words. */
  public String describeExit() {
    int code = exitCode();
    String signal = SIGNALS.get(code - SIGNALLED);
    String words = lastWords();
    return "exited with code "
        + code
        + (signal == null ? "" : " (" + signal + ")")
        + (words.isEmpty() ? "" : "; its last output: " + words);
  }

  /** Returns the last lines that the process printed, on one line. */
  public String lastWords() {
    return tail.lastLines();
  }

  /** Returns the last few kilobytes that the process printed. */
  public String lastOutput() {
    return tail.text();
  }

  public Usage usage() {
    return usage;
  }

  @Override
  public void close() {
    ProcessCleanup.end(process);
    try {
      process.waitFor(5, TimeUnit.SECONDS);
      tail.finishShowing();
      process.getOutputStream().close();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (IOException e) {
      // Nobody is left to read what was not written.
    }
    room.ifPresent(Scratch::delete);
  }
}
