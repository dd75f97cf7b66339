package org.tilebench.bench.grade;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tilebench.api.Puzzle;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.boards.instance.Letters;
import org.tilebench.bench.runner.contestant.Contestant;
import org.tilebench.bench.support.Printable;
import org.tilebench.bench.support.Shell;
import org.tilebench.bench.verify.check.Counterexample;
import org.tilebench.bench.verify.check.SolverReport;
import org.tilebench.bench.verify.feedback.SavedFindings;
import org.tilebench.bench.verify.feedback.SolverFinding;
import org.tilebench.reports.export.Quantity;
import org.tilebench.reports.export.Table;
import org.tilebench.reports.export.Table.Cell;
import org.tilebench.reports.export.Table.Tone;
import org.tilebench.reports.page.FeedbackPage;
import org.tilebench.reports.page.FeedbackPage.Listing;
import org.tilebench.reports.page.PageTable;
import org.tilebench.reports.page.Stepper;

/** What is told of a grade: as text for the lecturer, and as the student's page. */
record Feedback(Grade grade) {
  private static final int NAMED_ARCHIVES = 5;

  String text() {
    List<String> parts = new ArrayList<>();
    parts.add(Printable.line(grade.name()) + ": " + grade.status() + "\nMark: " + mark());
    String layout = "  %14s  %-58s  %s\n";
    parts.add(
        grade.mark().weighed().stream()
            .map(
                row ->
                    layout.formatted(row.pointsText(), row.rule().statement(), row.score().words()))
            .collect(Collectors.joining()));
    parts.addAll(remarks());
    paths().map(SolverFinding::text).ifPresent(parts::add);
    listings().forEach(one -> parts.add(one.title() + ":\n  " + String.join("\n  ", one.lines())));
    parts.removeIf(String::isEmpty);
    return parts.stream().map(String::stripTrailing).collect(Collectors.joining("\n\n", "", "\n"));
  }

  String html() {
    List<String> remarks = new ArrayList<>();
    // The terminal's opening lines end where its drawing of the counterexample begins.
    for (SolverFinding paths : paths().stream().toList()) {
      String told =
          paths.text().replaceFirst(Pattern.quote(Printable.line(paths.name())), "The check");
      told.lines().takeWhile(line -> !line.isBlank()).map(String::strip).forEach(remarks::add);
    }
    remarks.addAll(remarks());
    return new FeedbackPage(
            grade.student().name().isEmpty() ? grade.name() : grade.student().name(),
            mark(),
            grade.passed(),
            grade.guarantee(),
            remarks,
            new PageTable(rules()),
            paths().flatMap(Feedback::stepper).orElse(null),
            listings())
        .html();
  }

  private String mark() {
    return grade.points().map(points -> points + " of 100").orElse("No mark");
  }

  /** Where a part could not be built, that explains the failing cases, and none is shown. */
  private Optional<SolverFinding> paths() {
    return grade.trial().filter(any -> grade.notRun().isEmpty()).map(Grade.Trial::paths);
  }

  private List<String> remarks() {
    if (grade.isInconclusive()) {
      return List.of("It has no mark yet: the machine that graded it lacks something it needs.");
    }
    List<String> remarks = new ArrayList<>();
    if (!grade.notRun().isEmpty()) {
      remarks.add(
          grade.trial().isEmpty()
              ? "It could not be run, so no case was tried."
              : "A part could not be built. The rest is marked.");
    }
    // The work may be in one.
    grade.submission().shutArchives().stream()
        .limit(NAMED_ARCHIVES)
        .forEach(
            name ->
                remarks.add(
                    Printable.line(name) + " was not opened, so nothing in it was graded."));
    RuleScore solved = grade.mark().solved();
    if (solved.cases() > 0 && solved.share() < MarkScheme.ENOUGH_SOLVED) {
      remarks.add(
          "It solved %s boards that need a move. Below half, what takes no search earns its points in proportion."
              .formatted(solved.words()));
    }
    if (grade.mark().weightsUnused()) {
      remarks.add("No rule that the assignment weighs applies to it, so the usual weights do.");
    }
    grade
        .trial()
        .flatMap(trial -> trial.repeats().difference())
        .ifPresent(how -> remarks.add("Its answers depend on earlier puzzles: " + how + "."));
    return remarks;
  }

  private List<Listing> listings() {
    List<Listing> listings = new ArrayList<>();
    listings.add(new Listing("Why", grade.notRun().lines().toList()));
    Counterexample found = paths().flatMap(one -> one.report().counterexample()).orElse(null);
    for (Grade.Trial trial : grade.trial().stream().toList()) {
      SolverReport report = trial.paths().report();
      if (found != null) {
        List<Instance> run = found.needsCompany() ? found.run() : List.of(found.instance());
        List<Puzzle> puzzles = run.stream().map(Instance::puzzle).toList();
        String input = report.contestant().inputText(puzzles, report.costs()).orElse("");
        listings.add(new Listing("Its input", input.lines().toList()));
      }
      if (found != null && !found.needsCompany()) {
        String command = command(report.contestant(), trial.options(), found.puzzle());
        listings.add(new Listing("To see it again, beside your work", List.of(command)));
      }
      trial.extras().stream()
          .filter(extra -> !extra.isPassed())
          .forEach(extra -> listings.add(new Listing(extra.rule().name(), extra.lines())));
    }
    listings.removeIf(listing -> listing.lines().isEmpty());
    return listings;
  }

  /** Students have their work, but not under the name that we unpacked it to. */
  private String command(Contestant contestant, List<String> options, Puzzle puzzle) {
    Path work = grade.submission().path().toAbsolutePath().normalize();
    boolean ourFolder = grade.submission().unpacked() && Files.isDirectory(work);
    List<String> words = new ArrayList<>(contestant.arguments());
    words.set(words.indexOf("--submission") + 1, ourFolder ? "." : "./" + work.getFileName());
    words.addAll(options);
    words.addAll(List.of("--goal", puzzle.goal().toString(), puzzle.start().toString()));
    return "tilebench check " + Shell.line(words);
  }

  private static Optional<Stepper> stepper(SolverFinding paths) {
    String scope = paths.cases() > 1 ? "This is the shallowest case that failed." : "";
    boolean tileLetters = paths.letters() == Letters.TILE;
    return SavedFindings.counterexample(paths.report())
        .map(example -> new Stepper(-1, "", scope, example, paths.reason(), tileLetters));
  }

  private Table rules() {
    List<List<Cell>> rows = new ArrayList<>();
    for (Mark.Row row : grade.mark().weighed()) {
      Tone tone = row.earned() == row.worth() ? Tone.GOOD : Tone.BAD;
      rows.add(
          List.of(
              Cell.of(row.rule().statement()),
              Cell.of(row.score().share(), Quantity.COUNT).reading(row.score().words()).in(tone),
              Cell.of((double) row.earned(), Quantity.COUNT).reading(row.pointsText())));
    }
    List<String> header = List.of("Rule", "Cases that kept it", "Points");
    return new Table("rules", "Rules", "The points add up to the mark.", header, rows);
  }
}
