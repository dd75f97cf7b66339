package org.tilebench.bench.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tilebench.bench.experiment.measure.ChangedSolvers;
import org.tilebench.bench.experiment.measure.PlanText;
import org.tilebench.bench.experiment.measure.ShardRunner;
import org.tilebench.bench.experiment.plan.RecordedContestant;
import org.tilebench.bench.experiment.plan.ResolvedExperiment;
import org.tilebench.bench.experiment.plan.RunSettings;
import org.tilebench.bench.experiment.plan.Shard;
import org.tilebench.bench.experiment.score.Scoring;
import org.tilebench.bench.experiment.slurm.JobSubmitter;
import org.tilebench.bench.experiment.store.CompletedRuns;
import org.tilebench.bench.experiment.store.RecordWriter;
import org.tilebench.bench.experiment.store.Reuse;
import org.tilebench.bench.support.ConsoleMonitor;
import org.tilebench.bench.support.Failure;
import org.tilebench.bench.support.ShutdownHook;
import org.tilebench.reports.export.English;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

@Command(
    name = "run",
    description = {
      "Cross-check solvers, time them, and draw a report.",
      "Results are saved as they finish, and the same command resumes. Boards and --solver replace"
          + " the experiment's own; --plugin and --exec add to them."
    },
    footer = {
      "",
      "Examples:",
      "  tilebench run",
      "  tilebench run --plugin Mine.java --exec ./a.out",
      "  tilebench run --suite korf100:1-10 --solver idastar --solver bae",
      "  tilebench run docs/examples/bidirectional.yaml --out results --dry-run"
    })
final class RunCommand implements Callable<Integer> {
  /** What a Slurm job does in place of the whole. */
  enum Step {
    TABLES,
    MEASURE
  }

  @Option(
      names = "--repetitions",
      paramLabel = "N",
      description = "Runs of each solver on each board. Default: 3.")
  private @Nullable Integer repetitions;

  @Option(
      names = "--warm-up",
      paramLabel = "TIME",
      description = "Untimed solving in each worker JVM. Default: 1s.")
  private @Nullable String warmUp;

  @Option(names = "--dry-run", description = "Validate and show the plan; run nothing.")
  private boolean dryRun;

  @Option(
      names = "--retry",
      description = "Run again what timed out, ran out of memory or crashed.")
  private boolean retry;

  @Option(
      names = "--fresh",
      description = "Measure everything again. The old records stay on disk.")
  private boolean fresh;

  @Option(names = "--shard", paramLabel = "I/N", description = "Do part I of N, counting from 1.")
  private @Nullable String shard;

  @Option(names = "--slurm", description = "Submit what is missing as a Slurm job array.")
  private boolean slurm;

  @Option(names = "--step", hidden = true)
  private @Nullable Step step;

  @Mixin private ExperimentOptions options = new ExperimentOptions();

  @Override
  public Integer call() {
    Shard part = shard();
    int jobs = options.jobs();
    ResolvedExperiment experiment =
        new ResolvedExperiment(
            options.experiment(
                ExperimentOptions.count("--repetitions", repetitions, RunSettings.MAX_REPETITIONS),
                ExperimentOptions.time("--warm-up", warmUp)));
    ConsoleMonitor monitor = new ConsoleMonitor();
    // For Slurm's jobs, both of these were done when they were submitted.
    if (step == null && part.checksUntimed()) {
      Scoring answers =
          new Scoring(
              experiment.definition().answers(),
              experiment.cases(),
              experiment.solvers().stream().map(RecordedContestant::name).toList(),
              experiment.settings(),
              monitor);
      if (!dryRun) {
        answers.save(options.out());
      }
    }
    if (!dryRun && !fresh && step == null) {
      new ChangedSolvers(experiment, monitor).discardFrom(options.out());
    }
    if (dryRun || slurm) {
      return plan(experiment, part);
    }
    ShardRunner runner = new ShardRunner(experiment, monitor);
    String resumes = fresh ? "without --fresh resumes" : "resumes";
    ShutdownHook farewell =
        new ShutdownHook(
            () -> monitor.note("stopped; what finished is saved, and the same command " + resumes));
    long reused = 0;
    try (farewell) {
      if (step == Step.TABLES) {
        runner.buildTables();
      } else {
        reused = runner.run(options.out(), part, reuse(), jobs);
      }
    } finally {
      monitor.clear();
    }
    return step == null ? report(reused) : 0;
  }

  private Reuse reuse() {
    return fresh ? Reuse.NONE : retry ? Reuse.ANSWERS : Reuse.ALL;
  }

  private int report(long reused) {
    int exitCode = options.report();
    System.out.println(
        "Reused "
            + English.count(reused, "saved result")
            + (reused == 0 ? "." : "; --fresh measures everything again."));
    return exitCode;
  }

  private int plan(ResolvedExperiment experiment, Shard part) {
    CompletedRuns completed = CompletedRuns.read(experiment, options.out(), reuse());
    if (dryRun) {
      String jobs = slurm ? "\n" + submission(experiment, completed).preview() : "";
      System.out.print(PlanText.of(experiment, part, completed) + jobs);
      return 0;
    }
    JobSubmitter submission = submission(experiment, completed);
    if (fresh) {
      // Here and not in the jobs, or a task that Slurm requeues would start over.
      submission.refuseWhileQueued();
      RecordWriter.discard(options.out(), experiment, part);
    }
    if (submission.isNeeded()) {
      System.out.print(submission.submit());
      return 0;
    }
    System.err.println("tilebench: nothing to submit: every run is saved in " + options.out());
    return report(completed.saved(part));
  }

  private Shard shard() {
    if (shard != null && slurm) {
      throw Failure.badInput(
          "--slurm deals the shards itself; leave out --shard, and set tasks in the experiment's slurm section");
    }
    return Failure.reading("--shard", () -> shard == null ? Shard.WHOLE : Shard.parse(shard));
  }

  private JobSubmitter submission(ResolvedExperiment experiment, CompletedRuns completed) {
    List<String> arguments = new ArrayList<>(options.boardArguments());
    if (arguments.contains("-")) {
      throw Failure.badInput(
          "Slurm jobs cannot read your standard input; save the boards in a file");
    }
    for (OptionSpec option : options.parsed().matchedOptionsSet()) {
      String name = option.longestName();
      if (!Set.of("--out", "--slurm", "--dry-run", "--fresh").contains(name)) {
        if (option.arity().max() == 0) {
          arguments.add(name);
        } else {
          option.originalStringValues().forEach(value -> arguments.add(name + "=" + value));
        }
      }
    }
    return new JobSubmitter(
        experiment,
        completed,
        options.out(),
        new JobSubmitter.Invocation(options.file(), arguments, options.jobs()));
  }
}
