package org.tilebench.bench.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.MoveOrder;
import org.tilebench.bench.boards.input.ReadOptions;
import org.tilebench.bench.boards.instance.DepthLayers;
import org.tilebench.bench.boards.suite.Suite;
import org.tilebench.bench.boards.suite.SuiteOptions;
import org.tilebench.bench.experiment.plan.ContestantSpec;
import org.tilebench.bench.experiment.plan.Experiment;
import org.tilebench.bench.experiment.plan.ExperimentFile;
import org.tilebench.bench.experiment.plan.ReportSpec;
import org.tilebench.bench.experiment.plan.RunSettings;
import org.tilebench.bench.experiment.plan.SourceSpec;
import org.tilebench.bench.experiment.report.SavedResults;
import org.tilebench.bench.experiment.store.FolderLock;
import org.tilebench.bench.runner.contestant.Limits;
import org.tilebench.bench.runner.terms.Terms;
import org.tilebench.bench.support.Failure;
import org.tilebench.reports.Report;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/**
 * An experiment as the command line gives it: a file or the built-in one, and what overrides it.
 */
final class ExperimentOptions {
  private static final String DEFAULT_OUT = "tilebench-results";

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  @Parameters(
      paramLabel = "EXPERIMENT.yaml|FILE|BOARD",
      description = "An experiment, or boards to measure. Default: the built-in experiment.")
  private List<String> arguments = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for results and the report. Default: " + DEFAULT_OUT + ".")
  private Path out = Path.of(DEFAULT_OUT);

  @Option(
      names = "--baseline",
      paramLabel = "NAME",
      description = "The solver that ratios and scatter plots are taken against.")
  private @Nullable String baseline;

  @Mixin private ContestantOptions contestants = new ContestantOptions();
  @Mixin private BoardOptions boards = new BoardOptions();
  @Mixin private LimitOptions limits = new LimitOptions();
  @Mixin private CostOptions costs = new CostOptions();

  /** A Slurm job reads a copy, whose name and paths are still those of the original. */
  @Option(names = "--copy-of", hidden = true)
  private @Nullable Path original;

  /** Returns the experiment file, if there is one. */
  @Nullable Path file() {
    List<String> files = arguments.stream().filter(ExperimentFile::isOne).toList();
    if (files.size() > 1) {
      throw Failure.badInput("give one experiment, not " + String.join(" and ", files));
    }
    return files.isEmpty() ? null : Path.of(files.get(0));
  }

  /** Returns the FILE and BOARD arguments. */
  List<String> boardArguments() {
    return arguments.stream().filter(argument -> !ExperimentFile.isOne(argument)).toList();
  }

  Path out() {
    return out;
  }

  /** Draws the folder, prints the summary, and returns the exit code. */
  int report() {
    FolderLock lock = FolderLock.forReport(out);
    try (lock) {
      Report report = SavedResults.draw(List.of(out), out, baseline);
      System.out.print(report.summary());
      return report.failed() ? Failure.WRONG_ANSWER : 0;
    }
  }

  int jobs() {
    return limits.jobs(1);
  }

  Limits limits() {
    return limits.limits();
  }

  /** Returns the experiment. Null leaves its own repetitions, or its own warm-up. */
  Experiment experiment(@Nullable Integer repetitions, @Nullable Duration warmUp) {
    Path file = file();
    Optional<Terms> terms = contestants.format().terms();
    List<SourceSpec> named = sources();
    List<SourceSpec> sources =
        named.isEmpty() && file == null
            ? terms.map(ExperimentOptions::casesOf).orElse(named)
            : named;
    Experiment base =
        file != null
            ? ExperimentFile.read(file, original == null ? file : original)
            : ExperimentFile.builtIn();
    // The built-in experiment's check and limits suit its own boards only.
    boolean adHoc = file == null && !sources.isEmpty();
    RunSettings usual = adHoc ? RunSettings.DEFAULT : base.settings();
    return new Experiment(
        adHoc
            ? String.join(", ", sources.stream().map(SourceSpec::name).distinct().toList())
            : base.name(),
        sources.isEmpty() ? base.sources() : sources,
        adHoc ? List.of() : base.checks(),
        entries(file == null ? List.of(ContestantSpec.DEFAULTS) : base.entries()),
        contestants.specs().isEmpty() ? base.answers() : List.of(),
        both(base.plugins(), contestants.plugins().plugins()),
        both(base.libraries(), contestants.plugins().libraries()),
        settings(terms.map(usual::under).orElse(usual), repetitions, warmUp),
        report(base.report(), !sources.isEmpty() || !contestants.specs().isEmpty()),
        base.slurm());
  }

  private ReportSpec report(ReportSpec base, boolean overridden) {
    ReportSpec kept = overridden ? base.lenient() : base;
    return baseline == null ? kept : kept.withBaseline(baseline);
  }

  /** Returns a judge's own cases, or none where the built-in experiment suits it. */
  private static List<SourceSpec> casesOf(Terms terms) {
    List<SourceSpec> cases = new ArrayList<>();
    terms.suites().forEach(suite -> cases.add(SourceSpec.suite(suite, ReadOptions.DEFAULT)));
    if (!terms.boards(MoveOrder.DLRU).isEmpty()) {
      cases.add(SourceSpec.boardsOf(terms));
    }
    return cases.isEmpty() && isLarge(terms)
        ? List.of(SourceSpec.suite(Suite.QUICK.label(), ReadOptions.DEFAULT))
        : cases;
  }

  /** Returns whether its boards are beyond the built-in experiment's suites. */
  private static boolean isLarge(Terms terms) {
    return terms.usualShape().cells() > DepthLayers.MAX_CELLS;
  }

  private List<SourceSpec> sources() {
    List<String> inputs = boardArguments();
    List<String> suites = parsed().matchedOptionValue("--suite", List.of());
    if (inputs.isEmpty() && boards.describesText()) {
      if (suites.isEmpty()) {
        throw Failure.badInput(
            "--goal, --size and --layout need a FILE, a BOARD or a --suite; in an experiment they are keys of an item of suites");
      }
      // Only to refuse what a suite cannot take.
      boards.suiteOptions(SuiteOptions.Task.ANY);
    }
    // Beside a file, --goal and --size say how to read that.
    ReadOptions forSuites = inputs.isEmpty() ? boards.readOptions() : ReadOptions.DEFAULT;
    return both(
        suites.stream().map(suite -> SourceSpec.suite(suite, forSuites)).toList(),
        inputs.stream().map(input -> SourceSpec.argument(input, boards.readOptions())).toList());
  }

  private List<ContestantSpec> entries(List<ContestantSpec> usual) {
    List<ContestantSpec> named = contestants.specs().stream().map(ContestantSpec::of).toList();
    return both(
        named.isEmpty() ? usual : named,
        contestants.programs().stream().map(ContestantSpec::of).toList());
  }

  private RunSettings settings(
      RunSettings base, @Nullable Integer repetitions, @Nullable Duration warmUp) {
    boolean ordered =
        parsed().hasMatchedOption("--order") || parsed().hasMatchedOption("--letters");
    return new RunSettings(
        Objects.requireNonNullElse(repetitions, base.repetitions()),
        costs.over(limits.over(base.limits())),
        parsed().hasMatchedOption("--seed") ? boards.seed() : base.seed(),
        ordered ? boards.order() : base.order(),
        Objects.requireNonNullElse(warmUp, base.warmUp()),
        base.coldTables(),
        base.task());
  }

  /** Checks an option that counts from 1. */
  static @Nullable Integer count(String option, @Nullable Integer value, int max) {
    if (value != null && (value < 1 || value > max)) {
      throw Failure.badInput(option + " must be from 1 to " + max + ", not " + value);
    }
    return value;
  }

  /** Reads an option that is a duration, or 0. */
  static @Nullable Duration time(String option, @Nullable String text) {
    return Failure.reading(option, text, RunSettings::parseWarmUp).orElse(null);
  }

  ParseResult parsed() {
    return Objects.requireNonNull(command).commandLine().getParseResult();
  }

  private static <T> List<T> both(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
