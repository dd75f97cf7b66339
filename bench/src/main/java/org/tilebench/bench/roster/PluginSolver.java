package org.tilebench.bench.roster;

import java.util.List;
import java.util.Map;
import org.tilebench.api.Guarantee;
import org.tilebench.api.Monitor;
import org.tilebench.api.Puzzle;
import org.tilebench.bench.contestant.Contestant;
import org.tilebench.bench.contestant.Limits;
import org.tilebench.bench.contestant.MeasuringSession;
import org.tilebench.bench.contestant.Session;
import org.tilebench.bench.worker.Abilities;
import org.tilebench.bench.worker.Assignment;
import org.tilebench.bench.worker.WorkerSession;

/** A solver or heuristic that is only ever run in a worker JVM. */
final class PluginSolver implements Contestant {
  private final Assignment assignment;
  private final Abilities abilities;
  private final Provenance provenance;

  PluginSolver(Assignment assignment, Abilities abilities, Provenance provenance) {
    this.assignment = assignment;
    this.abilities = abilities;
    this.provenance = provenance;
  }

  @Override
  public String name() {
    return assignment.spec();
  }

  @Override
  public Guarantee guarantee() {
    return abilities.guarantee();
  }

  @Override
  public boolean accepts(Puzzle puzzle) {
    return abilities.shapes().contains(puzzle.shape());
  }

  @Override
  public int preferredBatch() {
    return 4096;
  }

  @Override
  public List<String> arguments() {
    return provenance.arguments();
  }

  @Override
  public String codeHash() {
    return provenance.codeHash();
  }

  @Override
  public Session open(Limits limits, Monitor monitor) {
    return openMeasuring(limits, monitor);
  }

  @Override
  public MeasuringSession openMeasuring(
      Limits limits, Monitor monitor, Map<String, String> environment) {
    return new WorkerSession(assignment, limits, monitor, environment);
  }
}
