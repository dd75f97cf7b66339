package org.tilebench.bench.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.tilebench.api.Answer;
import org.tilebench.api.Costs;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Status;
import org.tilebench.api.internal.result.Attempt;
import org.tilebench.api.internal.result.Metric;
import org.tilebench.api.internal.result.Metrics;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.runner.contestant.Session;

/** One session of the contestant, which answers batches on one thread. */
final class BatchSolver {
  private static final double QUICK_SECONDS = 0.001;
  private static final long PRINT_INTERVAL_NANOS = 20_000_000;
  private static final Attempt BY_PARITY =
      Attempt.answered(Answer.unsolvable())
          .withMetrics(
              Metrics.NONE
                  .with(Metric.EXPANDED, 0)
                  .with(Metric.GENERATED, 0)
                  .with(Metric.PREPARE_SECONDS, 0)
                  .with(Metric.SEARCH_SECONDS, 0));

  private final SolveRequest request;
  private final Session session;
  private final BatchReader reader;
  private final Printer printer;
  private final Interruption interruption;
  private final AnswerReview review;
  private final boolean builtIn;
  private long lastPrint = System.nanoTime() - PRINT_INTERVAL_NANOS;

  BatchSolver(
      SolveRequest request,
      Session session,
      BatchReader reader,
      Printer printer,
      Interruption interruption) {
    this.interruption = interruption;
    this.request = request;
    this.session = session;
    this.reader = reader;
    this.printer = printer;
    builtIn = request.contestant().isBuiltIn();
    review = new AnswerReview(request);
  }

  void answer(Batch batch) {
    long share = (reader.expected() - batch.offset) / Math.max(1, request.jobs());
    if (answer(batch, share)) {
      batch.instances.clear(); // Only the text need wait for its turn.
      printer.finish(batch, reader.expected());
    }
  }

  /** Returns false if it was interrupted. */
  private boolean answer(Batch batch, long share) {
    boolean[] sent = new boolean[batch.instances.size()];
    List<Puzzle> puzzles = select(batch.instances, sent);
    Receiver receiver = new Receiver(batch, sent);
    receiver.answerUnsent();
    if (!puzzles.isEmpty()) {
      session.expect(Math.max(puzzles.size(), share));
      interruption.began(session);
      try {
        session.solve(puzzles, receiver);
        if (interruption.happened()) {
          printer.printIfDue(batch);
          return false;
        }
      } finally {
        interruption.ended(session);
      }
    }
    return true;
  }

  /** A built-in solver is spared unsolvable boards. A user's code shows what it would answer. */
  private List<Puzzle> select(List<Instance> instances, boolean[] sent) {
    List<Puzzle> puzzles = new ArrayList<>(sent.length);
    for (int i = 0; i < sent.length; i++) {
      Puzzle puzzle = instances.get(i).puzzle();
      review.costsOn(puzzle);
      sent[i] = builtIn ? puzzle.isSolvable() : request.contestant().accepts(puzzle);
      if (sent[i]) {
        puzzles.add(puzzle);
      }
    }
    return puzzles;
  }

  private final class Receiver implements Predicate<Attempt> {
    private final Batch batch;
    private final boolean[] sent;
    private int index;

    Receiver(Batch batch, boolean[] sent) {
      this.batch = batch;
      this.sent = sent;
    }

    @Override
    public boolean test(Attempt attempt) {
      if (interruption.happened()) {
        if (attempt.isAnswered()) {
          record(attempt);
        }
        return false;
      }
      record(attempt);
      answerUnsent();
      boolean quick = attempt.get(Metric.SEARCH_SECONDS) <= QUICK_SECONDS;
      if (!quick && System.nanoTime() - lastPrint > PRINT_INTERVAL_NANOS) {
        printer.printIfDue(batch);
        lastPrint = System.nanoTime();
      }
      return true;
    }

    void answerUnsent() {
      while (index < sent.length && !sent[index]) {
        Puzzle puzzle = batch.instances.get(index).puzzle();
        record(puzzle.isSolvable() ? unsupported(puzzle) : BY_PARITY);
      }
    }

    private Attempt unsupported(Puzzle puzzle) {
      return Attempt.failed(Status.UNSUPPORTED, request.contestant().refusal(puzzle));
    }

    private void record(Attempt claimed) {
      Instance instance = batch.instances.get(index++);
      Attempt attempt = review.replayed(instance, claimed);
      Costs costs = review.costsOn(instance.puzzle());
      request.format().append(batch.offset + index, instance, attempt, costs, batch.text);
      Remark remark = review.remarkOn(instance, attempt);
      if (remark != null) {
        batch.remarks.add(remark);
      }
    }
  }
}
