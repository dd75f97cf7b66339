package org.tilebench.bench.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tilebench.bench.experiment.score.AnswerFile;
import org.tilebench.bench.grade.course.Coursework;
import org.tilebench.bench.grade.course.ExtraRules;
import org.tilebench.bench.grade.course.RuleResult;
import org.tilebench.bench.grade.course.RulesFinding;
import org.tilebench.bench.grade.intake.Intake;
import org.tilebench.bench.grade.intake.Student;
import org.tilebench.bench.grade.intake.Submission;
import org.tilebench.bench.runner.contestant.Contestant;
import org.tilebench.bench.runner.contestant.Limits;
import org.tilebench.bench.runner.contestant.Quantities;
import org.tilebench.bench.runner.process.Sandbox;
import org.tilebench.bench.runner.roster.ContestantCatalog;
import org.tilebench.bench.support.ConsoleMonitor;
import org.tilebench.bench.support.Failure;
import org.tilebench.bench.verify.feedback.Finding;
import org.tilebench.bench.verify.feedback.Findings;
import org.tilebench.bench.verify.plan.CheckRun;
import org.tilebench.bench.verify.plan.CheckSetup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "check",
    description = {
      "Cross-check solvers, and show the shallowest board on which each is wrong.",
      "With nobody named, the built-in solvers. With no boards, the suite quick, or a seeded sample"
          + " of --size."
    },
    footer = {
      "%nExamples:",
      "  tilebench check --plugin Mine.java",
      "  tilebench check --exec ./a.out --suite eight-all",
      "  tilebench check --exec \"python3 mine.py\" --judge poj1077",
      "  tilebench check --heuristic linear-conflict",
      "  tilebench check 12X453786 --path D2"
    })
final class CheckCommand implements Callable<Integer> {

  @Mixin private ContestantOptions contestants = new ContestantOptions();

  @Option(
      names = "--heuristic",
      paramLabel = "NAME[:key=value,...]",
      description = "A heuristic to check for admissibility and declared consistency.")
  private List<String> heuristics = new ArrayList<>();

  @Option(
      names = "--values",
      description = "List each heuristic's value for each board, beside the true distance.")
  private boolean values;

  @Option(
      names = "--path",
      paramLabel = "MOVES",
      description = "A path to check on one board, such as uul or U2L.")
  private @Nullable String path;

  @Option(
      names = "--submission",
      paramLabel = "PATH",
      description = "One student's solver or program, loaded as grade loads it.")
  private @Nullable Path submission;

  @Option(
      names = "--gradescope",
      paramLabel = "FILE",
      description = "Mark the --submission as grade does, and write Gradescope's results.json.")
  private @Nullable Path gradescope;

  @Mixin private BoardArguments boards = new BoardArguments();
  @Mixin private CheckOptions options = new CheckOptions();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for failing cases. Default: tilebench-cases.")
  private Path out = Path.of("tilebench-cases");

  @Option(
      names = "--budget",
      paramLabel = "TIME",
      description = "The time for all of one solver's cases. Default: no limit.")
  private @Nullable String budget;

  private final ConsoleMonitor monitor = new ConsoleMonitor();

  @Override
  public Integer call() {
    if (submission != null && !namesOthers()) {
      options.runIn(Sandbox.forOneSubmission());
    }
    if (gradescope != null) {
      return mark(gradescope);
    }
    // This refuses a program's options where no program is named.
    if (submission == null) {
      contestants.judge();
    }
    AnswerFile.pointToScore(boards.inputs(), monitor);
    CheckSetup setup =
        options.setup(boards, contestants.format(), !contestants.programs().isEmpty());
    ContestantCatalog roster = contestants.plugins().roster(options.limits());
    List<Contestant> solvers = new ArrayList<>(contestants.contestants(boards.letters()));
    if (submission != null) {
      List<Path> libraries = contestants.plugins().libraries();
      contestants.format().requireTools(libraries);
      Coursework work =
          contestants
              .format()
              .coursework(unpacked(submission), boards.letters(), libraries, options.limits());
      if (!work.leftOut().isEmpty()) {
        throw Failure.badInput(work.leftOut());
      }
      solvers.add(work.contestant());
    }
    List<Contestant> estimators =
        roster.withPluginHeuristics(heuristics).stream().map(roster::heuristic).toList();
    boolean named = path != null || !solvers.isEmpty() || !estimators.isEmpty();
    if (!named) {
      roster.builtInSolvers().forEach(name -> solvers.add(roster.solver(name)));
    }
    boolean builtIn =
        path == null
            && submission == null
            && contestants.programs().isEmpty()
            && contestants.plugins().plugins().isEmpty();
    CheckRun.Subjects subjects =
        new CheckRun.Subjects(
            solvers, estimators, Optional.ofNullable(path), builtIn, named, values);
    return new CheckRun(setup, subjects, this::withExtraRules, budget(), out, monitor)
        .run(this::print);
  }

  private Finding withExtraRules(Finding finding, Contestant solver, Limits limits) {
    List<RuleResult> rules = ExtraRules.check(contestants.format().assignment(), solver, limits);
    return RulesFinding.of(finding, rules);
  }

  private boolean namesOthers() {
    return path != null
        || !heuristics.isEmpty()
        || !contestants.specs().isEmpty()
        || !contestants.programs().isEmpty()
        || !contestants.plugins().plugins().isEmpty();
  }

  private int mark(Path results) {
    if (submission == null || namesOthers()) {
      throw Failure.badInput(
          "--gradescope marks one student's work; name it alone, with --submission");
    }
    List<Path> libraries = contestants.plugins().libraries();
    return GradeRun.gradeForGradescope(
        () -> new GradeRun(boards, contestants.format(), options, libraries, budget(), out),
        submission,
        results);
  }

  private Submission unpacked(Path work) {
    if (!work.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
      return new Submission("", new Student("", "", false, 0), work, false, Optional.empty());
    }
    Submission inside = new Intake(out, contestants.format().recipe(), monitor).ofStudent(work);
    if (inside.refusal().isPresent()) {
      throw Failure.badInput(work + ": " + inside.refusal().get());
    }
    return inside;
  }

  private void print(Findings findings) {
    monitor.clear();
    options.finish(findings, findings.text());
  }

  private Optional<Duration> budget() {
    return Failure.reading("--budget", budget, Quantities::duration);
  }
}
