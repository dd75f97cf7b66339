package org.tilebench.bench.runner.worker;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.tilebench.api.Improvement;
import org.tilebench.api.Monitor;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Reason;
import org.tilebench.api.internal.result.Attempt;
import org.tilebench.api.internal.result.Metric;
import org.tilebench.api.internal.result.Metrics;
import org.tilebench.bench.runner.contestant.Limits;
import org.tilebench.bench.runner.contestant.OutcomeReader;
import org.tilebench.bench.runner.contestant.SearchSoFar;
import org.tilebench.bench.runner.plugin.PluginIndex;
import org.tilebench.bench.runner.process.ChildProcess;
import org.tilebench.bench.runner.process.Scratch;
import org.tilebench.bench.runner.worker.WorkerProtocol.Reply;
import org.tilebench.bench.runner.worker.WorkerProtocol.Request;
import org.tilebench.bench.support.Failure;
import org.tilebench.bench.support.Printable;

/** One worker JVM, seen from outside. Whatever it throws, it has ended by then. */
final class Worker implements AutoCloseable {
  static final Monitor SILENT = new Monitor() {};

  private static final Duration START_PATIENCE = Duration.ofMinutes(2);
  private static final Duration CONSTRUCTION = Duration.ofSeconds(10);
  private static final Duration NEVER = Duration.ofDays(365);
  private static final Duration MODEL_LOADING = Duration.ofMinutes(2);
  private static final int PREPARATION_FACTOR = 5;
  private static final Reply[] REPLIES = Reply.values();

  private interface Exchange<T> {
    T run() throws IOException;
  }

  private final WorkerProcess process;
  private final SharedStatus status;
  private final Watchdog watchdog;
  private final ChildProcess child;
  private final WorkerSocket link;
  private final DataInputStream in;
  private final DataOutputStream out;
  private final List<Improvement> improvements = new ArrayList<>();
  private SearchSoFar soFar = SearchSoFar.NOTHING;
  private int soFarAttempt;
  private Limits limits;
  private Monitor monitor = SILENT;
  private Optional<Duration> preparationLimit = Optional.empty();

  /** Starts a JVM that has loaded no plug-in yet, so a failure is the environment's. */
  Worker(PluginIndex index, Limits limits, List<String> flags, Map<String, String> environment) {
    this.limits = limits;
    process = new WorkerProcess(index, limits, Scratch.newFolder("-w"));
    status = SharedStatus.create(process.status());
    try (ServerSocketChannel server = WorkerSocket.listen(process.socket())) {
      child = process.start(flags, environment);
      watchdog = new Watchdog(status, child.usage()::isStopped);
      if (process.sandbox().isGraded()) {
        watchdog.chargeBy(child.usage()::chargedNanos);
      }
      SocketChannel socket = WorkerSocket.accept(server, child, START_PATIENCE);
      if (socket == null) {
        child.close();
        throw Failure.environment("a worker JVM did not start: it " + child.describeExit());
      }
      link = new WorkerSocket(socket, watchdog);
    } catch (IOException e) {
      throw Failure.environment("cannot start a worker JVM: " + e);
    }
    in = new DataInputStream(new BufferedInputStream(link.input(), WorkerProtocol.BUFFER_BYTES));
    out =
        new DataOutputStream(new BufferedOutputStream(link.output(), WorkerProtocol.BUFFER_BYTES));
  }

  /** Returns whether it is as alive, and was started in the same way, as one for these limits. */
  boolean fits(Limits other) {
    return limits.memoryBytes().equals(other.memoryBytes())
        && limits.showsOutput() == other.showsOutput()
        && limits.sandbox().equals(other.sandbox())
        && !child.awaitExit(0);
  }

  /** Constructs the one plug-in of an index, and returns its name. */
  String name(PluginIndex index, Limits newLimits) throws WorkerLost {
    limits = newLimits;
    watchConstruction(index);
    return exchange(
        () -> {
          out.writeByte(Request.NAME.ordinal());
          index.write(out);
          awaitDone();
          return WorkerProtocol.readText(in);
        });
  }

  /**
   * Configures what later calls run. A mistake in the spec throws a {@link Failure}.
   *
   * @param timed whether the solver will have to forget, for which the JVM needs more flags
   */
  Capabilities load(WorkerTask task, Limits newLimits, Monitor newMonitor, boolean timed)
      throws WorkerLost {
    limits = newLimits;
    monitor = newMonitor;
    watchConstruction(task.index());
    watchdog.heedProgress(task.role() != WorkerTask.Role.SUBMISSION);
    preparationLimit =
        limits
            .preparation()
            .or(() -> defaultPreparation(task.index()).filter(any -> task.isForeign()));
    return exchange(
        () -> {
          out.writeByte(Request.LOAD.ordinal());
          task.write(out);
          // Its own clock would count the time in which it waits for a core.
          WorkerProtocol.writeLimits(
              out, process.sandbox().isGraded() ? limits.withTime(NEVER) : limits);
          out.writeBoolean(timed);
          awaitDone();
          Capabilities declared = Capabilities.read(in);
          if (limits.time().isEmpty() && declared.defaultTimeLimit().isPresent()) {
            limits = limits.withTime(declared.defaultTimeLimit().get());
          }
          return declared;
        });
  }

  long warmUp(List<Puzzle> puzzles, long expected, Duration budget) throws WorkerLost {
    return exchange(
        () -> {
          write(Request.WARM_UP, puzzles, expected);
          out.writeLong(budget.toNanos());
          awaitDone();
          return in.readLong();
        });
  }

  boolean remembers(List<Puzzle> puzzles, int depth, long expected) throws WorkerLost {
    return exchange(
        () -> {
          write(Request.REMEMBERS, puzzles, expected);
          out.writeInt(depth);
          awaitDone();
          return in.readBoolean();
        });
  }

  /** Hands over attempts as they come, and returns false as soon as the receiver does. */
  boolean solve(Request request, List<Puzzle> puzzles, long expected, Predicate<Attempt> receiver)
      throws WorkerLost {
    return exchange(
        () -> {
          write(request, puzzles, expected);
          out.flush();
          for (Reply reply = nextReply(); reply != Reply.DONE; reply = nextReply()) {
            if (!receiver.test(
                reply == Reply.ATTEMPT
                    ? ResultCodec.readAttempt(in)
                    : ResultCodec.readReadings(in))) {
              return false;
            }
          }
          return true;
        });
  }

  /** Returns the attempt at the puzzle that cost this worker its life, with all that it told. */
  Attempt rescue(Puzzle puzzle, WorkerLost loss) {
    Attempt lost = loss.attempt();
    if (!improvements.isEmpty()) {
      long latest = improvements.get(improvements.size() - 1).searchNanos();
      lost =
          lost.withMetrics(
              Metrics.NONE.withNanos(
                  Metric.SEARCH_SECONDS, Math.max(latest, watchdog.searchNanos())));
    }
    SearchSoFar told = soFarAttempt == status.attempts() ? soFar : SearchSoFar.NOTHING;
    return new OutcomeReader(limits.costs()).rescue(puzzle, lost, improvements, told);
  }

  /** Ends the request under way, and the worker with it. Any thread may call it. */
  void stop() {
    watchdog.stop();
  }

  /** Returns the position, in the latest request, of the puzzle that was last begun. */
  int position() {
    return status.position();
  }

  @Override
  public void close() {
    child.close();
    Scratch.delete(process.shared());
    try {
      link.close();
    } catch (IOException e) {
      // The other end is dead already.
    }
  }

  private Optional<Duration> defaultPreparation(PluginIndex index) {
    return limits
        .time()
        .map(
            time ->
                Collections.max(List.of(setUpLimit(index), time.multipliedBy(PREPARATION_FACTOR))));
  }

  private void watchConstruction(PluginIndex index) {
    watchdog.watch(
        Optional.empty(),
        Optional.of(limits.preparation().orElse(setUpLimit(index)))
            .filter(any -> !index.plugins().isEmpty()),
        index.hasModel() ? "loading the model" : "its constructor or configure");
  }

  private static Duration setUpLimit(PluginIndex index) {
    return index.hasModel() ? MODEL_LOADING : CONSTRUCTION;
  }

  private void write(Request request, List<Puzzle> puzzles, long expected) throws IOException {
    status.beginAttempt(0);
    watchdog.watch(limits.time(), preparationLimit, "its preparation");
    out.writeByte(request.ordinal());
    out.writeLong(expected);
    WorkerProtocol.writePuzzles(out, puzzles);
  }

  private void awaitDone() throws IOException {
    out.flush();
    Reply reply = nextReply();
    if (reply == Reply.REFUSED) {
      throw Failure.badInput(Printable.lines(WorkerProtocol.readText(in)));
    }
    if (reply == Reply.CRASHED) {
      throw new WorkerLost(Reason.THREW, WorkerProtocol.explained(WorkerProtocol.readText(in)));
    }
  }

  /** Passes events on to the monitor, until a reply comes that is none. */
  private Reply nextReply() throws IOException {
    while (true) {
      Reply reply = REPLIES[in.readByte()];
      switch (reply) {
        case SEARCHING ->
            monitor.searching(
                in.readInt(), in.readLong(), in.readDouble(), in.readDouble(), in.readDouble());
        case PROGRESS -> monitor.progress(WorkerProtocol.readText(in), in.readDouble());
        case NOTE -> monitor.note(WorkerProtocol.readText(in));
        case SO_FAR -> {
          int attempt = in.readInt();
          soFar = ResultCodec.readSoFar(in);
          soFarAttempt = attempt;
        }
        case IMPROVED -> {
          improvements.add(ResultCodec.readImprovement(in));
          monitor.improved(improvements.get(improvements.size() - 1));
        }
        case MACHINE_FAILED ->
            throw Failure.environment(Printable.line(WorkerProtocol.readText(in)));
        default -> {
          improvements.clear();
          return reply;
        }
      }
    }
  }

  private <T> T exchange(Exchange<T> exchange) throws WorkerLost {
    try {
      return exchange.run();
    } catch (WorkerLost | RuntimeException e) {
      close();
      throw e;
    } catch (IOException e) {
      child.awaitExit(2000);
      ChildProcess
          .yieldToShutdown(); // One hook has killed the worker, and another may yet ask to stop.
      watchdog.heedStop();
      boolean killed = child.wasKilled();
      boolean refused = ranOutOfNativeMemory();
      close();
      if (killed || refused) {
        throw Failure.environment(
            (killed
                    ? "a worker JVM was killed from outside"
                    : "the system refused a worker JVM memory")
                + "; if the machine is short of memory, lower --memory-limit or --jobs");
      }
      throw status.isHeapFull()
          ? new WorkerLost(Reason.HEAP_FULL, "the Java heap is full")
          : new WorkerLost(Reason.THREW, "its JVM " + child.describeExit());
    }
  }

  /** HotSpot tells this from other crashes only by the heading of its report. */
  private boolean ranOutOfNativeMemory() {
    try {
      return Files.readString(process.crashReport(), StandardCharsets.ISO_8859_1)
          .contains("# There is insufficient memory for the Java Runtime Environment");
    } catch (IOException e) {
      return false;
    }
  }
}
