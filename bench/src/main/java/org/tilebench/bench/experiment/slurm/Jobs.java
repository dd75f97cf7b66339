package org.tilebench.bench.experiment.slurm;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.SortedSet;
import java.util.StringJoiner;
import org.tilebench.bench.experiment.plan.SlurmSettings;
import org.tilebench.bench.support.Shell;

/**
 * The scripts and sbatch command lines of a submission. Users' text reaches a script only quoted,
 * and never an {@code #SBATCH} line, which has no quoting to rely on.
 *
 * @param name what its jobs' names start with
 * @param folder where its scripts and logs lie
 * @param cluster the one that all three must go to; empty leaves the choice to sbatch
 */
record Jobs(
    String name, Path folder, SlurmSettings slurm, long memoryBytes, int cpus, String cluster) {
  /** The three jobs, in the order in which they run. */
  enum Job {
    TABLES("tables", "tables-%j.log"),
    TASKS("tasks", "task-%a.log"),
    REPORT("report", "report-%j.log");

    private final String label;
    private final String log;

    Job(String label, String log) {
      this.label = label;
      this.log = log;
    }
  }

  private static final long MEGABYTE = 1 << 20;

  Jobs on(String chosen) {
    return new Jobs(name, folder, slurm, memoryBytes, cpus, chosen);
  }

  String name(Job job) {
    return name + "-" + job.label;
  }

  Path script(Job job) {
    return folder.resolve(job.label + ".sh");
  }

  List<String> tables() {
    return sbatch(Job.TABLES, List.of());
  }

  /** If the tables fail, the tasks are dropped rather than left waiting for ever. */
  List<String> tasks(SortedSet<Integer> indexes, String tablesJob) {
    String throttle = slurm.parallel() == null ? "" : "%" + slurm.parallel();
    return sbatch(
        Job.TASKS,
        List.of(
            "--array=" + ranges(indexes) + throttle,
            "--dependency=afterok:" + tablesJob,
            "--kill-on-invalid-dep=yes"));
  }

  /** The report runs however the tasks end, and then names what is missing. */
  List<String> report(Collection<String> arrays) {
    return sbatch(Job.REPORT, List.of("--dependency=afterany:" + String.join(":", arrays)));
  }

  private List<String> sbatch(Job job, List<String> own) {
    List<String> words =
        new ArrayList<>(List.of("sbatch", "--parsable", "--job-name=" + name(job)));
    // Slurm expands % in the whole path. A requeued job starts from the top, and so resumes.
    words.add("--output=" + folder.toString().replace("%", "%%") + "/" + job.log);
    words.addAll(List.of("--open-mode=append", "--requeue", "--nodes=1", "--ntasks=1"));
    words.add("--cpus-per-task=" + cpus);
    if (slurm.options().stream().noneMatch(option -> option.startsWith("--mem-per-"))) {
      words.add("--mem=" + (memoryBytes + MEGABYTE - 1) / MEGABYTE + "M");
    }
    if (slurm.partition() != null) {
      words.add("--partition=" + slurm.partition());
    }
    if (slurm.account() != null) {
      words.add("--account=" + slurm.account());
    }
    if (slurm.time() != null) {
      // Rounded up, so that only no time at all becomes 0, which means no limit.
      words.add("--time=" + slurm.time().plusMinutes(1).minusNanos(1).toMinutes());
    }
    words.addAll(slurm.options());
    if (!cluster.isEmpty()) {
      words.removeIf(SlurmSettings.CLUSTERS.asMatchPredicate());
      words.add("--clusters=" + cluster);
    }
    words.addAll(own);
    words.add(script(job).toString());
    return words;
  }

  /** Writes 1, 2, 3, 5 as {@code 1-3,5}. */
  static String ranges(SortedSet<Integer> indexes) {
    StringJoiner text = new StringJoiner(",");
    for (int first : indexes) {
      if (!indexes.contains(first - 1)) {
        int last = first;
        while (indexes.contains(last + 1)) {
          last++;
        }
        text.add(first == last ? Integer.toString(first) : first + "-" + last);
      }
    }
    return text.toString();
  }

  /** Returns a script that starts this same product, here, with arguments already quoted. */
  static String scriptText(String arguments) {
    StringBuilder text = new StringBuilder("#!/bin/sh\nset -eu\n");
    text.append("cd ").append(Shell.quote(Path.of("").toAbsolutePath().toString())).append('\n');
    text.append("unset TILEBENCH_TTY\n");
    String javaHome = System.getProperty("java.home");
    text.append("export JAVA_HOME=").append(Shell.quote(javaHome)).append('\n');
    String cache = System.getenv("TILEBENCH_CACHE");
    if (cache != null) {
      text.append("export TILEBENCH_CACHE=").append(Shell.quote(cache)).append('\n');
    }
    String launcher = System.getenv("TILEBENCH_LAUNCHER");
    List<String> product =
        launcher != null
            ? List.of(launcher)
            : List.of(
                Path.of(javaHome, "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                "org.tilebench.bench.cli.Main");
    return text.append("exec ")
        .append(Shell.line(product))
        .append(' ')
        .append(arguments)
        .append('\n')
        .toString();
  }
}
