package org.tilebench.bench.roster;

import java.util.List;
import org.tilebench.api.Guarantee;
import org.tilebench.api.Monitor;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Solver;
import org.tilebench.api.internal.Catalog;
import org.tilebench.bench.contestant.Contestant;
import org.tilebench.bench.contestant.InProcessSession;
import org.tilebench.bench.contestant.Limits;
import org.tilebench.bench.contestant.MeasuringSession;
import org.tilebench.bench.contestant.Session;
import org.tilebench.bench.support.Failure;

/** A solver from tilebench's own class path, which may run in this JVM. */
final class BuiltInSolver implements Contestant {
  private final String spec;
  private final Catalog catalog;

  /** Answers questions about the solver, and never searches. */
  private final Solver sample;

  BuiltInSolver(String spec, Catalog catalog) {
    this.spec = spec.strip();
    this.catalog = catalog;
    sample = catalog.solver(spec);
  }

  @Override
  public String name() {
    return spec;
  }

  @Override
  public synchronized Guarantee guarantee() {
    return sample.guarantee();
  }

  @Override
  public synchronized boolean accepts(Puzzle puzzle) {
    return sample.supports(puzzle.shape());
  }

  @Override
  public List<String> arguments() {
    return List.of("--solver", spec);
  }

  @Override
  public String codeHash() {
    throw Failure.environment("code hashes are not available in this build");
  }

  @Override
  public Session open(Limits limits, Monitor monitor) {
    return new InProcessSession(catalog.solver(spec), limits, monitor);
  }

  @Override
  public MeasuringSession openMeasuring(Limits limits, Monitor monitor) {
    throw Failure.environment("workers are not available in this build");
  }
}
