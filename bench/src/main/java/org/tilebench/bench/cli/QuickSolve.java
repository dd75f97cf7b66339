package org.tilebench.bench.cli;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.MoveOrder;
import org.tilebench.bench.boards.format.Judge;
import org.tilebench.bench.boards.format.JudgeInput;
import org.tilebench.bench.boards.input.TextSource;
import org.tilebench.bench.boards.instance.Letters;
import org.tilebench.bench.runner.contestant.Limits;
import org.tilebench.bench.runner.roster.ContestantCatalog;
import org.tilebench.bench.solve.JudgeFormat;
import org.tilebench.bench.solve.Pipeline;
import org.tilebench.bench.solve.SolveRequest;
import org.tilebench.bench.solve.TabledCases;
import org.tilebench.bench.support.ConsoleMonitor;
import org.tilebench.bench.support.StandardOutput;

/**
 * Reads {@code solve --judge J [--solver S] [FILE]} without picocli, whose start takes longer than
 * solving a judge's whole input. Any other command line goes to {@link SolveCommand}.
 */
final class QuickSolve {
  private QuickSolve() {}

  /** Returns the exit code, or null if the command line is of another form. */
  static @Nullable Integer run(String... args) {
    if (args.length == 0 || !args[0].equals("solve")) {
      return null;
    }
    Map<String, String> values = new HashMap<>();
    for (int i = 1; i < args.length; i++) {
      boolean option = args[i].equals("--judge") || args[i].equals("--solver");
      String key = option && i + 1 < args.length ? args[i++] : "FILE";
      if ((args[i].startsWith("-") && !args[i].equals("-")) || values.put(key, args[i]) != null) {
        return null;
      }
    }
    for (Judge judge : Judge.values()) {
      if (judge.label().equals(values.get("--judge"))) {
        return solve(
            new JudgeInput(
                judge, TextSource.argument(values.getOrDefault("FILE", "-")), MoveOrder.DLRU),
            values.get("--solver"));
      }
    }
    return null;
  }

  private static int solve(JudgeInput input, @Nullable String solver) {
    if (input.judge().isOnlyEightPuzzles()
        && (solver == null || solver.equals("auto") || solver.equals("table"))) {
      TabledCases.answer(input, new StandardOutput());
      return 0;
    }
    String spec = solver != null ? solver : SolveRequest.defaultSolver(SolveRequest.AUTOMATIC);
    SolveRequest request =
        new SolveRequest(
            input,
            ContestantCatalog.builtIn().solver(spec),
            Limits.NONE,
            SolveRequest.AUTOMATIC,
            new JudgeFormat(input.judge(), Letters.BLANK),
            false);
    return Pipeline.run(request, new StandardOutput(), new ConsoleMonitor());
  }
}
