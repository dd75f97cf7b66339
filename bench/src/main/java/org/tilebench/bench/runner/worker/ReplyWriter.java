package org.tilebench.bench.runner.worker;

import java.io.BufferedOutputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import org.tilebench.api.Improvement;
import org.tilebench.api.internal.result.Attempt;
import org.tilebench.api.internal.result.Readings;
import org.tilebench.bench.support.Printable;

/**
 * A worker's replies. Attempts are buffered while they come fast, and what a timed search gives is
 * held back unwritten until the next reply or {@link #release}. The rest goes at once.
 */
final class ReplyWriter {
  private static final long FLUSH_NANOS = 2_000_000;
  private static final long PROGRESS_NANOS = 50_000_000;
  private static final int MAX_NOTES = 100;

  /** The body of a reply. */
  interface Body {
    void write(DataOutput out) throws IOException;
  }

  private record Message(WorkerProtocol.Reply reply, Body body) {}

  private final DataOutputStream out;
  private final Set<String> notes = new HashSet<>();
  private long lastFlush = System.nanoTime();
  private long lastProgress = lastFlush - PROGRESS_NANOS;
  private boolean unfinished;
  private final Queue<Message> held = new ArrayDeque<>();
  private boolean timed;

  ReplyWriter(OutputStream socket) {
    out = new DataOutputStream(new BufferedOutputStream(socket, WorkerProtocol.BUFFER_BYTES));
  }

  /** Says whether searches are timed, and so must not wait for a write. */
  synchronized void setTimed(boolean isTimed) {
    timed = isTimed;
  }

  synchronized void send(WorkerProtocol.Reply reply, Body body) {
    held.add(new Message(reply, body));
    release();
  }

  /** Sends all that is held. */
  synchronized void release() {
    write(true);
  }

  private void write(boolean flush) {
    boolean interrupted = Thread.interrupted(); // The flag would close the socket.
    try {
      for (Message next = held.poll(); next != null; next = held.poll()) {
        out.writeByte(next.reply().ordinal());
        next.body().write(out);
      }
      if (flush) {
        out.flush();
        lastFlush = System.nanoTime();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  void send(WorkerProtocol.Reply reply, String text) {
    send(reply, body -> WorkerProtocol.writeText(body, text));
  }

  synchronized void send(Attempt attempt) {
    Readings readings = attempt.readings();
    held.add(
        readings == null
            ? new Message(
                WorkerProtocol.Reply.ATTEMPT, body -> ResultCodec.writeAttempt(body, attempt))
            : new Message(
                WorkerProtocol.Reply.READINGS, body -> ResultCodec.writeReadings(body, readings)));
    if (!timed) {
      write(System.nanoTime() - lastFlush > FLUSH_NANOS);
    }
  }

  /** An untimed one goes at once, since the search may end by the worker's death. */
  synchronized void improved(Improvement better) {
    held.add(
        new Message(
            WorkerProtocol.Reply.IMPROVED, body -> ResultCodec.writeImprovement(body, better)));
    if (!timed) {
      release();
    }
  }

  void searching(int lowerBound, long generated, double seconds, double done, double secondsLeft) {
    send(
        WorkerProtocol.Reply.SEARCHING,
        body -> {
          body.writeInt(lowerBound);
          body.writeLong(generated);
          body.writeDouble(seconds);
          body.writeDouble(done);
          body.writeDouble(secondsLeft);
        });
  }

  synchronized void progress(String task, double fraction) {
    long now = System.nanoTime();
    if (now - lastProgress >= PROGRESS_NANOS || (fraction >= 1 && unfinished)) {
      unfinished = fraction < 1;
      lastProgress = now;
      send(
          WorkerProtocol.Reply.PROGRESS,
          body -> {
            WorkerProtocol.writeText(body, Printable.line(task));
            body.writeDouble(fraction);
          });
    }
  }

  synchronized void note(String message) {
    if (notes.size() < MAX_NOTES && notes.add(message)) {
      send(WorkerProtocol.Reply.NOTE, Printable.line(message));
    }
  }
}
