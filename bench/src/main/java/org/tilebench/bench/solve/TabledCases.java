package org.tilebench.bench.solve;

import org.tilebench.api.MoveOrder;
import org.tilebench.api.search.EightPuzzleTable;
import org.tilebench.bench.boards.format.CaseReader;
import org.tilebench.bench.boards.format.JudgeInput;
import org.tilebench.bench.support.StandardOutput;

/** Answers a judge's 8-puzzles from a table, with no clock and no record. */
final class TabledCases implements Runnable {
  private static final int BATCH = 512;

  private final EightPuzzleTable table;
  private final JudgeFormat format;
  private final StandardOutput out;
  private final Utf8Buffer text = new Utf8Buffer(BATCH * Long.SIZE);
  private final long[] starts = new long[BATCH];
  private final long[] goals = new long[BATCH];
  private final long[] paths = new long[BATCH];
  private int waiting;
  private long answered;

  private TabledCases(EightPuzzleTable table, JudgeFormat format, StandardOutput out) {
    this.table = table;
    this.format = format;
    this.out = out;
  }

  /** Returns false, having read nothing, if the request is of another kind. */
  static boolean answer(SolveRequest request, StandardOutput out) {
    if (request.boards() instanceof JudgeInput input
        && input.judge().isOnlyEightPuzzles()
        && input.order().equals(MoveOrder.DLRU)
        && request.format() instanceof JudgeFormat format
        && request.limits().isNone()
        && request.contestant().eightPuzzleTable().isPresent()) {
      try (CaseReader cases = input.open()) {
        new TabledCases(request.contestant().eightPuzzleTable().orElseThrow(), format, out)
            .answerAll(cases);
      }
      return true;
    }
    return false;
  }

  private void answerAll(CaseReader cases) {
    cases.beforeWaiting(this);
    try {
      while (readBatch(cases)) {
        run();
      }
    } finally {
      run();
    }
  }

  private boolean readBatch(CaseReader cases) {
    while (waiting < BATCH && cases.advance()) {
      starts[waiting] = cases.start();
      goals[waiting++] = cases.goal();
    }
    return waiting == BATCH;
  }

  /** Answers the cases that wait. */
  @Override
  public void run() {
    int count = waiting;
    waiting = 0;
    table.lookUp(starts, goals, paths, count);
    for (int i = 0; i < count; i++) {
      format.append(++answered, paths[i], text);
    }
    text.drainTo(out);
  }
}
