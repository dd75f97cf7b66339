package org.tilebench.bench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilebench.bench.testing.Plugins;
import org.tilebench.bench.testing.Result;
import org.tilebench.bench.testing.Tilebench;

class GradeIT {
  @TempDir Path folder;

  @Test
  void gradesEverySubmissionByRule() throws IOException {
    Path handedIn = folder.resolve("handed in");
    Plugins.write(
        handedIn.resolve("=good.java"), "public " + Plugins.solver("Mine", "astar", "", ""));
    Plugins.write(
        handedIn.resolve("-goal/src/Mine.java"),
        Plugins.solver("Mine", "mine", "if (depth == 0) return Answer.unsolvable();", ""));
    Plugins.write(
        handedIn.resolve("@hang.java"),
        Plugins.solver("Mine", "mine", "while (depth > -9) {}", ""));
    Plugins.write(handedIn.resolve("+typo.java"), "class Mine { int x = y; }\n");
    Path script = Files.writeString(handedIn.resolve("my script"), "#!/bin/sh\nexit 1\n");
    assertThat(script.toFile().setExecutable(true)).isTrue();
    Files.writeString(handedIn.resolve("notes.txt"), "no submission");
    Path boards =
        Files.writeString(
            folder.resolve("boards"), "12345678X\n1234567X8\n12X453786\n1X2453786\n21345678X\n");

    Result result =
        Tilebench.command("grade", handedIn, boards, "--time-limit", "2s")
            .in(folder)
            .run()
            .expectExit(1);

    assertThat(result.stdout()).contains("1 of 5 passed");
    assertThat(result.stderr()).contains("notes.txt is no submission");
    Path out = folder.resolve("tilebench-grades");
    List<String> rows = Files.readAllLines(out.resolve("gradebook.csv"));
    assertThat(rows).hasSize(6);
    assertThat(rows.get(0))
        .isEqualTo(
            "submission,status,guarantee,cases,pass_rate,rule_1_legal_moves,rule_2_reaches_goal,rule_3_solvability,"
                + "rule_4_start_at_goal,rule_5_length,rule_6_first_path,rule_7_independence,rule_8_limits,problem,feedback");
    assertThat(rows.get(1)).startsWith("'+typo.java,unusable,,0,0.0000,");
    assertThat(rows.get(2))
        .isEqualTo(
            "'-goal,failed,first,5,0.8000,0.7500,0.7500,0.8000,0.0000,0.7500,0.7500,1.0000,1.0000,wrong-solvability,feedback/-goal.txt");
    assertThat(rows.get(3))
        .isEqualTo(
            "'=good.java,passed,first,5," + "1.0000,".repeat(9) + ",feedback/=good.java.txt");
    assertThat(rows.get(4)).startsWith("'@hang.java,failed,first,5,0.0000,").contains(",timeout,");
    assertThat(rows.get(5)).startsWith("my script,failed,first,4,0.0000,").contains(",crash,");
    assertThat(out.resolve("feedback/+typo.java.txt")).content().contains("cannot find symbol");
    assertThat(out.resolve("feedback/-goal.txt"))
        .content()
        .contains("Rule 4", "0 of 1", "To see it again");
  }

  @Test
  void catchesAnswersThatAreValidButDependOnEarlierPuzzles() throws IOException {
    String detour = "if (calls == 1) return Answer.path(right.moves() + \"ud\");";
    Plugins.write(folder.resolve("in/Mine.java"), Plugins.solver("Mine", "mine", detour, ""));
    Path boards = Files.writeString(folder.resolve("boards"), "1234567X8\n12X453786\n");
    Result result =
        Tilebench.command("grade", "in", boards, "--guarantee", "valid").in(folder).run();
    assertThat(result.expectExit(1).stdout()).contains("answers depend on earlier puzzles");
  }

  @Test
  void stopsASlowSubmissionAtItsBudget() throws IOException {
    Plugins.write(
        folder.resolve("in/Mine.java"), Plugins.solver("Mine", "mine", "Thread.sleep(200);", ""));
    Result result = Tilebench.command("grade", "in", "--budget", "2s").in(folder).run();
    assertThat(result.expectExit(1).stdout()).contains("too slow");
  }

  @Test
  void refusesAFolderWithoutSubmissions() {
    assertThat(Tilebench.run("grade", folder).expectExit(2).stderr())
        .contains("holds no submissions");
  }
}
