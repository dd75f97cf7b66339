package org.tilebench.bench.experiment.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilebench.api.Answer;
import org.tilebench.api.internal.result.Attempt;
import org.tilebench.api.internal.result.Metric;
import org.tilebench.api.internal.result.Metrics;
import org.tilebench.bench.testing.Result;
import org.tilebench.bench.testing.Tilebench;
import org.tilebench.reports.results.Check;
import org.tilebench.reports.results.Configuration;
import org.tilebench.reports.results.Plan;
import org.tilebench.reports.results.ResultReader;
import org.tilebench.reports.results.ResultWriter;
import org.tilebench.reports.results.Run;

class ReportIT {
  private static final Path FAILED = Tilebench.ROOT.resolve("reports/src/test/resources/format-1");

  @TempDir Path root;

  /** Saves the first {@code done} of the planned instances, each solved in the given time. */
  private Path save(String name, String cpu, int planned, int done, double seconds)
      throws IOException {
    var where = new Configuration.Environment("1.0.0", "JVM", "Linux", cpu, 2, name);
    var solver =
        new Configuration(
            "mine", Map.of(), "first", "c0de", 1, null, null, where, null, "", Map.of(), "", false);
    String key = solver.key();
    List<String> ids = IntStream.rangeClosed(1, planned).mapToObj(Integer::toString).toList();
    try (ResultWriter writer = ResultWriter.create(root.resolve(name), List.of())) {
      writer.append(solver);
      writer.append(
          new Plan(
              "plan",
              List.of(key),
              List.of(new Plan.Suite("demo", ids, ids)),
              1,
              Plan.Presentation.DEFAULT));
      Attempt attempt =
          Attempt.answered(Answer.path("dd"))
              .withMetrics(
                  Metrics.NONE.with(Metric.EXPANDED, 2).with(Metric.SEARCH_SECONDS, seconds));
      var evidence = new Run.Evidence(null, 2, null, Integer.MAX_VALUE);
      writer.appendAll(
          ids.stream()
              .limit(done)
              .map(id -> new Run(key, "demo", id, id, 1, attempt, 2, evidence, null, ""))
              .toList());
    }
    return root.resolve(name);
  }

  @Test
  @Tag("slow")
  void mergesShardsAndSaysWhatIsAmiss() throws IOException {
    save("a", "CPU A", 4, 1, 1);
    save("b c", "CPU B", 4, 3, 1);
    Result result = Tilebench.command("report", "a", "b c").in(root).run().expectExit(0);
    assertThat(result.stderr())
        .contains("missing: 1 run of mine on demo (4)", "mixed hardware", "dropped 1 duplicate");
    assertThat(result.stdout())
        .contains("3/4", "Report: " + Path.of("tilebench-merged", "index.html"));
    assertThat(root.resolve("tilebench-merged/results.csv")).content().hasLineCount(4);
    assertThat(root.resolve("a/index.html")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"zzz\"", "not json"})
  void aDamagedAnswerIsNotVouchedForUntilItIsMeasuredAgain(String moves) throws IOException {
    Path folder = save("a", "CPU", 2, 2, 1);
    Path file = ResultReader.files(folder).get(0);
    String saved = Files.readString(file);
    String key = saved.replaceFirst("(?s).*\"key\":\"(\\w+)\".*", "$1");
    Files.writeString(file, saved.replaceFirst("\"dd\"", moves));
    try (ResultWriter writer = ResultWriter.create(folder, List.of())) {
      writer.append(new Check(key, "demo", 2, Map.of(), true, null, 0, 0, null));
    }
    assertThat(Tilebench.inProcess("report", folder).expectExit(2).stdout())
        .startsWith("No verdict for mine")
        .doesNotContain("passed", "proved");
    assertThat(folder.resolve("results.csv")).content().contains("unchecked");

    save("a", "CPU", 2, 2, 1);
    assertThat(Tilebench.inProcess("report", folder).expectExit(0).stdout())
        .startsWith("mine passed the check");
  }

  @Test
  void aFailedCheckExitsWithOne() {
    Result result = Tilebench.inProcess("report", FAILED, "--out", root).expectExit(1);
    assertThat(result.stdout()).contains("mine [FAILED]");
    assertThat(root.resolve("index.html")).exists();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  @Tag("slow")
  void chartsNeedNoSystemFonts() throws IOException {
    Path folder = save("a", "CPU", 2, 2, 1);
    Path noFonts = Files.writeString(root.resolve("fonts.conf"), "<fontconfig></fontconfig>");
    Result result =
        Tilebench.command("report", folder)
            .env("FONTCONFIG_FILE", noFonts)
            .jvmOptions("-Duser.home=" + root)
            .run()
            .expectExit(0);
    assertThat(result.stderr()).isEmpty();
    assertThat(List.of("charts/cactus.png", "charts/cactus.pdf", "tables/performance.tex"))
        .allSatisfy(file -> assertThat(folder.resolve(file)).isNotEmptyFile());
  }

  @Test
  @Tag("slow")
  void aTenthOfAMillionRowsFitATenthOfTheHeap() throws IOException {
    Path folder = save("big", "CPU", 100_000, 100_000, 1);
    Tilebench.command("report", folder).jvmOptions("-Xmx100m", "-Xmn8m").run().expectExit(0);
    assertThat(Files.size(folder.resolve("index.html"))).isLessThan(10_000_000);
    assertThat(Files.readAllLines(folder.resolve("results.csv")).size()).isEqualTo(100_001);
    Result starved = Tilebench.command("report", folder).jvmOptions("-Xmx24m").run().expectExit(3);
    assertThat(starved.stderr()).hasLineCount(1).contains("do not fit in memory");
  }

  @Test
  void badFoldersGetOneLine() throws IOException {
    Result absent = Tilebench.inProcess("report", root.resolve("absent")).expectExit(2);
    assertThat(absent.stderr()).hasLineCount(1).contains("absent: no such folder");
    Path file = Files.createFile(root.resolve("file"));
    Result blocked =
        Tilebench.inProcess("report", FAILED, "--out", file.resolve("out")).expectExit(3);
    assertThat(blocked.stderr()).hasLineCount(1).contains("cannot write", "--out");
  }

  @Test
  void compareGuardsABuild() throws IOException {
    Path older = save("old", "CPU", 5, 5, 1);
    Path newer = save("new", "CPU", 5, 5, 2);
    assertThat(
            Tilebench.inProcess("compare", older, newer, "--threshold", "2.5x")
                .expectExit(0)
                .stdout())
        .contains("Significant slowdowns (1)");
    assertThat(
            Tilebench.inProcess("compare", older, newer, "--threshold", "50%", "--json")
                .expectExit(1)
                .stdout())
        .isEqualTo(
            """
            {"passed":false,"compared":5,"changes":[{"kind":"slower","solver":"mine","suite":"demo",\
            "instance":"","old":"1 s","new":"2 s, 2x (2-2)","fails":true}]}
            """);
    assertThat(Tilebench.inProcess("compare", older, FAILED).expectExit(1).stdout())
        .contains("812 not-first");
    assertThat(
            Tilebench.inProcess("compare", older, newer, "--threshold", "1.5")
                .expectExit(2)
                .stderr())
        .contains("such as 20%");
  }
}
