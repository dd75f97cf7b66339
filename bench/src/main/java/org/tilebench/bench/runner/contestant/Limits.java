package org.tilebench.bench.runner.contestant;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import org.tilebench.api.CostModel;
import org.tilebench.api.Runner;
import org.tilebench.bench.runner.process.Sandbox;

/**
 * The terms of a session: what a contestant may spend on each puzzle, and what is kept of its work.
 * Derive one from another with the methods here, so that no term is lost.
 *
 * @param time for the search alone; empty means no limit
 * @param memoryBytes empty means no limit
 * @param preparation how long preparing may go on without progress; empty means the default for the
 *     kind of contestant
 * @param nodes expansions for each search; empty means no limit
 * @param costs what moving each tile costs
 * @param recordsExpansions whether solvers are asked to count their expansions by f and by g
 * @param showsOutput whether what the contestant prints is passed on to stderr
 * @param sandbox where its processes run
 */
public record Limits(
    Optional<Duration> time,
    OptionalLong memoryBytes,
    Optional<Duration> preparation,
    OptionalLong nodes,
    CostModel costs,
    boolean recordsExpansions,
    boolean showsOutput,
    Sandbox sandbox) {
  public static final Limits NONE = new Limits(Optional.empty(), OptionalLong.empty());

  public Limits(Optional<Duration> time, OptionalLong memoryBytes) {
    this(time, memoryBytes, Optional.empty());
  }

  public Limits(Optional<Duration> time, OptionalLong memoryBytes, Optional<Duration> preparation) {
    this(
        time,
        memoryBytes,
        preparation,
        OptionalLong.empty(),
        CostModel.UNIT,
        false,
        false,
        Sandbox.NONE);
  }

  /** Returns these limits, with the gaps filled. */
  public Limits orElse(Duration defaultTime, long defaultBytes) {
    return withTime(time.orElse(defaultTime)).withMemory(memoryBytes.orElse(defaultBytes));
  }

  public Limits withTime(Duration limit) {
    return new Limits(
        Optional.of(limit),
        memoryBytes,
        preparation,
        nodes,
        costs,
        recordsExpansions,
        showsOutput,
        sandbox);
  }

  public Limits withMemory(long bytes) {
    return new Limits(
        time,
        OptionalLong.of(bytes),
        preparation,
        nodes,
        costs,
        recordsExpansions,
        showsOutput,
        sandbox);
  }

  public Limits withPreparation(Duration limit) {
    return new Limits(
        time,
        memoryBytes,
        Optional.of(limit),
        nodes,
        costs,
        recordsExpansions,
        showsOutput,
        sandbox);
  }

  public Limits withNodes(long limit) {
    return new Limits(
        time,
        memoryBytes,
        preparation,
        OptionalLong.of(limit),
        costs,
        recordsExpansions,
        showsOutput,
        sandbox);
  }

  public Limits withCosts(CostModel model) {
    return new Limits(
        time, memoryBytes, preparation, nodes, model, recordsExpansions, showsOutput, sandbox);
  }

  public Limits recordingExpansions(boolean records) {
    return new Limits(time, memoryBytes, preparation, nodes, costs, records, showsOutput, sandbox);
  }

  public Limits showingOutput(boolean shows) {
    return new Limits(
        time, memoryBytes, preparation, nodes, costs, recordsExpansions, shows, sandbox);
  }

  public Limits withSandbox(Sandbox place) {
    return new Limits(
        time, memoryBytes, preparation, nodes, costs, recordsExpansions, showsOutput, place);
  }

  /** Sets the limits that a solver heeds by itself, and returns the runner. */
  public Runner applyTo(Runner runner) {
    if (time.isPresent()) {
      runner.timeLimit(time.get());
    }
    if (memoryBytes.isPresent()) {
      runner.memoryLimit(memoryBytes.getAsLong());
    }
    if (nodes.isPresent()) {
      runner.nodeLimit(nodes.getAsLong());
    }
    return runner.costs(costs).recordExpansions(recordsExpansions);
  }
}
