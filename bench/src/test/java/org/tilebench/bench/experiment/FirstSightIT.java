package org.tilebench.bench.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilebench.api.internal.result.Metric;
import org.tilebench.bench.testing.Tilebench;
import org.tilebench.reports.results.Microbenchmark;

/** What a solver remembers, or does under the name of preparing, gains it no time. */
class FirstSightIT {
  /** Each of the plug-in's searches lasts at least this long, however fast the machine. */
  private static final double PAUSE = 0.001;

  @TempDir Path folder;
  private ExperimentFolder files;

  @BeforeEach
  void furnish() {
    files = new ExperimentFolder(folder);
    files.write("Memo.java", ExperimentFolder.resource("Memo.java.txt"));
  }

  @Test
  @Tag("slow")
  void aStaticCacheOfRelabelledPuzzlesIsNeverHit() {
    files.write("twin.jsonl", "{\"start\":\"21X453786\",\"goal\":\"21345678X\"}\n");
    files.experiment("plugins: [Memo.java]", "solvers: ['memo:keeps=answers,pause=1']");

    files.measureHere(
        "--warm-up", "50ms", folder.resolve("boards.txt"), folder.resolve("twin.jsonl"));

    assertThat(files.runs())
        .hasSize(ExperimentFolder.BOARDS + 1)
        .allMatch(run -> run.succeeded() && run.get(Metric.SEARCH_SECONDS) >= PAUSE);
  }

  @Test
  void aTranspositionTableLearnsNothingFromTheWarmUp() {
    files.experiment("plugins: [Memo.java]", "solvers: ['memo:keeps=bounds,counts=yes']");

    files.measureHere("8672543X1");
    files.measureHere("8672543X1", "--warm-up", "50ms");

    assertThat(files.runs())
        .hasSize(2)
        .extracting(run -> run.get(Metric.EXPANDED))
        .containsOnly(files.runs().get(0).get(Metric.EXPANDED));
  }

  @Test
  void searchingWhilePreparingIsCounted() {
    files.experiment("plugins: [Memo.java]", "solvers: ['memo:during=preparing,pause=1']");

    files.measureHere();

    assertThat(files.runs())
        .hasSize(ExperimentFolder.BOARDS)
        .allMatch(run -> run.attempt().metrics().wallNanos() / 1e9 >= PAUSE);
  }

  @Test
  @Tag("slow")
  void jmhScoresFirstSightsOfASolverThatRemembersAndCountsNoNodes() {
    files.experiment("plugins: [Memo.java]", "solvers: ['memo:keeps=answers,pause=1']");

    Tilebench.inProcess(
            "jmh",
            folder.resolve("e.yaml"),
            "12X453786",
            "--out",
            folder.resolve("out"),
            "--forks",
            1,
            "--warm-up",
            0)
        .expectExit(0);

    assertThat(files.saved("out", Microbenchmark.class))
        .filteredOn(score -> score.kind() == Microbenchmark.Kind.SOLVE)
        .singleElement()
        .matches(score -> score.firstSight() && score.score() >= PAUSE);
  }
}
