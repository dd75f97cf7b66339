package org.tilebench.bench.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A started process. Its streams are files, so it never blocks on a full pipe. */
public final class Running implements AutoCloseable {
  private static final long POLL_NANOS = 10_000_000;

  private final Path in = Files.createTempFile("tilebench", ".in");
  private final Path out = Files.createTempFile("tilebench", ".out");
  private final Path err = Files.createTempFile("tilebench", ".err");
  private final Duration timeout;
  private final Process process;

  Running(ProcessBuilder builder, byte[] stdin, Duration timeout) throws IOException {
    this.timeout = timeout;
    builder.redirectInput(Files.write(in, stdin).toFile());
    process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
  }

  public Process process() {
    return process;
  }

  /** Returns the output so far. */
  public String stdout() {
    return read(out);
  }

  public String stderr() {
    return read(err);
  }

  /** Sends a signal such as {@code INT}, {@code TERM} or {@code KILL} to this process alone. */
  public Running signal(String name) {
    Tilebench.program("sh", "-c", "kill -s \"$0\" \"$1\"", name, process.pid()).run();
    return this;
  }

  /** Waits until a condition holds. Fails the test if the process ends or the time is up first. */
  public Running until(BooleanSupplier condition) {
    long deadline = System.nanoTime() + timeout.toNanos();
    for (boolean alive = true; !condition.getAsBoolean(); alive = process.isAlive()) {
      if (!alive || System.nanoTime() > deadline) {
        String why = alive ? "still waiting after " + timeout : "the process ended too early";
        throw new AssertionError(why + "\n--- stdout\n" + stdout() + "\n--- stderr\n" + stderr());
      }
      LockSupport.parkNanos(POLL_NANOS);
    }
    return this;
  }

  /** Waits for the end. */
  public Result await() {
    until(() -> !process.isAlive());
    return new Result(process.exitValue(), stdout(), stderr());
  }

  @Override
  public void close() {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
    List.of(in, out, err).forEach(file -> file.toFile().delete());
  }

  private static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
