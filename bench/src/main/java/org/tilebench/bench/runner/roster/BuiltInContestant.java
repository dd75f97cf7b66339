package org.tilebench.bench.runner.roster;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tilebench.api.Guarantee;
import org.tilebench.api.Monitor;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Solver;
import org.tilebench.api.internal.Catalog;
import org.tilebench.bench.runner.contestant.Contestant;
import org.tilebench.bench.runner.contestant.InProcessSession;
import org.tilebench.bench.runner.contestant.Limits;
import org.tilebench.bench.runner.contestant.MeasuringSession;
import org.tilebench.bench.runner.contestant.Session;
import org.tilebench.bench.runner.plugin.PluginIndex;
import org.tilebench.bench.runner.worker.Capabilities;
import org.tilebench.bench.runner.worker.WorkerSession;
import org.tilebench.bench.runner.worker.WorkerTask;

/** A solver from tilebench's own class path, which may run in this JVM. */
final class BuiltInContestant implements Contestant {
  private final String spec;
  private final Catalog catalog;
  private final CodeHashes hashes;

  /** Answers questions about the solver, and never searches. */
  private final Solver sample;

  BuiltInContestant(String spec, Catalog catalog, CodeHashes hashes) {
    this.hashes = hashes;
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
  public synchronized Map<String, String> options() {
    return Capabilities.of(sample, spec).options();
  }

  @Override
  public synchronized boolean accepts(Puzzle puzzle) {
    return sample.supports(puzzle.shape());
  }

  @Override
  public boolean isBuiltIn() {
    return true;
  }

  @Override
  public synchronized boolean supportsCosts() {
    return sample.supportsCosts();
  }

  @Override
  public synchronized Optional<Duration> defaultTimeLimit() {
    return sample.defaultTimeLimit();
  }

  @Override
  public List<String> arguments() {
    return List.of("--solver", spec);
  }

  @Override
  public String codeHash() {
    return hashes.withBuiltIn(List.of());
  }

  @Override
  public Session open(Limits limits, Monitor monitor) {
    return new InProcessSession(catalog.solver(spec), limits, monitor);
  }

  @Override
  public MeasuringSession openMeasuring(
      Limits limits, Monitor monitor, Map<String, String> environment) {
    return WorkerSession.timed(
        new WorkerTask(PluginIndex.EMPTY, spec, WorkerTask.Role.SOLVER),
        limits,
        monitor,
        environment);
  }
}
