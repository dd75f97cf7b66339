package org.tilebench.bench.jmh;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import org.tilebench.api.Board;
import org.tilebench.api.Puzzle;
import org.tilebench.api.SearchContext;
import org.tilebench.api.Solver;
import org.tilebench.api.internal.Catalog;
import org.tilebench.bench.plugin.PluginLoader;

/** Solves every puzzle of the brief once in each call, so that no iteration gets only easy ones. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.SECONDS)
public class SolveBenchmark {
  private Puzzle[] puzzles = {};
  private Solver[] solvers = {};
  private SearchContext context = new BareContext(1);

  /**
   * Each goal has its own solver, or one that keeps only its last table would build all the time.
   */
  @Setup
  public void prepare() throws IOException {
    Brief brief = Brief.enterFork();
    Catalog catalog = PluginLoader.catalog(brief.pluginIndex());
    context = new BareContext(brief.expected());
    puzzles = brief.puzzles().toArray(Puzzle[]::new);
    solvers = new Solver[puzzles.length];
    Map<Board, Solver> byGoal = new HashMap<>();
    for (int i = 0; i < puzzles.length; i++) {
      solvers[i] = byGoal.computeIfAbsent(puzzles[i].goal(), goal -> catalog.solver(brief.spec()));
      solvers[i].prepare(puzzles[i].goal(), puzzles[i].order(), context);
    }
  }

  @Benchmark
  public void solve(Blackhole sink) {
    for (int i = 0; i < puzzles.length; i++) {
      Puzzle puzzle = puzzles[i];
      // A solver may count on this call before every solve. By now it returns at once.
      solvers[i].prepare(puzzle.goal(), puzzle.order(), context);
      sink.consume(solvers[i].solve(puzzle, context));
    }
  }
}
