package org.tilebench.bench.experiment.slurm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.tilebench.bench.experiment.ExperimentFolder;
import org.tilebench.bench.testing.Result;
import org.tilebench.bench.testing.Running;
import org.tilebench.bench.testing.Tilebench;
import org.tilebench.reports.results.Run;

@DisabledOnOs(OS.WINDOWS)
class SlurmIT {
  private static final int NO_CLUSTER = 77;

  /** Would break, or run a command, in a script or a log's name that did not quote it. */
  private static final String AWKWARD = "it's 100%j $(touch injected)";

  @TempDir Path folder;
  private String configuration;

  @Test
  void withoutSlurmOnThePathOneLineSaysSo() {
    ExperimentFolder files = new ExperimentFolder(folder);
    files.experiment("solvers: [bidir]");

    Result result = files.run("--slurm").env("PATH", folder).run().expectExit(3);

    assertThat(result.stderr()).hasLineCount(1).contains("sbatch", "PATH", "--shard");
  }

  @Test
  @Tag("slow")
  void theTablesJobFailsIfItCannotSaveATable() {
    ExperimentFolder files = new ExperimentFolder(folder);
    files.experiment("solvers: ['idastar:heuristic=pdb-555']");

    Result result =
        files
            .run("--step=tables", "--suite=korf100:1")
            .env("TILEBENCH_CACHE", folder.resolve("e.yaml/cache"))
            .run();

    assertThat(result.expectExit(3).stderr()).contains("e.yaml/cache");
  }

  /** Stand-ins for Slurm's clients log their arguments, and refuse the report job. */
  @Test
  @Tag("slow")
  void everyCommandGoesToTheClusterThatSbatchChose() throws IOException {
    ExperimentFolder files = new ExperimentFolder(folder);
    files.experiment("solvers: [bidir]", "slurm: {time: '0:00:00', options: ['--clusters=all']}");
    String client =
        """
        #!/bin/sh
        echo "${0##*/} $*" >>calls
        case "$*" in *report.sh) exit 1 ;; *tables.sh) echo '4711;far' ;; *tasks.sh) echo '4712;far' ;; esac
        case "${0##*/} $1" in "squeue --clusters=far") printf 'CLUSTER: far\\n'; seq -f '4712 %g' 6 ;; esac
        """;
    for (String name : List.of("sbatch", "squeue", "scancel")) {
      assertThat(files.write(name, client).toFile().setExecutable(true)).isTrue();
    }
    String path = folder + ":" + System.getenv("PATH");

    files.run("--slurm").env("PATH", path).run().expectExit(3);
    Result again = files.run("--slurm").env("PATH", path).run().expectExit(0);

    List<String> calls = Files.readAllLines(folder.resolve("calls"));
    assertThat(calls.get(0))
        .as("states hide a task that is requeued")
        .startsWith("squeue")
        .doesNotContain("--states");
    assertThat(calls.get(1)).contains("--clusters=all", "--time=0 ");
    assertThat(calls.subList(2, 4))
        .allMatch(call -> call.contains("--clusters=far") && !call.contains("=all"));
    assertThat(calls.subList(4, 6))
        .containsExactly("scancel --clusters=far 4711", "scancel --clusters=far 4712");
    assertThat(again.stdout()).contains("still in the queue, in job 4712 on far");
    assertThat(files.run("--slurm", "--fresh").env("PATH", path).run().expectExit(2).stderr())
        .contains("job 4712 on far is still doing this work");
  }

  @Test
  @Tag("slow")
  void aResubmissionFinishesACancelledTaskAndNothingElse() throws IOException {
    Path home = Files.createDirectory(folder.resolve(AWKWARD));
    ExperimentFolder files = new ExperimentFolder(home);
    try (Running cluster = startCluster()) {
      try {
        refusesAnUnknownPartition(files);
        files.experiment(
            "name: \"" + AWKWARD + "\"",
            "plugins: [Gated.java]",
            "time-limit: 5m",
            "slurm: {partition: test, time: 10m, memory: 3g, tasks: 2}");
        cancelMidway(files, cluster);
        assertThat(home.resolve("out/index.html")).content().contains("missing");
        resubmit(files, cluster);
      } finally {
        Files.createFile(folder.resolve("stop"));
        cluster.await();
      }
    }
    assertThat(Files.readAllLines(home.resolve("out/results.csv")))
        .hasSize(1 + ExperimentFolder.BOARDS);
    assertThat(home.resolve("out/slurm/2/task-2.log")).exists();
    assertThat(List.of(home.resolve("injected"), folder.resolve("injected")))
        .noneMatch(Files::exists);
  }

  private void refusesAnUnknownPartition(ExperimentFolder files) {
    files.experiment("solvers: [bidir]", "slurm: {partition: elsewhere}");
    Tilebench command = files.command("run", "e.yaml", "--slurm", "--out", "refused");
    assertThat(inCluster(command).expectExit(3).stderr())
        .hasLineCount(1)
        .contains("partition", "nothing is queued");
  }

  private void cancelMidway(ExperimentFolder files, Running cluster) throws IOException {
    files.closeGate();
    String submitted = inCluster(files.run("--slurm")).expectExit(0).stdout();
    Matcher array = Pattern.compile("job ([0-9]+), shards 1-2 of 2").matcher(submitted);
    assertThat(array.find()).as(submitted).isTrue();
    String task = array.group(1) + "_2";
    cluster.until(files::isAtGate);
    assertThat(slurm("squeue", "--noheader", "--jobs=" + task, "--format=%P %l %m"))
        .isEqualTo("test 10:00 3G");
    Tilebench filtered = files.run("--slurm").env("SQUEUE_PARTITION", "another");
    assertThat(inCluster(filtered).expectExit(0).stdout()).startsWith("Nothing submitted");

    slurm("scancel", task);
    awaitEmptyQueue(cluster);
    files.openGate();

    assertThat(files.runs())
        .as("the first shard's runs, and some of the second's")
        .hasSizeBetween(ExperimentFolder.BOARDS / 2 + 1, ExperimentFolder.BOARDS - 1)
        .allMatch(Run::succeeded);
  }

  private void resubmit(ExperimentFolder files, Running cluster) {
    assertThat(inCluster(files.run("--slurm")).expectExit(0).stdout()).contains("shards 2 of 2");
    awaitEmptyQueue(cluster);
    assertThat(files.runs())
        .hasSize(ExperimentFolder.BOARDS)
        .allMatch(Run::succeeded)
        .extracting(Run::id)
        .doesNotHaveDuplicates();
    assertThat(inCluster(files.run("--slurm", "--dry-run")).stdout()).contains("nothing to submit");
  }

  private Running startCluster() throws IOException {
    String stay = "echo \"$SLURM_CONF\"; until [ -e stop ]; do sleep 0.2; done";
    Running cluster =
        Tilebench.program("sh", Tilebench.ROOT.resolve(".ci/slurm"), "sh", "-c", stay)
            .in(folder)
            .timeout(Duration.ofMinutes(5))
            .start();
    cluster.until(() -> cluster.stdout().endsWith("\n") || !cluster.process().isAlive());
    if (!cluster.process().isAlive()) {
      Result ended = cluster.await();
      cluster.close();
      if (ended.exitCode() == NO_CLUSTER
          && !"true".equals(System.getenv("TILEBENCH_REQUIRE_TOOLS"))) {
        String why = "Skipping the Slurm test: " + ended.stderr().strip();
        System.err.println(why);
        abort(why);
      }
      throw new AssertionError("the cluster did not start: " + ended);
    }
    configuration = cluster.stdout().strip();
    return cluster;
  }

  private void awaitEmptyQueue(Running cluster) {
    cluster.until(
        () -> {
          LockSupport.parkNanos(Duration.ofMillis(250).toNanos());
          return slurm("squeue", "--noheader").isEmpty();
        });
  }

  private String slurm(Object... words) {
    return inCluster(Tilebench.program(words)).expectExit(0).stdout().strip();
  }

  private Result inCluster(Tilebench command) {
    return command.env("SLURM_CONF", configuration).run();
  }
}
