package org.tilebench.bench.boards.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilebench.bench.testing.Result;
import org.tilebench.bench.testing.Tilebench;

class GenerateIT {
  /** Papers cite a seed, so neither the format nor a seed's boards may ever change. */
  @ParameterizedTest
  @ValueSource(strings = {"uniform", "walk", "depth"})
  void theCommandInAFileOfFormat1WritesThatFileAgain(String method) throws IOException {
    try (InputStream in = GenerateIT.class.getResourceAsStream("format1-" + method + ".tsv")) {
      String fixture = new String(in.readAllBytes(), UTF_8);
      List<String> words = List.of(fixture.split("\n")[1].split(" "));
      Result result = Tilebench.run(words.subList(2, words.size()).toArray()).expectExit(0);
      assertThat(result.stdout()).isEqualTo(fixture);
    }
  }

  @Test
  void solveReadsTheBoardsWithTheirGoal(@TempDir Path folder) {
    Path file = folder.resolve("set.tsv");
    Tilebench.run("generate", "--goal", "5 4 3/2 1 0", "--depth", 12, "--count", 7, "--out", file)
        .expectExit(0);
    Result result = Tilebench.run("solve", file).expectExit(0);
    assertThat(result.lines()).hasSize(7).allMatch(line -> line.contains(": 12 moves: "));
    assertThat(result.stderr()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "--size 4x4 --depth 9, use --walk",
    "--depth 9-3, rising range",
    "--walk 3 --depth 3, give one",
    "--size 2x3 --goal 1230, --goal is 2x2"
  })
  @Tag("slow")
  void refusesBadUsageInOneLine(String arguments, String message) {
    Result result = Tilebench.run((Object[]) ("generate " + arguments).split(" ")).expectExit(2);
    assertThat(result.stderr()).contains(message).hasLineCount(1);
  }
}
