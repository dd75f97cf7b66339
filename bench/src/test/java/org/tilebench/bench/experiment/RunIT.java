package org.tilebench.bench.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tilebench.api.Status;
import org.tilebench.api.internal.result.Metric;
import org.tilebench.api.internal.verify.Verdict;
import org.tilebench.bench.testing.Result;
import org.tilebench.bench.testing.Tilebench;
import org.tilebench.reports.results.Check;
import org.tilebench.reports.results.Configuration;
import org.tilebench.reports.results.Preparation;
import org.tilebench.reports.results.Run;

class RunIT {
  @TempDir Path folder;
  private ExperimentFolder files;

  @BeforeEach
  void furnish() {
    files = new ExperimentFolder(folder);
  }

  @Test
  @Tag("slow")
  void theBuiltInExperimentChecksMeasuresAndDraws() throws IOException {
    Result result =
        files
            .command("run", "--out", "out", "--repetitions", 1, "--warm-up", 0)
            .run()
            .expectExit(0);

    assertThat(result.stdout()).contains("table", "astar", "bidir");
    assertThat(files.saved("out", Check.class))
        .filteredOn(check -> check.suite().equals("quick"))
        .hasSize(3)
        .allMatch(check -> check.passed() && check.proved());
    assertThat(files.saved("out", Preparation.class)).hasSize(3);
    assertThat(files.saved("out", Configuration.class))
        .allSatisfy(
            solver -> {
              assertThat(solver.codeHash()).matches("[0-9a-f]{16}");
              assertThat(solver.environment().jvm()).contains(Runtime.version().toString());
              assertThat(solver.environment().productVersion()).matches("[0-9]+\\..*");
            });
    assertThat(files.runs())
        .hasSize(3 * 256)
        .allMatch(run -> run.get(Metric.BATCH) == 1)
        .allSatisfy(
            run -> {
              assertThat(run.succeeded()).isTrue();
              assertThat(run.pathCost()).isEqualTo(run.evidence().optimum());
              assertThat(run.get(Metric.SEARCH_SECONDS)).isPositive();
              assertThat(run.get(Metric.CPU_SECONDS)).isNotNaN();
              assertThat(run.get(Metric.PEAK_BYTES)).isPositive();
            });
    assertThat(Files.readAllLines(folder.resolve("out/results.csv"))).hasSize(1 + 3 * 256);
    assertThat(folder.resolve("out/index.html")).isNotEmptyFile();
    assertThat(folder.resolve("out/charts")).isNotEmptyDirectory();
  }

  @Test
  @Tag("slow")
  void aWrongAnswerIsSavedWithItsVerdictAndExitsWithOne() {
    Path plugin = Tilebench.ROOT.resolve("docs/examples/TieBug.java");
    files.write("e.yaml", "suites: [eight-sample]\nrepetitions: 1\nwarm-up: 0\n");

    files.runHere("--plugin", plugin).expectExit(1);

    assertThat(files.runs()).extracting(Run::verdict).containsOnly(null, Verdict.NOT_FIRST);
    assertThat(files.saved("out", Check.class).get(0).counterexample().verdict())
        .isEqualTo("not-first");
  }

  @Test
  @Tag("slow")
  void aCrashFailsTheCheckUntilARetryGetsThrough() throws IOException {
    files.experiment("plugins: [Gated.java]", files.gatedSolver("throw"));
    files.closeGate();
    assertThat(files.runHere().expectExit(1).stdout()).contains("crash").doesNotContain("passed");
    Check failed = files.saved("out", Check.class).get(0);
    assertThat(failed.failures()).isEqualTo(Map.of("crash", 1L));
    assertThat(failed.cases()).isEqualTo(ExperimentFolder.BOARDS);
    assertThat(failed.counterexample().message()).contains("the gate is closed");

    files.openGate();
    assertThat(files.runHere("--retry").expectExit(0).stdout()).contains("Reused 5 saved results");
  }

  @Test
  @Tag("slow")
  void aTimeoutIsAResultThatOnlyRetryRunsAgain() throws IOException {
    files.experiment("plugins: [Gated.java]", files.gatedSolver("hold"), "time-limit: 1s");
    files.closeGate();
    files.runHere("--repetitions", 2).expectExit(0);
    List<Run> before = files.runs();
    assertThat(before)
        .filteredOn(run -> run.instance().equals(ExperimentFolder.HELD_BOARD))
        .extracting(Run::status)
        .containsExactly(Status.TIMEOUT);

    files.openGate();
    assertThat(files.runHere("--repetitions", 2, "--dry-run").stdout()).contains("nothing is left");
    files.measureHere("--repetitions", 2, "--retry");

    List<Run> after = files.runs();
    assertThat(after.subList(before.size(), after.size()))
        .hasSize(2)
        .allMatch(run -> run.succeeded() && run.instance().equals(ExperimentFolder.HELD_BOARD));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  @Tag("slow")
  void anExternalProgramRunsInTheFolderOfItsExperiment() throws IOException {
    Files.createDirectory(folder.resolve("paper"));
    files.write("paper/one.txt", "12X453786\n");
    files.write(
        "paper/always.sh",
        "read n\ni=1\nwhile [ $i -le $n ]; do printf 'Case %s: 2\\ndd\\n' $i; i=$((i+1)); done\n");
    files.write(
        "paper/e.yaml",
        "suites: [one.txt]\nsolvers: [{name: always, exec: sh always.sh}]\nrepetitions: 1\n");

    Tilebench.inProcess("run", folder.resolve("paper/e.yaml"), "--out", folder.resolve("out"))
        .expectExit(0);

    assertThat(files.runs()).extracting(run -> run.attempt().moves()).containsExactly("dd");
  }

  @Test
  @Tag("slow")
  void shardsSplitTheWorkAndMergeIntoTheWhole() throws IOException {
    files.experiment("solvers: [bidir]");
    Path file = folder.resolve("e.yaml");
    Path a = folder.resolve("a");
    Path b = folder.resolve("b");
    Tilebench.inProcess("run", file, "--out", a, "--shard", "1/2", "--step=measure").expectExit(0);
    Result half = Tilebench.inProcess("run", file, "--out", b, "--shard", "2/2").expectExit(0);
    Result whole =
        Tilebench.inProcess("report", a, b, "--out", folder.resolve("both")).expectExit(0);

    assertThat(files.saved("a", Run.class))
        .extracting(Run::instance)
        .containsExactlyInAnyOrder("1", "3", "5");
    assertThat(files.saved("b", Run.class))
        .extracting(Run::instance)
        .containsExactlyInAnyOrder("2", "4", "6");
    assertThat(half.stderr()).contains("missing");
    assertThat(whole.stderr()).doesNotContain("missing");
    assertThat(Files.readAllLines(folder.resolve("both/results.csv")))
        .hasSize(1 + ExperimentFolder.BOARDS);
  }

  @Test
  void aMistakeIsFoundBeforeAnythingRuns() {
    files.experiment("solvers:", "  - bidir", "  - astar:heuristc=zero");

    Result result = files.runHere().expectExit(2);

    assertThat(result.stderr()).hasLineCount(1).contains("e.yaml, line 7", "heuristc", "heuristic");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void aDryRunShowsThePlanAndWritesNothing() {
    Path example = Tilebench.ROOT.resolve("docs/examples/korf100-heuristics.yaml");

    Result result =
        Tilebench.inProcess("run", example, "--out", folder.resolve("out"), "--dry-run")
            .expectExit(0);

    assertThat(result.stdout())
        .contains("600 runs to do", "korf100 (100 boards)", "idastar:heuristic=pdb-78");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  @Tag("slow")
  void aCheckAddedLaterRunsEvenOnTheMeasuredSuiteAndOtherSolversAreNamed() {
    files.experiment("solvers: [bidir, idastar]");
    files.measureHere();
    files.experiment("solvers: [bidir]", "check: [boards.txt]");

    assertThat(files.measureHere().stderr()).contains("out holds of idastar;");
    assertThat(files.saved("out", Check.class))
        .extracting(Check::suite)
        .as("each run ends by checking the timed answers of its solvers")
        .containsExactly("boards.txt", "boards.txt", "boards.txt (untimed)", "boards.txt");
  }
}
