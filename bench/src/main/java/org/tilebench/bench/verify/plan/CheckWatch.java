package org.tilebench.bench.verify.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Monitor;
import org.tilebench.bench.support.Failure;
import org.tilebench.bench.support.ShutdownHook;
import org.tilebench.bench.verify.check.Checker;
import org.tilebench.bench.verify.feedback.Finding;
import org.tilebench.bench.verify.feedback.FindingMaker;
import org.tilebench.bench.verify.feedback.Findings;

/**
 * Keeps the user of a long check informed: tells of a failure when it is found, and hands over what
 * is known if the check is interrupted.
 */
final class CheckWatch implements AutoCloseable {
  /** A check that ends sooner than this says nothing twice. */
  private static final long INTERVAL_MILLIS = 1500;

  private final Monitor monitor;
  private final Consumer<Findings> printer;
  private final List<Finding> finished = new ArrayList<>();
  private final Timer timer = new Timer("check watch", true);
  private final ShutdownHook hook;
  private @Nullable Checker checker;
  private @Nullable FindingMaker maker;
  private boolean ended;

  /** The printer gets the findings of a check that does not reach its end. */
  CheckWatch(Monitor monitor, Consumer<Findings> printer) {
    this.monitor = monitor;
    this.printer = printer;
    hook = new ShutdownHook(() -> abandon("the check was interrupted", true));
    timer.schedule(
        new TimerTask() {
          @Override
          public void run() {
            alert();
          }
        },
        INTERVAL_MILLIS,
        INTERVAL_MILLIS);
  }

  synchronized void follow(Checker next, FindingMaker itsMaker) {
    checker = next;
    maker = itsMaker;
  }

  synchronized void add(Finding finding) {
    finished.add(finding);
  }

  synchronized void replace(Finding earlier, Finding fuller) {
    finished.replaceAll(finding -> finding.equals(earlier) ? fuller : finding);
  }

  /** Returns all that was found, for the caller to print. */
  synchronized List<Finding> end() {
    if (ended) {
      throw Failure.environment("interrupted");
    }
    ended = true;
    return new ArrayList<>(finished);
  }

  /** Prints and saves what is known: always, or only if someone is known to be wrong. */
  synchronized void abandon(String why, boolean always) {
    if (ended || checker == null || maker == null) {
      return;
    }
    checker.stop(why);
    List<Finding> all = new ArrayList<>(finished);
    checker.solversSoFar().stream().map(maker::saved).forEach(all::add);
    checker.heuristicsSoFar().stream().map(maker::saved).forEach(all::add);
    if (always || all.stream().anyMatch(one -> !one.failures().isEmpty())) {
      ended = true;
      printer.accept(new Findings(all));
    }
  }

  /** The monitor drops a note that it has shown before. */
  private synchronized void alert() {
    if (!ended && checker != null && maker != null) {
      List<Finding> all = new ArrayList<>(finished);
      checker.solversSoFar().stream().map(maker::unsaved).forEach(all::add);
      checker.heuristicsSoFar().stream().map(maker::unsaved).forEach(all::add);
      all.stream()
          .flatMap(finding -> finding.alert().stream())
          .forEach(
              line ->
                  monitor.note(line + " The check goes on; Ctrl-C ends it and saves the case."));
    }
  }

  @Override
  public void close() {
    timer.cancel();
    hook.close();
  }
}
