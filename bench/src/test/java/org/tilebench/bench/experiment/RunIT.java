package org.tilebench.bench.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tilebench.bench.testing.Result;
import org.tilebench.bench.testing.Tilebench;
import org.tilebench.reports.results.Check;
import org.tilebench.reports.results.Configuration;
import org.tilebench.reports.results.Preparation;
import org.tilebench.reports.results.Run;
import org.tilebench.reports.results.RunStatus;

class RunIT {
  @TempDir Path folder;
  private Lab lab;

  @BeforeEach
  void furnish() {
    lab = new Lab(folder);
  }

  @Test
  void theBuiltInExperimentChecksMeasuresAndDraws() throws IOException {
    Result result =
        lab.command("run", "--out", "out", "--repetitions", 1, "--warm-up", 0).run().expectExit(0);

    assertThat(result.stdout()).contains("table", "astar", "bidir");
    assertThat(lab.saved("out", Check.class))
        .filteredOn(check -> check.suite().equals("quick"))
        .hasSize(3)
        .allMatch(check -> check.passed() && check.proved());
    assertThat(lab.saved("out", Preparation.class)).hasSize(3);
    assertThat(lab.saved("out", Configuration.class))
        .allSatisfy(
            solver -> {
              assertThat(solver.codeHash()).matches("[0-9a-f]{16}");
              assertThat(solver.environment().jvm()).contains(Runtime.version().toString());
              assertThat(solver.environment().productVersion()).matches("[0-9]+\\..*");
            });
    assertThat(lab.runs())
        .hasSize(3 * 256)
        .anyMatch(run -> run.cost().batch() > 1)
        .allSatisfy(
            run -> {
              assertThat(run.succeeded()).isTrue();
              assertThat(run.length()).isEqualTo(run.depth());
              assertThat(run.cost().searchSeconds()).isPositive();
              assertThat(run.cost().cpuSeconds()).isNotNull();
              assertThat(run.cost().peakBytes()).isPositive();
            });
    assertThat(Files.readAllLines(folder.resolve("out/results.csv"))).hasSize(1 + 3 * 256);
    assertThat(folder.resolve("out/index.html")).isNotEmptyFile();
    assertThat(folder.resolve("out/charts")).isNotEmptyDirectory();
  }

  @Test
  void aWrongAnswerIsSavedWithItsVerdictAndExitsWithOne() {
    Path plugin = Tilebench.ROOT.resolve("docs/examples/TieBug.java");
    lab.write("e.yaml", "suites: [eight-sample]\nrepetitions: 1\nwarm-up: 0\n");

    lab.run("--plugin", plugin).run().expectExit(1);

    assertThat(lab.runs()).extracting(Run::verdict).containsOnly(null, "not-first");
    assertThat(lab.saved("out", Check.class).get(0).counterexample().verdict())
        .isEqualTo("not-first");
  }

  @Test
  void aTimeoutIsAResultThatOnlyRetryRunsAgain() throws IOException {
    lab.experiment("plugins: [Gated.java]", "time-limit: 2s");
    lab.closeGate();
    lab.run("--repetitions", 2).run().expectExit(0);
    List<Run> before = lab.runs();
    assertThat(before)
        .filteredOn(run -> run.instance().equals(Lab.HELD_BOARD))
        .extracting(Run::status)
        .containsExactly(RunStatus.TIMEOUT);

    lab.openGate();
    assertThat(lab.run("--repetitions", 2, "--dry-run").run().stdout()).contains("nothing is left");
    lab.run("--repetitions", 2, "--retry").run().expectExit(0);

    List<Run> after = lab.runs();
    assertThat(after.subList(before.size(), after.size()))
        .hasSize(2)
        .allMatch(run -> run.succeeded() && run.instance().equals(Lab.HELD_BOARD));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anExternalProgramRunsInTheFolderOfItsExperiment() throws IOException {
    Files.createDirectory(folder.resolve("paper"));
    lab.write("paper/one.txt", "12X453786\n");
    lab.write(
        "paper/always.sh",
        "read n\ni=1\nwhile [ $i -le $n ]; do printf 'Case %s: 2\\ndd\\n' $i; i=$((i+1)); done\n");
    lab.write(
        "paper/e.yaml",
        "suites: [one.txt]\nsolvers: [{name: always, exec: sh always.sh}]\nrepetitions: 1\n");

    lab.command("run", "paper/e.yaml", "--out", "out").run().expectExit(0);

    assertThat(lab.runs()).extracting(Run::moves).containsExactly("dd");
  }

  @Test
  void shardsSplitTheWorkAndMergeIntoTheWhole() throws IOException {
    lab.experiment("solvers: [bidir]");
    lab.command("run", "e.yaml", "--out", "a", "--shard", "1/2").run().expectExit(0);
    Result half = lab.command("run", "e.yaml", "--out", "b", "--shard", "2/2").run().expectExit(0);
    Result whole = lab.command("report", "a", "b", "--out", "both").run().expectExit(0);

    assertThat(lab.saved("a", Run.class))
        .extracting(Run::instance)
        .containsExactlyInAnyOrder("1", "3", "5");
    assertThat(lab.saved("b", Run.class))
        .extracting(Run::instance)
        .containsExactlyInAnyOrder("2", "4", "6");
    assertThat(half.stderr()).contains("missing");
    assertThat(whole.stderr()).doesNotContain("missing");
    assertThat(Files.readAllLines(folder.resolve("both/results.csv"))).hasSize(1 + Lab.BOARDS);
  }

  @Test
  void aMistakeIsFoundBeforeAnythingRuns() {
    lab.experiment("solvers:", "  - bidir", "  - astar:heuristc=zero");

    Result result = lab.run().run().expectExit(2);

    assertThat(result.stderr()).hasLineCount(1).contains("e.yaml, line 7", "heuristc", "heuristic");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void aDryRunShowsThePlanAndWritesNothing() {
    Path example = Tilebench.ROOT.resolve("docs/examples/korf100-heuristics.yaml");

    Result result = lab.command("run", example, "--out", "out", "--dry-run").run().expectExit(0);

    assertThat(result.stdout())
        .contains("600 runs to do", "korf100 (100 boards)", "idastar:heuristic=pdb-78");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void aCheckAddedLaterRunsEvenOnTheMeasuredSuiteAndOtherSolversAreNamed() {
    lab.experiment("solvers: [bidir, table]");
    lab.run().run().expectExit(0);
    lab.experiment("solvers: [bidir]", "check: [boards.txt]");

    assertThat(lab.run().run().expectExit(0).stderr()).contains("what out holds of table;");
    assertThat(lab.saved("out", Check.class))
        .extracting(Check::suite)
        .containsExactly("boards.txt", "boards.txt", "boards.txt (untimed)");
  }
}
