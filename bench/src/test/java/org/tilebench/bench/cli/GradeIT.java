package org.tilebench.bench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilebench.bench.grade.intake.Zips;
import org.tilebench.bench.runner.terms.ProgramFixture;
import org.tilebench.bench.support.Shell;
import org.tilebench.bench.testing.Plugins;
import org.tilebench.bench.testing.Python;
import org.tilebench.bench.testing.Result;
import org.tilebench.bench.testing.Running;
import org.tilebench.bench.testing.Tilebench;

class GradeIT {
  @TempDir Path folder;

  private Result grade(String download, Object... more) {
    Stream<Object> start = Stream.of("grade", folder.resolve(download), "--out", out());
    return Tilebench.inProcess(Stream.concat(start, Stream.of(more)).toArray());
  }

  private Path out() {
    return folder.resolve("tilebench-grades");
  }

  private List<CSVRecord> gradebook() throws IOException {
    CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
    return CSVParser.parse(Files.readString(out().resolve("gradebook.csv")), format).getRecords();
  }

  @Test
  @Tag("slow")
  void aMoodleZipOfSourcesBecomesMarksAndPages() throws IOException {
    Python.require();
    String right =
        "print({'1 2 3 4 5 6 7 8 x': 0, '1 2 3 4 5 6 7 x 8': 1}.get(input().strip(), -1))";
    new Zips()
        .add("Student One_1_assignsubmission_file_/hw.zip", new Zips().add("hw/main.py", right))
        .add("Student <b>Two_2_assignsubmission_file_/two.py", right.replace("-1", "7"))
        .add("Student Three_3_assignsubmission_file_/hw.zip", new Zips().add("../main.py", right))
        .save(folder.resolve("class.zip"));

    Result result =
        grade("class.zip", "--judge", "acwing845", "12345678X", "1234567X8", "21345678X");

    assertThat(result.expectExit(1).stdout())
        .containsPattern("Student One \\(1\\) +passed .* 100.00");
    assertThat(gradebook())
        .extracting(row -> row.get("student") + "|" + row.get("student_id") + "|" + row.get("mark"))
        .containsExactly("Student <b>Two|2|67.33", "Student One|1|100.00", "Student Three|3|0.00");
    assertThat(gradebook().get(2).get("problem")).contains("outside its folder");
    assertThat(out().resolve(gradebook().get(0).get("feedback_page")))
        .content()
        .contains("Student &lt;b&gt;Two", "class=\"stepper\"", "No path exists", "./two.py")
        .doesNotContain("Student One", folder.toString());
  }

  @Test
  void gradescopeGetsAZeroWithTheCompilersWordsFromEitherCommand() throws IOException {
    Plugins.write(folder.resolve("in/Mine.java"), "class Mine { int x = y; }\n");
    Path results = folder.resolve("results.json");
    grade("in", "--gradescope", results, "1234567X8").expectExit(1);
    assertThat(results).content().contains("\"score\" : 0.0", "cannot find symbol");
    Files.delete(results);
    Object in = folder.resolve("in");
    Tilebench.inProcess(
            "check", "--submission", in, "--gradescope", results, "--out", out(), "1234567X8")
        .expectExit(1);
    assertThat(results).content().contains("\"score\" : 0.0", "cannot find symbol");
  }

  @Test
  void gradescopeGetsItsFileAlsoWithoutAMark() throws IOException {
    new ProgramFixture(folder).write("in/run", "nosuchtool");
    Path results = folder.resolve("results.json");
    grade("in", "--gradescope", results, "1234567X8").expectExit(3);
    assertThat(results).content().contains("Ungraded", "nosuchtool");
    grade("in", "--gradescope", results, "--judge", "nosuchjudge").expectExit(2);
    assertThat(results).content().contains("Ungraded", "nosuchjudge");
  }

  @Test
  @Tag("slow")
  void costsAndANodeLimitHoldForEveryone() throws IOException {
    String takesCosts = "public boolean supportsCosts() { return true; }";
    String wasteful = "if (depth == 1) for (int i = 0; i < 99; i++) context.count(1000, 1000);";
    String solver = Plugins.solver("Mine", "mine", wasteful, takesCosts);
    Plugins.write(folder.resolve("in/Mine.java"), solver.replace("(Exception e)", "(Error e)"));
    grade(
            "in",
            "--size",
            "2x3",
            "--suite",
            "eight-all",
            "--costs",
            "1,9,2,30,1",
            "--node-limit",
            1000)
        .expectExit(1);
    assertThat(gradebook().get(0).get("problem")).contains("not-shortest", "timeout");
    assertThat(out().resolve("feedback/Mine.java.html")).content().contains("--costs 1,9,2,30,1");
  }

  @Test
  @Tag("slow")
  void anInterruptedRegradeNamesItsPartialGradebook() throws IOException {
    Path ready = folder.resolve("ready");
    Plugins.write(folder.resolve("in/a.java"), "class Mine { int x = y; }\n");
    grade("in", "1234567X8").expectExit(1);
    String finished = Files.readString(out().resolve("gradebook.csv"));
    String hang = "new java.io.File(\"" + ready + "\").createNewFile(); Thread.sleep(600000);";
    Plugins.write(folder.resolve("in/b.java"), Plugins.solver("Mine", "mine", hang, ""));
    try (Running running =
        Tilebench.command(
                "grade", "in", "1234567X8", "--jobs", 1, "--time-limit", "5m", "--no-sandbox")
            .in(folder)
            .start()) {
      Result result = running.until(() -> Files.exists(ready)).signal("TERM").await();
      assertThat(result.stderr()).containsPattern("not finished.*partial-.*gradebook.csv");
    }
    assertThat(out().resolve("gradebook.csv")).hasContent(finished);
  }

  @Test
  @Tag("slow")
  void aMissingCompilerIsNobodysZero() throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("in")).resolve("a.cpp"), "int main() {}");
    Result result =
        Tilebench.command("grade", "in", "1234567X8", "--no-sandbox")
            .env("PATH", folder)
            .in(folder)
            .run();
    assertThat(result.expectExit(3).stderr()).contains("++");
    assertThat(gradebook().get(0).toMap())
        .containsEntry("status", "ungraded")
        .containsEntry("mark", "");
  }

  @Test
  void aToolThatOneStudentNeedsLeavesOnlyTheirMarkEmpty() throws IOException {
    Python.require("make");
    new ProgramFixture(folder).write("in/ann/Makefile", "all:\n\tnosuchcc a.c\n");
    new ProgramFixture(folder).write("in/bob/run", "echo 1\n");

    Result result = grade("in", "--judge", "acwing845", "1234567X8", "--json").expectExit(3);

    assertThat(result.stderr()).contains("no mark for 1 of 2", "needs nosuchcc");
    assertThat(result.stdout()).contains("\"mark\":null");
    assertThat(gradebook())
        .extracting(row -> row.get("status") + "|" + row.get("mark") + "|" + row.get("pass_rate"))
        .containsExactly("ungraded||", "passed|100.00|1.0000");
    assertThat(gradebook().get(0).isConsistent()).isTrue();
    assertThat(gradebook().get(0).get("problem")).contains("needs nosuchcc");
    assertThat(out().resolve("feedback/ann.html")).content().contains("No mark", "nosuchcc");
  }

  @Test
  void theFeedbackNamesTheFileThatWasRunAndTheZipThatWasNotOpened() throws IOException {
    Python.require();
    new ProgramFixture(folder).write("in/ann/draft.py", "print(len(input()))\n");
    new ProgramFixture(folder).write("in/ann/sizes.py", "SIZES = [3]\n");
    new Zips().add("main.py", "print(1)").save(folder.resolve("in/ann/hw.zip"));
    grade("in", "--judge", "acwing845", "1234567X8").expectExit(1);
    for (String page : List.of("ann.txt", "ann.html")) {
      assertThat(out().resolve("feedback/" + page))
          .content()
          .contains("The file that was run is draft.py", "hw.zip was not opened");
    }
  }

  @Test
  @Tag("slow")
  void aSuspensionIsNotChargedToTheBudget() throws IOException, InterruptedException {
    Path ready = folder.resolve("ready");
    Path go = folder.resolve("go");
    new ProgramFixture(folder)
        .write(
            "in/ann/run",
            "touch '%s'; until [ -e '%s' ]; do sleep 0.1; done; echo 1\n".formatted(ready, go));
    try (Running running =
        Tilebench.command(
                "grade",
                "in",
                "1234567X8",
                "--judge",
                "acwing845",
                "--budget",
                "4s",
                "--no-sandbox")
            .in(folder)
            .start()) {
      running.until(() -> Files.exists(ready)).signal("STOP");
      Thread.sleep(4500);
      running.signal("CONT");
      Files.createFile(go);
      running.await().expectExit(0);
    }
  }

  @Test
  void gradesEverySubmissionByRule() throws IOException {
    Path handedIn = folder.resolve("handed in");
    Plugins.write(
        handedIn.resolve("=good.java"), "public " + Plugins.solver("Mine", "astar", "", ""));
    Plugins.write(
        handedIn.resolve("-goal/src/Mine.java"),
        Plugins.solver("Mine", "mine", "if (depth == 0) return Answer.unsolvable();", ""));
    Plugins.write(handedIn.resolve("+typo.java"), "class Mine { int x = y; }\n");
    Path script = Files.writeString(handedIn.resolve("my script"), "#!/bin/sh\nexit 1\n");
    assertThat(script.toFile().setExecutable(true)).isTrue();
    Files.writeString(handedIn.resolve("notes.txt"), "no submission");
    Path boards =
        Files.writeString(
            folder.resolve("boards"), "12345678X\n1234567X8\n12X453786\n1X2453786\n21345678X\n");

    Result result = grade("handed in", boards).expectExit(1);

    assertThat(result.stdout()).contains("1 of 4 passed");
    assertThat(result.stderr()).contains("notes.txt is no submission");
    Path out = folder.resolve("tilebench-grades");
    List<String> rows = Files.readAllLines(out.resolve("gradebook.csv"));
    assertThat(rows).hasSize(5);
    assertThat(rows.get(0))
        .startsWith("submission,status,guarantee,cases,pass_rate,problem,feedback,");
    assertThat(rows.get(1)).startsWith("'+typo.java,unusable,,0,0.0000,");
    assertThat(rows.get(2))
        .startsWith("'-goal,failed,first,5,0.8000,wrong-solvability,feedback/-goal.txt,");
    assertThat(rows.get(3))
        .startsWith("'=good.java,passed,first,5,1.0000,,feedback/=good.java.txt,");
    assertThat(gradebook().get(1).toMap())
        .containsEntry("student", "'-goal")
        .containsEntry("mark", "78.25")
        .containsEntry("score_legal_moves", "1.0000")
        .containsEntry("score_start_at_goal", "0.0000");
    assertThat(Double.parseDouble(gradebook().get(2).get("search_seconds"))).isPositive();
    assertThat(rows.get(4)).startsWith("my script,failed,first,4,0.0000,").contains(",crash,");
    assertThat(out.resolve("feedback/+typo.java.txt")).content().contains("cannot find symbol");
    assertThat(out.resolve("feedback/-goal.txt"))
        .content()
        .contains("0.00 of 3.75  start = goal", "0 of 1", "To see it again");
  }

  @Test
  @Tag("slow")
  void catchesAnswersThatAreValidButDependOnEarlierPuzzles() throws IOException {
    String detour = "if (calls == 1) return Answer.path(right.moves() + \"ud\");";
    Plugins.write(folder.resolve("in/Mine.java"), Plugins.solver("Mine", "mine", detour, ""));
    Path boards = Files.writeString(folder.resolve("boards"), "1234567X8\n12X453786\n");
    Result result = grade("in", boards, "--guarantee", "valid");
    assertThat(result.expectExit(1).stdout()).contains("answers depend on earlier puzzles");
  }

  @Test
  @Tag("slow")
  void aHangIsATimeout() throws IOException {
    Plugins.write(
        folder.resolve("in/@hang.java"),
        Plugins.solver("Mine", "mine", "while (depth > -9) {}", ""));
    grade("in", "1234567X8", "--time-limit", "0.2s").expectExit(1);
    assertThat(Files.readAllLines(out().resolve("gradebook.csv")).get(1))
        .startsWith("'@hang.java,failed,first,1,0.0000,")
        .contains(",timeout,");
  }

  @Test
  @Tag("slow")
  void stopsASlowSubmissionAtItsBudget() throws IOException {
    Plugins.write(
        folder.resolve("in/Mine.java"), Plugins.solver("Mine", "mine", "Thread.sleep(200);", ""));
    Result result = grade("in", "--budget", "2s");
    assertThat(result.expectExit(1).stdout()).contains("too slow");
  }

  @Test
  @Tag("slow")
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
  @Tag("slow")
  void nobodyGainsMarksByWhatTheyDeclare() throws IOException {
    Plugins.write(folder.resolve("in/first.java"), Plugins.solver("Mine", "mine", "", ""));
    Plugins.write(
        folder.resolve("in/modest.java"),
        Plugins.solver("Mine", "mine", "if (depth == 2) return Answer.path(\"ddud\");", "")
            .replace("FIRST", "VALID"));
    Plugins.write(
        folder.resolve("in/picky.java"),
        Plugins.solver(
            "Mine", "mine", "", "public boolean supports(Shape s) { return s.rows() == 2; }"));
    Plugins.write(
        folder.resolve("in/unborn.java"), Plugins.solver("Mine", "mine", "", "int x = 1 / calls;"));

    Result result = grade("in", "12X453786", "1 2/0 3").expectExit(1);

    assertThat(result.stdout()).containsPattern("modest.java +failed +first .* not-shortest");
    List<String> rows = Files.readAllLines(folder.resolve("tilebench-grades/gradebook.csv"));
    assertThat(rows.get(3))
        .startsWith("picky.java,failed,first,2,0.5000,")
        .contains("unsupported boards");
    assertThat(rows.get(4)).startsWith("unborn.java,failed,,2,0.0000,crash");
  }

  @Test
  @Tag("slow")
  void aPreparationThatReportsProgressForEverIsStopped() throws IOException {
    String endless =
        "public void prepare(Board goal, MoveOrder order, SearchContext context) {"
            + " for (int i = 0; ; i++) context.progress(\"table\", i % 100 / 100.0); }";
    Plugins.write(folder.resolve("in/Mine.java"), Plugins.solver("Mine", "mine", "", endless));
    grade("in", "12X453786", "--prepare-limit", "3s").expectExit(1);
    assertThat(folder.resolve("tilebench-grades/feedback/Mine.java.txt"))
        .content()
        .contains("its preparation took over 3s");
  }

  @Test
  @Tag("slow")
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
        .containsPattern("main.cpp +unusable .* does not compile")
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
    assertThat(grade(".").expectExit(2).stderr()).contains("holds no submissions");
  }
}
