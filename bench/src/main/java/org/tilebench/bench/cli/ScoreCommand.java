package org.tilebench.bench.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.tilebench.bench.boards.input.ReadOptions;
import org.tilebench.bench.experiment.plan.AnswersSpec;
import org.tilebench.bench.experiment.plan.InstanceSet;
import org.tilebench.bench.experiment.plan.InstanceSet.Case;
import org.tilebench.bench.experiment.plan.RunSettings;
import org.tilebench.bench.experiment.plan.SourceSpec;
import org.tilebench.bench.experiment.report.SavedResults;
import org.tilebench.bench.experiment.score.Scoring;
import org.tilebench.bench.experiment.store.FolderLock;
import org.tilebench.bench.runner.contestant.Limits;
import org.tilebench.bench.runner.contestant.Quantities;
import org.tilebench.bench.support.ConsoleMonitor;
import org.tilebench.bench.support.Failure;
import org.tilebench.reports.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "score",
    description = {
      "Say how many saved answers are valid and optimal, and draw a report.",
      "Each file is one method, or several by a column method, solver or model."
    },
    footer = {
      "%nExamples:",
      "  tilebench score greedy.csv beam.csv",
      "  tilebench score replies.jsonl --goal first --after \"Answer:\"",
      "  tilebench score paths.csv --suite korf100 --json"
    })
final class ScoreCommand implements Callable<Integer> {
  @Parameters(paramLabel = "ANSWERS", arity = "1..*", description = "A CSV or JSON Lines file.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--boards",
      paramLabel = "FILE",
      description = "The boards, for answers that lack them: joined by id, else by position.")
  private List<String> boardFiles = new ArrayList<>();

  @Option(
      names = "--column",
      paramLabel = "NAME",
      description = "Where the answer is. Default: moves, path, solution, answer or response.")
  private Optional<String> column = Optional.empty();

  @Option(
      names = "--after",
      paramLabel = "TEXT",
      description = "The answer is what follows the last such text.")
  private Optional<String> after = Optional.empty();

  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      description = "For finding one optimum. Default: 10s.")
  private String time = "10s";

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for results and the report. Default: tilebench-scores.")
  private Path out = Path.of("tilebench-scores");

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  @Mixin private BoardOptions boards = new BoardOptions();
  @Mixin private CostOptions costs = new CostOptions();

  @Override
  public Integer call() {
    RunSettings settings = settings();
    ReadOptions reading = boards.readOptions();
    List<SourceSpec> sources = new ArrayList<>();
    boards.suites().forEach(suite -> sources.add(SourceSpec.suite(suite, reading)));
    boardFiles.forEach(file -> sources.add(SourceSpec.argument(file, reading)));
    List<AnswersSpec> answers =
        files.stream()
            .map(
                f -> new AnswersSpec(f, Optional.empty(), column, after, boards.letters(), reading))
            .toList();
    ConsoleMonitor monitor = new ConsoleMonitor();
    try {
      List<Case> cases = new InstanceSet(sources, settings).cases();
      new Scoring(answers, cases, List.of(), settings, monitor).save(out);
    } finally {
      monitor.clear();
    }
    FolderLock lock = FolderLock.forReport(out);
    try (lock) {
      Report report = SavedResults.draw(List.of(out), out, null);
      System.out.print(json ? report.scores() + "\n" : report.summary());
    }
    return 0;
  }

  private RunSettings settings() {
    RunSettings usual = RunSettings.DEFAULT;
    Duration limit = Failure.reading("--time-limit", () -> Quantities.duration(time));
    Limits limits = costs.over(usual.limits().withTime(limit));
    return new RunSettings(
        1, limits, boards.seed(), boards.order(), usual.warmUp(), false, usual.task());
  }
}
