package org.tilebench.bench.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilebench.api.internal.result.Metric;
import org.tilebench.api.internal.result.Trace;
import org.tilebench.api.internal.verify.Verdict;
import org.tilebench.bench.testing.Result;
import org.tilebench.bench.testing.Tilebench;
import org.tilebench.reports.results.Accuracy;
import org.tilebench.reports.results.Check;
import org.tilebench.reports.results.Run;

/** Costs, and what a search tells of itself, on their way into the saved results. */
class SearchTraceIT {
  private static final String BOARD = "12X453786";

  @TempDir Path folder;
  private ExperimentFolder files;

  @BeforeEach
  void furnish() {
    files = new ExperimentFolder(folder);
    files.write("Improving.java", ExperimentFolder.resource("Improving.java.txt"));
  }

  private Run runOf(String solver, Object... options) {
    files.experiment("plugins: [Improving.java]", "solvers: ['" + solver + "']");
    files.measureHere(Stream.concat(Stream.of(BOARD), Stream.of(options)).toArray());
    return files.runs().get(files.runs().size() - 1);
  }

  @Test
  @Tag("slow")
  void atTheNodeLimitTheBestPathIsTheAnswerWithItsCosts() {
    Run run = runOf("improving", "--node-limit", 100, "--costs", "heavy");

    assertThat(run.succeeded()).isTrue();
    assertThat(run.reason()).isEqualTo("node-limit");
    assertThat(run.attempt().moves()).isEqualTo("lrdd");
    assertThat(List.of(run.pathCost(), run.evidence().optimum(), run.trace().lowerBound()))
        .containsExactly(13.0, 9.0, 2.0);

    assertThat(run.trace().improvements())
        .extracting(Trace.Improvement::cost, Trace.Improvement::expanded)
        .containsExactly(tuple(17.0, 10.0), tuple(13.0, 20.0));
    assertThat(run.trace().counters()).isEqualTo(Map.of("restarts", 2L));
    assertThat(run.trace().notes()).containsExactly("looking");
    assertThat(files.saved("out", Check.class)).singleElement().matches(Check::passed);
    assertThat(files.runHere(BOARD, "--node-limit", 100, "--dry-run").stdout())
        .as("under other costs")
        .contains("1 run to do");
  }

  @Test
  @Tag("slow")
  void theImprovementsOfAKilledWorkerAreSaved() {
    Run run = runOf("improving:then=hang", "--time-limit", "500ms");

    assertThat(run.succeeded()).isTrue();
    assertThat(run.reason()).isEqualTo("time-limit");
    assertThat(run.trace().improvements())
        .extracting(Trace.Improvement::cost)
        .containsExactly(6.0, 4.0);
  }

  @Test
  @Tag("slow")
  void aReportedPathThatIsNoneFailsTheCheck() {
    assertThat(runOf("improving:then=lie").verdict()).isEqualTo(Verdict.WRONG_BOARD);
    assertThat(files.saved("out", Check.class).get(0).counterexample().actual()).isEqualTo("ld");
  }

  @Test
  @Tag("slow")
  void expansionsAndTheHeuristicsAccuracyAreSaved() {
    files.experiment("solvers: ['astar:heuristic=misplaced']", "record-expansions: yes");

    files.measureHere("413726X58");

    Run run = files.runs().get(0);
    assertThat(run.trace().expansionsByF())
        .containsExactly(new Trace.Bin(6, (long) run.get(Metric.EXPANDED)));
    assertThat(run.trace().expansionsByG()).extracting(Trace.Bin::value).startsWith(0.0, 1.0);
    assertThat(files.saved("out", Accuracy.class))
        .containsExactly(new Accuracy("misplaced", "boards", "unit", 1, 1, 0, 1));
  }

  /** The path dd moves the tiles 3 and 6, both misplaced; renamed, they would cost otherwise. */
  @Test
  @Tag("slow")
  void accuracyIsOfTheHeuristicAsConfiguredOnTheBoardsAsWritten() {
    files.write("OneTile.java", ExperimentFolder.resource("OneTile.java.txt"));
    files.experiment(
        "plugins: [OneTile.java]",
        "solvers: [{solver: 'astar:heuristic=one-tile,ties=any', sweep: {tile: [3, 6]}}]");

    files.measureHere(BOARD, "--costs", "heavy");

    assertThat(files.saved("out", Accuracy.class))
        .extracting(Accuracy::heuristic, one -> Math.round(9 * one.meanRatio()))
        .containsExactly(tuple("one-tile", 3L), tuple("one-tile:tile=6", 6L));
  }

  @ParameterizedTest
  @ValueSource(strings = {"unit", "heavy"})
  @Tag("slow")
  void anAnytimeSolverIsHeldToABoundAboveItsOwnPath(String costs) {
    assertThat(runOf("improving:then=boast", "--costs", costs).verdict())
        .isEqualTo(Verdict.WRONG_BOUND);
  }

  @Test
  void aFalseBoundFailsTheCheckOfASolverThatReportsNoPaths() {
    Path plugin = folder.resolve("Improving.java");
    Result result =
        Tilebench.inProcess(
            "check",
            BOARD,
            "--plugin",
            plugin,
            "--solver",
            "improving:then=overstate",
            "--out",
            folder);
    assertThat(result.expectExit(1).stdout()).contains("wrong-bound");
  }

  @Test
  void aFalseBoundDoesNotMakeAPathOptimal() {
    Path plugin = folder.resolve("Improving.java");
    Result result =
        Tilebench.inProcess("solve", BOARD, "--plugin", plugin, "--solver", "improving:then=boast");
    assertThat(result.expectExit(1).stderr()).contains("wrong-bound");
    assertThat(result.stdout()).doesNotContain("optimal");
  }
}
