package org.tilebench.bench.experiment.measure;

import java.util.List;
import java.util.OptionalLong;
import org.tilebench.api.Monitor;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.experiment.plan.InstanceSet.Case;
import org.tilebench.bench.experiment.plan.ResolvedExperiment;
import org.tilebench.bench.experiment.store.RecordWriter;
import org.tilebench.bench.runner.contestant.Contestant;
import org.tilebench.bench.verify.check.Checker;
import org.tilebench.bench.verify.feedback.SavedFindings;

/** Holds the heuristics that an experiment compares against the true costs of its boards. */
final class HeuristicAccuracy {
  /** Of a larger suite, an even sample is enough. */
  private static final int MOST_BOARDS = 1000;

  private HeuristicAccuracy() {}

  /** A suite of which no true cost is known gives no record. */
  static void save(ResolvedExperiment experiment, RecordWriter writer, Monitor monitor) {
    List<Contestant> heuristics = experiment.heuristics();
    // Under costs, or for a learned heuristic, a board with renamed tiles is another board.
    Checker checker = UntimedCheck.checker(experiment.settings(), OptionalLong.empty(), monitor);
    experiment
        .instanceSet()
        .bySuite()
        .forEach(
            (suite, cases) -> {
              int stride = (cases.size() + MOST_BOARDS - 1) / MOST_BOARDS;
              List<Instance> sample =
                  Schedule.deal(cases, stride).get(0).stream().map(Case::instance).toList();
              for (Contestant heuristic : heuristics) {
                SavedFindings.accuracy(
                        checker.checkHeuristic(heuristic, sample, false),
                        suite,
                        experiment.settings().costs().toString())
                    .ifPresent(writer::save);
              }
            });
  }
}
