package org.tilebench.bench.experiment.slurm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tilebench.bench.experiment.plan.Machine;
import org.tilebench.bench.experiment.plan.ResolvedExperiment;
import org.tilebench.bench.experiment.plan.SlurmSettings;
import org.tilebench.bench.experiment.slurm.Jobs.Job;
import org.tilebench.bench.experiment.slurm.Scheduler.JobId;
import org.tilebench.bench.experiment.slurm.Scheduler.LiveTask;
import org.tilebench.bench.experiment.store.CompletedRuns;
import org.tilebench.bench.experiment.store.RecordWriter;
import org.tilebench.bench.runner.contestant.Quantities;
import org.tilebench.bench.support.Failure;
import org.tilebench.bench.support.Shell;
import org.tilebench.reports.results.Fingerprint;

/**
 * Submits what a folder lacks of an experiment: a job that builds the tables, an array with one
 * task for each unfinished shard, and a job that draws the report.
 */
public final class JobSubmitter {
  /** Each task pays for its own start and warm-up, and sites limit how many jobs may wait. */
  private static final int DEFAULT_TASKS = 100;

  /** Beside a submission's scripts: the cluster that sbatch chose, unless it is the local one. */
  private static final String CLUSTER_FILE = "cluster";

  /**
   * How the jobs repeat the user's command.
   *
   * @param file the experiment, which is copied so that editing it does not change waiting jobs
   * @param arguments the others that describe the work
   * @param jobs how many solves a task runs at once
   */
  public record Invocation(@Nullable Path file, List<String> arguments, int jobs) {}

  private final Invocation invocation;
  private final Path out;
  private final int shards;
  private final SortedSet<Integer> unfinished;
  private final Jobs jobs;

  public JobSubmitter(
      ResolvedExperiment experiment, CompletedRuns completed, Path folder, Invocation invocation) {
    this.invocation = invocation;
    out = folder.toAbsolutePath().normalize();
    if (out.toString().contains("\\")) {
      throw Failure.badInput(
          "Slurm cannot name logs in " + out + "; choose an --out without a backslash");
    }
    SlurmSettings slurm = experiment.definition().slurm();
    shards =
        Objects.requireNonNullElse(slurm.tasks(), Math.min(DEFAULT_TASKS, experiment.instances()));
    unfinished = completed.unfinishedShards(shards);
    // Tasks of the same name do the same work, which is how a resubmission knows them.
    String name =
        "tilebench-"
            + Fingerprint.of(out.toString(), experiment.fingerprint(), Integer.toString(shards))
                .substring(0, 8);
    int cpus = Objects.requireNonNullElse(slurm.cpus(), experiment.threads() * invocation.jobs());
    jobs = new Jobs(name, unusedFolder(), slurm, memory(experiment, invocation.jobs()), cpus, "");
  }

  private static long memory(ResolvedExperiment experiment, int workers) {
    long limit = experiment.settings().memoryLimit();
    Long given = experiment.definition().slurm().memoryBytes();
    if (given != null && given < limit) {
      throw Failure.badInput(
          "slurm's memory, %s, is less than the memory limit, %s; raise it, or lower memory-limit"
              .formatted(Quantities.formatBytes(given), Quantities.formatBytes(limit)));
    }
    return given != null ? given : Machine.bytesNeeded(limit, workers);
  }

  private Path unusedFolder() {
    int number = 1;
    while (Files.exists(submissionFolder(number))) {
      number++;
    }
    return submissionFolder(number);
  }

  private Path submissionFolder(int number) {
    return out.resolve("slurm").resolve(Integer.toString(number));
  }

  public boolean isNeeded() {
    return !unfinished.isEmpty();
  }

  /** Returns the commands and scripts, and touches neither Slurm nor the disk. */
  public String preview() {
    if (!isNeeded()) {
      return "There is nothing to submit.\n";
    }
    StringBuilder text = new StringBuilder();
    for (List<String> command :
        List.of(jobs.tables(), jobs.tasks(unfinished, "TABLES"), jobs.report(List.of("TASKS")))) {
      text.append(Shell.line(command)).append('\n');
    }
    scripts()
        .forEach(
            (job, script) ->
                text.append("\n# ").append(jobs.script(job)).append('\n').append(script));
    return text.toString();
  }

  private List<LiveTask> liveTasks() {
    return possibleClusters().stream()
        .flatMap(cluster -> Scheduler.liveTasks(jobs.name(Job.TASKS), cluster).stream())
        .toList();
  }

  /** Tasks in the queue have read which results to reuse, or are saving into files of before. */
  public void refuseWhileQueued() {
    List<LiveTask> live = liveTasks();
    if (!live.isEmpty()) {
      throw Failure.badInput(
          "--fresh: job "
              + live.get(0).array()
              + " is still doing this work; wait for it, or cancel it");
    }
  }

  /** Submits the jobs, and returns what to tell the user. */
  public String submit() {
    SortedSet<Integer> indexes = new TreeSet<>(unfinished);
    Set<JobId> arrays = new LinkedHashSet<>();
    for (LiveTask task : liveTasks()) {
      indexes.remove(task.index());
      arrays.add(task.array());
    }
    if (indexes.isEmpty()) {
      return "Nothing submitted: all that is missing is still in the queue, in job "
          + arrays.stream().map(JobId::toString).collect(Collectors.joining(", "))
          + ".\n";
    }
    writeScripts();
    List<JobId> submitted = submitChain(indexes, arrays);
    return "tables: job %s\ntasks:  job %s, shards %s of %s\nreport: job %s, into %s\nlogs:   %s\n"
        .formatted(
            submitted.get(0),
            submitted.get(1),
            Jobs.ranges(indexes),
            shards,
            submitted.get(2),
            out.resolve("index.html"),
            jobs.folder());
  }

  /** A job can wait only for jobs of its own cluster, so all go where the first one went. */
  private List<JobId> submitChain(SortedSet<Integer> indexes, Set<JobId> liveArrays) {
    List<JobId> submitted = new ArrayList<>();
    try {
      String begun = liveArrays.stream().map(JobId::cluster).findFirst().orElse("");
      JobId tables = Scheduler.submit(jobs.on(begun).tables());
      submitted.add(tables);
      if (!tables.cluster().isEmpty()) {
        Files.writeString(jobs.folder().resolve(CLUSTER_FILE), tables.cluster());
      }
      Jobs rest = jobs.on(tables.cluster());
      submitted.add(Scheduler.submit(rest.tasks(indexes, tables.number())));
      List<String> awaited = new ArrayList<>();
      liveArrays.stream()
          .filter(array -> array.cluster().equals(begun))
          .forEach(array -> awaited.add(array.number()));
      awaited.add(submitted.get(1).number());
      submitted.add(Scheduler.submit(rest.report(awaited)));
      return submitted;
    } catch (Failure | IOException e) {
      submitted.forEach(Scheduler::cancel);
      throw Failure.environment(
          e.getMessage() + "; nothing is queued, so check the experiment's slurm section");
    }
  }

  /** Returns where earlier submissions went, and where the experiment's options send this one. */
  private Set<String> possibleClusters() {
    Set<String> clusters = new LinkedHashSet<>();
    for (int number = 1; Files.exists(submissionFolder(number)); number++) {
      Path file = submissionFolder(number).resolve(CLUSTER_FILE);
      try {
        if (Files.exists(file)) {
          clusters.add(Files.readString(file).strip());
        }
      } catch (IOException e) {
        throw Failure.environment("cannot read " + file + ": " + e.getMessage());
      }
    }
    for (String option : jobs.slurm().options()) {
      Matcher named = SlurmSettings.CLUSTERS.matcher(option);
      if (named.matches() && !named.group(1).equals("all")) {
        clusters.addAll(List.of(named.group(1).split(",", -1)));
      }
    }
    return clusters.isEmpty() ? Set.of("") : clusters;
  }

  private Path copyOfExperiment() {
    return jobs.folder().resolve("experiment.yaml");
  }

  private Map<Job, String> scripts() {
    List<String> run = new ArrayList<>(List.of("run", "--out=" + out));
    Path file = invocation.file();
    if (file != null) {
      run.add(copyOfExperiment().toString());
      run.add("--copy-of=" + file);
    }
    run.addAll(invocation.arguments());
    String command = Shell.line(run);
    Map<Job, String> scripts = new EnumMap<>(Job.class);
    scripts.put(Job.TABLES, Jobs.scriptText(command + " --step=tables"));
    scripts.put(
        Job.TASKS,
        Jobs.scriptText(
            command + " --step=measure --shard=\"$SLURM_ARRAY_TASK_ID/" + shards + "\""));
    scripts.put(Job.REPORT, Jobs.scriptText(Shell.line(List.of("report", out.toString()))));
    return scripts;
  }

  private void writeScripts() {
    RecordWriter.createFolder(out);
    RecordWriter.createFolder(jobs.folder());
    try {
      Path file = invocation.file();
      if (file != null) {
        Files.copy(file, copyOfExperiment());
      }
      for (Map.Entry<Job, String> script : scripts().entrySet()) {
        Files.writeString(jobs.script(script.getKey()), script.getValue());
      }
    } catch (IOException e) {
      throw Failure.environment(
          "cannot write the batch scripts in " + jobs.folder() + ": " + e.getMessage());
    }
  }
}
