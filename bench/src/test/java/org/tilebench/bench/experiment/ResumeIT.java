package org.tilebench.bench.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilebench.bench.testing.Result;
import org.tilebench.bench.testing.Running;
import org.tilebench.bench.testing.Tilebench;
import org.tilebench.reports.results.ResultReader;
import org.tilebench.reports.results.Run;

/** However a run ends, the same command finishes it, and does nothing twice. */
@DisabledOnOs(OS.WINDOWS)
class ResumeIT {
  @TempDir Path folder;
  private Lab lab;

  @BeforeEach
  void furnish() {
    lab = new Lab(folder);
    lab.experiment("plugins: [Gated.java]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"KILL", "TERM"})
  void resumesAfterASignal(String signal) throws IOException {
    lab.closeGate();
    try (Running first = lab.run().start()) {
      first.until(lab::isAtGate).signal(signal).await();
    }
    List<Run> before = lab.runs();
    assertThat(before).hasSizeBetween(1, Lab.BOARDS - 1);

    lab.openGate();
    Result second = lab.run().run().expectExit(0);

    assertThat(second.stderr())
        .contains("resuming, with " + (Lab.BOARDS - before.size()) + " of 6");
    assertThat(lab.runs()).startsWith(before.toArray(Run[]::new));
    assertEachRunOnce(Lab.BOARDS);
  }

  @Test
  void repeatsOnlyTheRunWhoseRecordIsTorn() throws IOException {
    lab.experiment("solvers: [bidir]");
    lab.run().run().expectExit(0);
    Path file = ResultReader.files(folder.resolve("out")).get(0);
    String text = Files.readString(file);
    Files.writeString(file, text.substring(0, text.lastIndexOf("\"moves\"")));

    assertThat(lab.run().run().expectExit(0).stderr()).contains("resuming, with 1 of 6");
    assertEachRunOnce(Lab.BOARDS);
  }

  @Test
  void resumesAfterTheDiskWasFull() {
    lab.write("e.yaml", "suites: [eight-sample]\nsolvers: [table]\nrepetitions: 1\nwarm-up: 0\n");
    // A limit on file size fails a write halfway, as a full disk does, and needs no privilege.
    List<String> command =
        new ArrayList<>(List.of("sh", "-c", "ulimit -f 48 && exec \"$@\"", "sh"));
    command.addAll(Tilebench.javaCommand());
    command.addAll(List.of("run", "e.yaml", "--out", "out"));

    Result full = Tilebench.program(command.toArray()).in(folder).run().expectExit(3);

    assertThat(full.stderr())
        .contains("cannot write", "run the same command again")
        .doesNotContain("\tat ");
    assertThat(lab.runs()).hasSizeBetween(1, 255);
    lab.run().run().expectExit(0);
    assertEachRunOnce(256);
  }

  @Test
  void aSecondRunInTheFolderWaitsAndRepeatsNothing() throws IOException {
    lab.closeGate();
    try (Running first = lab.run().start().until(lab::isAtGate);
        Running second = lab.run().start()) {
      second.until(() -> second.stderr().contains("waiting for another run"));
      lab.openGate();
      first.await().expectExit(0);
      second.await().expectExit(0);
    }
    assertEachRunOnce(Lab.BOARDS);
  }

  @Test
  void aChangedSolverIsMeasuredAgainAndItsOldResultsStay() throws IOException {
    lab.run().run().expectExit(0);
    List<Run> old = lab.runs();
    assertThat(lab.run("--dry-run").run().stdout()).contains("nothing is left");
    lab.write("Gated.java", Lab.resource("Gated.java.txt").replace("\"bidir\"", "\"astar\""));

    Result again = lab.run().run().expectExit(0);

    assertThat(again.stderr()).contains("6 runs to do", "6 stale runs");
    assertThat(lab.runs()).hasSize(2 * Lab.BOARDS).startsWith(old.toArray(Run[]::new));
    assertThat(Files.readAllLines(folder.resolve("out/results.csv"))).hasSize(1 + Lab.BOARDS);
  }

  private void assertEachRunOnce(int count) {
    assertThat(lab.runs())
        .hasSize(count)
        .allMatch(Run::succeeded)
        .extracting(Run::id)
        .doesNotHaveDuplicates();
  }
}
