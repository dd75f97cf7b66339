package org.tilebench.bench.verify.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Reason;
import org.tilebench.api.Status;
import org.tilebench.api.internal.result.Attempt;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.runner.contestant.Batching;
import org.tilebench.bench.runner.contestant.Contestant;
import org.tilebench.bench.runner.contestant.Quantities;
import org.tilebench.bench.runner.contestant.Session;
import org.tilebench.bench.support.Failure;
import org.tilebench.bench.support.ParallelJobs;
import org.tilebench.bench.support.Printable;

/** Takes one contestant through the cases, in several lanes with a session each. */
final class CaseRunner {
  /** The most earlier cases that are remembered, to reproduce a failure that needs them. */
  private static final int LONGEST_HISTORY = 1 << 16;

  /** A forecast rests on at least so much work. */
  private static final Duration LEAST_EVIDENCE = Duration.ofSeconds(5);

  /** Hears of every case once, from any lane's thread. */
  interface Observer {
    /** The history gives the indexes of the cases that the same session had just before. */
    void attempted(int index, Instance instance, Attempt attempt, Supplier<int[]> history);

    default void skipped(Instance instance) {}

    /** The contestant does not take the case, so it was not sent. */
    default void declined() {}

    /** Looks at an attempt without counting it. */
    default boolean isWrong(Puzzle puzzle, Attempt attempt) {
      return false;
    }
  }

  private final Contestant contestant;
  private final RelabelledCases cases;
  private final CheckSettings settings;
  private final Observer observer;
  private final int lanes;
  private final Batching batching;
  private final Pace pace = new Pace();

  /** When the first cases were settled: what came before was starting. */
  private volatile long start;

  private final AtomicBoolean warned = new AtomicBoolean();
  private final CaseProgress progress;
  private final GiveUpPolicy giveUp;
  private final String name;
  private int dealt;

  CaseRunner(
      Contestant contestant, RelabelledCases cases, CheckSettings settings, Observer observer) {
    this.contestant = contestant;
    batching = contestant.batching();
    this.cases = cases;
    this.settings = settings.withOwnClock();
    this.observer = observer;
    lanes = Math.min(settings.jobs(), Math.max(1, cases.size()));
    progress = new CaseProgress(cases.order(), cases.size());
    giveUp = GiveUpPolicy.forChecking(settings.keepGoing());
    name = Printable.line(contestant.name());
  }

  /** Runs to the end, or until the budget is spent. */
  void run() {
    try (Deadline deadline = new Deadline(settings.budget(), settings::clock)) {
      ParallelJobs.run(lanes, () -> deadline.run(() -> new Lane(deadline).run()));
      if (deadline.hasPassed()) {
        stop("its " + Quantities.format(settings.budget().orElseThrow()) + " in all were spent");
      }
    } finally {
      settings.monitor().progress("checking " + name, 1);
    }
  }

  /** Counts the cases that are left as skipped. Attempts that come later are not heard. */
  void stop(String why) {
    progress.close(
        why,
        index -> {
          Instance instance = cases.asWritten(index);
          if (contestant.accepts(instance)) {
            observer.skipped(instance);
          } else {
            observer.declined();
          }
        });
  }

  Coverage coverage() {
    return progress.coverage(giveUp.reason());
  }

  /** Returns the next chunk's positions. */
  private synchronized IntStream deal(Deadline deadline) {
    int size = batching.chunk(cases.size() - dealt, cases.size(), lanes);
    // A file that fits one run stays one run: it may be saved to show what leaks between cases.
    if (batching.answersAtOnce()
        && (settings.fromSuite() || cases.size() - 1 > batching.company())) {
      size = Math.min(size, pace.next(deadline.nanosLeft()));
    }
    dealt += size;
    return IntStream.range(dealt - size, dealt);
  }

  private void settle(int index, CaseProgress.Fate fate) {
    int done = progress.book(index, fate);
    if (done <= lanes) {
      start = settings.clock();
    }
    if (done % (1 + cases.size() / 20_000) == 0) {
      settings.monitor().progress("checking " + name, (double) done / cases.size());
    }
  }

  /** Tells the user once if the rest will take over a minute. */
  private void forecast() {
    long working = settings.clock() - start - pace.startUpNanos();
    int left = progress.left();
    if (cases.size() - left <= lanes || working < LEAST_EVIDENCE.toNanos()) {
      return;
    }
    long minutes = Duration.ofNanos(working / (cases.size() - left) * left).toMinutes();
    if (minutes > 0 && !warned.getAndSet(true)) {
      String advice =
          settings.budget().isPresent()
              ? "the check ends sooner if its budget does"
              : "Ctrl-C prints what is known, and --budget 1m bounds the check";
      settings
          .monitor()
          .note(
              String.format(
                  Locale.ROOT,
                  "at its pace so far, %s needs %,d min or more for the remaining %,d cases; %s",
                  name,
                  minutes,
                  left,
                  advice));
    }
  }

  private record Pending(int index, Instance instance) {}

  private final class Lane {
    private final Deadline deadline;
    private final int[] history = new int[Math.min(LONGEST_HISTORY, cases.size() + 1)];
    private final Supplier<int[]> recall = this::recall;
    private int heard;
    private int position;
    private boolean timedOut;

    Lane(Deadline deadline) {
      this.deadline = deadline;
    }

    void run() {
      try (Session session = settings.open(contestant)) {
        session.expect(cases.size() / lanes);
        session.doubt(observer::isWrong);
        for (int[] chunk = next(); chunk.length > 0; chunk = next()) {
          List<Pending> pending = withoutSkipped(accepted(chunk));
          while (!pending.isEmpty()) {
            pending = withoutSkipped(send(session, pending));
          }
        }
      }
    }

    private int[] next() {
      return deadline.hasPassed()
          ? new int[0]
          : deal(deadline).map(cases.order()::indexAt).toArray();
    }

    private List<Pending> accepted(int[] chunk) {
      List<Pending> pending = new ArrayList<>();
      for (int index : chunk) {
        Instance instance = cases.get(index);
        if (contestant.accepts(instance)) {
          pending.add(new Pending(index, instance));
        } else if (progress.claim(index)) {
          observer.declined();
          settle(index, CaseProgress.Fate.DECLINED);
        }
      }
      return pending;
    }

    private List<Pending> withoutSkipped(List<Pending> pending) {
      List<Pending> kept = new ArrayList<>(pending.size());
      for (Pending next : pending) {
        if (!skips(next)) {
          kept.add(next);
        } else if (progress.claim(next.index())) {
          observer.skipped(next.instance());
          settle(next.index(), CaseProgress.Fate.SKIPPED);
        }
      }
      return kept;
    }

    /** Returns what is left when the next case turns out to be one to skip. */
    private List<Pending> send(Session session, List<Pending> pending) {
      position = 0;
      timedOut = false;
      long begun = settings.clock();
      session.solve(
          pending.stream().map(next -> next.instance().puzzle()).toList(),
          attempt -> {
            hear(pending.get(position++), attempt);
            return position == pending.size() || !skips(pending.get(position));
          });
      // A hang says nothing of the other cases' pace.
      if (batching.answersAtOnce() && !timedOut && position > 0) {
        pace.book(position, settings.clock() - begun);
        forecast();
      }
      return pending.subList(position, pending.size());
    }

    private boolean skips(Pending next) {
      return giveUp.skips(next.index(), next.instance().puzzle());
    }

    private void hear(Pending done, Attempt attempt) {
      // What an interrupt did to an attempt is not the contestant's doing.
      if (Thread.currentThread().isInterrupted()
          || deadline.hasPassed()
          || Reason.INTERRUPTED.equals(attempt.reason())
          || !progress.claim(done.index())) {
        throw Failure.environment("interrupted");
      }
      observer.attempted(done.index(), done.instance(), attempt, recall);
      giveUp.note(done.index(), done.instance().puzzle(), attempt);
      history[heard++ % history.length] = done.index();
      if (attempt.fatal()) {
        heard = 0;
      }
      settle(done.index(), CaseProgress.Fate.TRIED);
      timedOut |= attempt.status() == Status.TIMEOUT;
      if (!batching.answersAtOnce() && heard > 1) {
        forecast();
      }
    }

    private int[] recall() {
      return IntStream.range(Math.max(0, heard - history.length), heard)
          .map(i -> history[i % history.length])
          .toArray();
    }
  }
}
