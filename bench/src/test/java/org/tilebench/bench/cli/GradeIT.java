package org.tilebench.bench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilebench.bench.support.Shell;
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
  void feedbackCommandsWorkWhateverTheSolverIsNamed() throws IOException {
    String wrong = "if (depth == 2) return Answer.unsolvable();";
    Plugins.write(folder.resolve("in/ann.java"), Plugins.solver("Mine", "astar", wrong, ""));
    Plugins.write(folder.resolve("in/-h b.java"), Plugins.solver("Mine", "A* (mine)", wrong, ""));
    Tilebench.command("grade", "in", "1234567X8", "12X453786").in(folder).run().expectExit(1);

    for (String name : List.of("ann.java", "-h b.java")) {
      List<String> commands =
          Files.readAllLines(folder.resolve("tilebench-grades/feedback/" + name + ".txt")).stream()
              .filter(line -> line.contains(" check --submission "))
              .toList();
      assertThat(commands).hasSize(2);
      assertThat(paste(commands.get(0), folder)).contains("1 wrong-solvability");
      assertThat(paste(commands.get(1), folder.resolve("in"))).contains("1 wrong-solvability");
    }
  }

  @Test
  void nobodyGainsMarksByWhatTheyDeclare() throws IOException {
    Plugins.write(folder.resolve("in/first.java"), Plugins.solver("Mine", "mine", "", ""));
    Plugins.write(
        folder.resolve("in/modest.java"),
        Plugins.solver("Mine", "mine", "", "").replace("FIRST", "VALID"));
    Plugins.write(
        folder.resolve("in/picky.java"),
        Plugins.solver(
            "Mine", "mine", "", "public boolean supports(Shape s) { return s.rows() == 2; }"));
    Plugins.write(
        folder.resolve("in/unborn.java"), Plugins.solver("Mine", "mine", "", "int x = 1 / calls;"));

    Result result =
        Tilebench.command("grade", "in", "12X453786", "1 2/0 3").in(folder).run().expectExit(1);

    assertThat(result.stderr()).contains("(2 to first, 1 to valid)", "--guarantee");
    assertThat(result.stdout()).containsPattern("modest.java +passed +valid");
    List<String> rows = Files.readAllLines(folder.resolve("tilebench-grades/gradebook.csv"));
    assertThat(rows.get(3))
        .startsWith("picky.java,failed,first,2,0.5000,")
        .contains("unsupported boards");
    assertThat(rows.get(4)).startsWith("unborn.java,failed,,2," + "0.0000,".repeat(9) + "crash");
  }

  @Test
  void aPreparationThatReportsProgressForEverIsStopped() throws IOException {
    String endless =
        "public void prepare(Board goal, MoveOrder order, SearchContext context) {"
            + " for (int i = 0; ; i++) context.progress(\"table\", i % 100 / 100.0); }";
    Plugins.write(folder.resolve("in/Mine.java"), Plugins.solver("Mine", "mine", "", endless));
    Tilebench.command("grade", "in", "12X453786", "--prepare-limit", "3s")
        .in(folder)
        .run()
        .expectExit(1);
    assertThat(folder.resolve("tilebench-grades/feedback/Mine.java.txt"))
        .content()
        .contains("its preparation took over 3s");
  }

  @Test
  void takesProjectsAsEditorsLeaveThemAndRunsNoSourceAsAScript() throws IOException {
    String solver = Plugins.solver("Mine", "mine", "", "");
    Plugins.write(folder.resolve("in/project/src/Mine.java"), solver);
    Plugins.write(folder.resolve("in/project/.history/Mine_1.java"), solver);
    Plugins.write(folder.resolve("in/project/test/MineTest.java"), "import org.junit.Test;\n");
    Files.writeString(folder.resolve("in/project/src/module-info.java"), "module homework {}\n");
    Files.writeString(
        folder.resolve("in/reserved.java"), "package java; import org.tilebench.api.*;" + solver);
    Path source = Files.writeString(folder.resolve("in/main.cpp"), "cout > ran;\n");
    assertThat(source.toFile().setExecutable(true)).isTrue();

    Result result = Tilebench.command("grade", "in", "12X453786").in(folder).run().expectExit(1);

    assertThat(result.stdout())
        .containsPattern("project +passed")
        .containsPattern("main.cpp +unusable .* compile it")
        .containsPattern("reserved.java +unusable .* Prohibited package name");
    assertThat(folder.resolve("ran")).doesNotExist();
  }

  private static String paste(String command, Path where) {
    String java =
        Tilebench.javaCommand().stream().map(Shell::quote).collect(Collectors.joining(" "));
    String arguments = command.substring(command.indexOf(" check "));
    return Tilebench.program("sh", "-c", java + arguments).in(where).run().expectExit(1).stdout();
  }

  @Test
  void refusesAFolderWithoutSubmissions() {
    assertThat(Tilebench.run("grade", folder).expectExit(2).stderr())
        .contains("holds no submissions");
  }
}
