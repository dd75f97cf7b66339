package org.tilebench.bench.verify.feedback;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.support.Printable;
import org.tilebench.bench.verify.check.EstimateErrors;
import org.tilebench.bench.verify.check.HeuristicReport;
import org.tilebench.bench.verify.check.ProofStatus;
import org.tilebench.reports.export.English;

/** What is told of a heuristic. */
public record HeuristicFinding(
    HeuristicReport report, String suite, Optional<Reproduction> reproduction) implements Finding {
  private static final String VALUE_ROW = "%9s  %8s  %s";

  @Override
  public String name() {
    return report.name();
  }

  @Override
  public boolean passed() {
    return report.passed();
  }

  @Override
  public long cases() {
    return report.cases();
  }

  @Override
  public Map<String, Long> failures() {
    return report.failures();
  }

  @Override
  public boolean isInconclusive() {
    return failures().isEmpty() && report.coverage().cutShort();
  }

  @Override
  public Optional<String> alert() {
    return report
        .flaw()
        .map(
            flaw ->
                "heuristic %s fails: %s %s: %s."
                    .formatted(
                        Printable.line(name()),
                        flaw.verdict(),
                        Wording.startAndGoal(flaw.instance().puzzle()),
                        Printable.gist(flaw.message())));
  }

  @Override
  public boolean isHeuristic() {
    return true;
  }

  @Override
  public String text() {
    List<String> details = Wording.coverage(report.coverage(), cases(), report.skipped(), "board");
    if (report.accuracy().boards() > 0) {
      details.add(accuracy(report.accuracy()));
    }
    if (!report.values().isEmpty()) {
      details.addAll(List.of("", VALUE_ROW.formatted("h", "distance", "board")));
      report.values().forEach(value -> details.add(row(value)));
    }
    report
        .flaw()
        .ifPresent(
            flaw -> {
              String depth = flaw.distance() < 0 ? "" : ", " + distance(flaw) + " from the goal";
              details.addAll(List.of("", "Smallest counterexample: " + flaw.verdict() + depth, ""));
              details.addAll(Wording.boards(flaw.instance().puzzle()));
              details.addAll(
                  List.of("", "On the start board, " + Printable.gist(flaw.message()) + "."));
              details.addAll(Wording.indented(Printable.traceback(flaw.message())));
            });
    details.addAll(Wording.commands(reproduction));
    return Wording.text("heuristic " + Printable.line(name()) + ": " + headline(), details);
  }

  private String distance(HeuristicReport.Flaw flaw) {
    return report.costs().isUnit()
        ? English.count(flaw.distance(), "move")
        : "at a cost of " + decimal(flaw.instance(), (double) flaw.distance());
  }

  private String row(HeuristicReport.Value value) {
    Instance board = value.instance();
    return VALUE_ROW.formatted(
        decimal(board, value.estimate()),
        value.distance() < 0 ? "unknown" : decimal(board, (double) value.distance()),
        Printable.line(board.id()) + ": " + board.puzzle().start());
  }

  private BigDecimal decimal(Instance board, double units) {
    return HeuristicReport.decimal(report.costs().on(board.puzzle().shape()), units);
  }

  private String accuracy(EstimateErrors errors) {
    String mean =
        String.format(
            Locale.ROOT,
            "Accuracy: h is %.3f of the true distance on average, over %s; ",
            errors.meanRatio(),
            English.count(errors.boards(), "board"));
    return errors.overestimates() == 0
        ? mean + "it never overestimates."
        : mean
            + String.format(
                Locale.ROOT,
                "it overestimates on %,d (%.1f%%), by %.2f on average, and at worst by %.2f, or %.2f times.",
                errors.overestimates(),
                100.0 * errors.overestimates() / errors.boards(),
                errors.meanExcess(),
                errors.worstExcess(),
                errors.worstRatio());
  }

  private String headline() {
    String boards =
        English.count(cases(), "board") + " of " + Wording.boardsName(suite, report.costs());
    if (!failures().isEmpty()) {
      return "FAILED (" + Wording.failures(failures()) + ") among " + boards;
    }
    if (cases() == 0) {
      return "NOT CHECKED: it "
          + (isInconclusive() ? "finished" : "took")
          + " no solvable board of "
          + Printable.line(suite);
    }
    if (!report.admissible()) {
      return (passed() ? "passed " : "UNFINISHED after ")
          + boards
          + "; it declares that it is not admissible";
    }
    ProofStatus evidence = report.evidence();
    String claim = report.consistent() ? "admissible and consistent" : "admissible";
    if (evidence.isProof()) {
      return (passed() ? "passed " : "UNFINISHED after ")
          + boards
          + "; proved "
          + claim
          + " on them";
    }
    return (passed() ? "passed " : "UNFINISHED after ")
        + boards
        + "; held to be "
        + claim
        + ", but too large for the reference: "
        + English.count(evidence.agreed(), "board")
        + " only agreed with known lengths or a solver"
        + (evidence.replayed() > 0
            ? ", " + English.count(evidence.replayed(), "board") + " had no known distance"
            : "");
  }

  @Override
  public ObjectNode json() {
    ObjectNode json =
        Wording.json(this, suite, report.skipped(), report.evidence(), report.coverage());
    json.put("costs", report.costs().toString()).put("admissible", report.admissible());
    json.put("consistent", report.consistent());
    EstimateErrors errors = report.accuracy();
    if (errors.boards() > 0) {
      json.putObject("accuracy")
          .put("boards", errors.boards())
          .put("mean_ratio", errors.meanRatio())
          .put("worst_ratio", errors.worstRatio())
          .put("overestimates", errors.overestimates())
          .put("mean_excess", errors.meanExcess())
          .put("worst_excess", errors.worstExcess());
    }
    for (HeuristicReport.Value value : report.values()) {
      Instance board = value.instance();
      json.withArrayProperty("values")
          .addObject()
          .put("id", board.id())
          .put("estimate", decimal(board, value.estimate()))
          .put("distance", value.distance() < 0 ? null : decimal(board, (double) value.distance()));
    }
    report
        .flaw()
        .ifPresent(
            flaw -> {
              ObjectNode example =
                  Wording.counterexample(json, flaw.verdict(), flaw.instance(), reproduction);
              flaw.estimate()
                  .ifPresent(
                      estimate -> example.put("estimate", decimal(flaw.instance(), estimate)));
              if (flaw.distance() >= 0) {
                example.put("distance", decimal(flaw.instance(), (double) flaw.distance()));
              }
              example.put("message", flaw.message());
            });
    return json;
  }
}
