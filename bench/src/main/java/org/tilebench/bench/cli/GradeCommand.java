package org.tilebench.bench.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tilebench.bench.grade.Worksheet;
import org.tilebench.bench.runner.contestant.Quantities;
import org.tilebench.bench.runner.process.Sandbox;
import org.tilebench.bench.support.Failure;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "grade",
    description = {
      "Check a class's submissions on the same cases, and write marks and feedback.",
      "A submission is a source, a jar, an executable, or a folder or zip of them."
    },
    footer = {
      "%nExamples:",
      "  tilebench grade class.zip --judge princeton --library algs4.jar",
      "  tilebench grade submissions --guarantee shortest --time-limit 2s --out marks"
    })
final class GradeCommand implements Callable<Integer> {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for gradebook.csv and the feedback. Default: tilebench-grades.")
  private Path out = Path.of("tilebench-grades");

  @Option(
      names = "--budget",
      paramLabel = "TIME",
      description = "The time for all the cases of one submission. Default: 5m.")
  private @Nullable String budget;

  @Option(
      names = "--library",
      paramLabel = "JAR",
      description = "A jar or class folder that every submission may use. Repeatable.")
  private List<Path> libraries = new ArrayList<>();

  @Option(
      names = "--gradescope",
      paramLabel = "FILE",
      description = "Take DIR as one student's work, and write Gradescope's results.json.")
  private @Nullable Path gradescope;

  @Option(
      names = "--worksheet",
      paramLabel = "FILE",
      description =
          "Moodle's grading worksheet or Canvas's gradebook export, to fill in a copy of.")
  private @Nullable Path worksheet;

  @Option(
      names = "--column",
      paramLabel = "TITLE",
      description = "The assignment to fill in, where Canvas's export has several.")
  private @Nullable String column;

  @Option(names = "--no-sandbox", description = "Run the submissions as you, without bubblewrap.")
  private boolean noSandbox;

  @Mixin private Arguments boards = new Arguments();
  @Mixin private FormatOptions format = new FormatOptions();
  @Mixin private CheckOptions options = new CheckOptions();

  @Override
  public Integer call() {
    Supplier<GradeRun> run = () -> new GradeRun(boards, format, options, libraries, budget(), out);
    if (worksheet == null ? column != null : gradescope != null) {
      throw Failure.badInput(
          "--column needs --worksheet, which is for a class and not for --gradescope");
    }
    if (gradescope != null) {
      options.runIn(noSandbox ? Sandbox.unconfined() : Sandbox.forOneSubmission());
      return GradeRun.gradeForGradescope(run, boards.folder, gradescope);
    }
    Optional<Worksheet> sheet =
        Optional.ofNullable(worksheet)
            .map(file -> Worksheet.read(file, Optional.ofNullable(column)));
    options.runIn(noSandbox ? Sandbox.unconfined() : Sandbox.confined(List.of(boards.folder, out)));
    return run.get().gradeClass(boards.folder, sheet);
  }

  private Optional<Duration> budget() {
    return Failure.reading("--budget", budget, Quantities::duration);
  }

  /** The folder, and after it the boards. */
  static final class Arguments extends BoardOptions {
    @Parameters(
        index = "0",
        paramLabel = "DIR|ZIP",
        description = "The submissions: a folder, or a download from Moodle or Canvas.")
    private Path folder = Path.of("");

    @Parameters(
        index = "1..*",
        paramLabel = "FILE|BOARD",
        description = "The cases. Default: the assignment's, or the suite quick.")
    private List<String> inputs = new ArrayList<>();

    @Override
    public List<String> inputs() {
      return inputs;
    }
  }
}
