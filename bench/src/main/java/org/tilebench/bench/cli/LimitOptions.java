package org.tilebench.bench.cli;

import org.jspecify.annotations.Nullable;
import org.tilebench.bench.runner.contestant.Limits;
import org.tilebench.bench.runner.contestant.Quantities;
import org.tilebench.bench.support.Failure;
import picocli.CommandLine.Option;

/** The options that limit each instance, and say how many run at once. */
final class LimitOptions {
  private static final int MAX_JOBS = 1024;

  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      description = "Search time for each instance, such as 500ms, 10s or 5m.")
  private @Nullable String time;

  @Option(
      names = "--memory-limit",
      paramLabel = "SIZE",
      description = "Memory for each instance, such as 512m or 2g.")
  private @Nullable String memory;

  @Option(
      names = "--node-limit",
      paramLabel = "N",
      description = "Expansions for each search, such as 50000 or 1e6.")
  private @Nullable String nodes;

  @Option(
      names = "--prepare-limit",
      paramLabel = "TIME",
      description = "How long a plug-in or program may prepare without reporting progress.")
  private @Nullable String preparation;

  @Option(names = "--jobs", paramLabel = "N", description = "Instances to work on at once.")
  private @Nullable Integer jobs;

  @Option(
      names = "--show-output",
      description = "Pass on to stderr what a plug-in prints, and a program's stderr.")
  private boolean showsOutput;

  /** Returns the limits given; the others are empty. */
  Limits limits() {
    return over(Limits.NONE);
  }

  /** Returns other limits, with those that were given in their place. */
  Limits over(Limits base) {
    Limits limits = base.showingOutput(showsOutput);
    limits =
        Failure.reading("--time-limit", time, Quantities::duration)
            .map(limits::withTime)
            .orElse(limits);
    limits =
        Failure.reading("--memory-limit", memory, Quantities::bytes)
            .map(limits::withMemory)
            .orElse(limits);
    limits =
        Failure.reading("--node-limit", nodes, Quantities::count)
            .map(limits::withNodes)
            .orElse(limits);
    return Failure.reading("--prepare-limit", preparation, Quantities::duration)
        .map(limits::withPreparation)
        .orElse(limits);
  }

  int jobs(int byDefault) {
    if (jobs != null && (jobs < 1 || jobs > MAX_JOBS)) {
      throw Failure.badInput("--jobs must be from 1 to " + MAX_JOBS + ", not " + jobs);
    }
    return jobs == null ? byDefault : jobs;
  }
}
