package org.tilebench.bench.verify.feedback;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.tilebench.api.Guarantee;
import org.tilebench.bench.boards.instance.Letters;
import org.tilebench.bench.runner.contestant.Contestant;
import org.tilebench.bench.support.Printable;
import org.tilebench.bench.verify.check.Counterexample;
import org.tilebench.bench.verify.check.Counts;
import org.tilebench.bench.verify.check.ProofStatus;
import org.tilebench.bench.verify.check.SolverReport;
import org.tilebench.reports.export.English;

/**
 * What is told of a solver.
 *
 * @param suite the name of the boards
 * @param letters how the user reads paths
 */
public record SolverFinding(
    SolverReport report, String suite, Letters letters, Optional<Reproduction> reproduction)
    implements Finding {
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
    Map<String, Long> failures = new LinkedHashMap<>();
    report.failures().forEach((verdict, cases) -> failures.put(verdict.label(), cases));
    return failures;
  }

  @Override
  public boolean isInconclusive() {
    return !passed()
        && failures().isEmpty()
        && (report.coverage().cutShort() || report.counts().gaveUp() > 0);
  }

  @Override
  public Optional<String> alert() {
    return report
        .counterexample()
        .map(
            found ->
                Printable.line(name())
                    + " fails: "
                    + new Explanation(found, report, letters).brief());
  }

  /** Returns the sentences that say what is wrong, or none. */
  public List<String> reason() {
    return report
        .counterexample()
        .map(found -> new Explanation(found, report, letters).sentences())
        .orElse(List.of());
  }

  @Override
  public String text() {
    Counts counts = report.counts();
    long tried = cases() + counts.gaveUp();
    List<String> details = Wording.coverage(report.coverage(), tried, counts.skipped(), "case");
    if (counts.gaveUp() > 0 && cases() > 0) {
      details.add(
          "It gave up on " + English.count(counts.gaveUp(), "case") + ", which is no failure.");
    }
    if (counts.endedEarly() > 0 && !report.guarantee().equals(Guarantee.VALID)) {
      details.add(
          "Held only to be valid: "
              + English.count(counts.endedEarly(), "path")
              + " of searches that ended early.");
    }
    if (counts.unsupported() > 0 && cases() > 0) {

      details.add(
          "Left out: "
              + English.count(counts.unsupported(), "case")
              + " that it or its judge does not take.");
    }
    report
        .source()
        .flatMap(Contestant::startedFile)
        .ifPresent(file -> details.add("The file that was run is " + Printable.line(file) + "."));
    // Nearly any one path is the first in some order, so a single case shows little.
    String fits =
        cases() == 1
            ? "This one answer would be right under another convention: "
            : "Another convention explains every answer: ";
    report.convention().ifPresent(other -> details.add(fits + other.describe(letters) + "."));
    report
        .counterexample()
        .ifPresent(found -> details.addAll(new Explanation(found, report, letters).lines()));
    details.addAll(Wording.commands(reproduction));
    return Wording.text(Printable.line(name()) + ": " + headline(), details);
  }

  private String headline() {
    String cases =
        English.count(cases(), "case") + " of " + Wording.boardsName(suite, report.costs());
    if (!failures().isEmpty()) {
      long failed = cases() - report.counts().passed();
      return String.format(
          Locale.ROOT, "FAILED on %,d of %s (%s)", failed, cases, Wording.failures(failures()));
    }
    if (cases() == 0) {
      String why =
          report.coverage().cutShort()
              ? "it finished no"
              : report.counts().gaveUp() > 0 ? "it gave up on every" : "it took no";
      return "NOT CHECKED: " + why + " case of " + Wording.boardsName(suite, report.costs());
    }
    return passed()
        ? "passed " + cases + "; " + basis()
        : "UNFINISHED after " + cases + "; only those are " + basis();
  }

  private String basis() {
    ProofStatus evidence = report.evidence();
    String claim = claim(report.guarantee());
    if (evidence.isProof()) {
      return "proved " + claim;
    }
    List<String> parts = new ArrayList<>();
    long exact = cases() - evidence.agreed() - evidence.replayed();
    if (exact > 0) {
      parts.add(English.count(exact, "case") + " matched the reference");
    }
    if (evidence.agreed() > 0) {
      parts.add(
          English.count(evidence.agreed(), "case")
              + " only agreed with known lengths or other solvers");
    }
    if (evidence.replayed() > 0) {
      parts.add(
          English.count(evidence.replayed(), "case") + " only replayed, with nothing to compare");
    }
    return "held to be " + claim + ", but too large for the reference: " + String.join(", ", parts);
  }

  private String claim(Guarantee guarantee) {
    String best = report.costs().isUnit() ? "shortest" : "cheapest";
    if (guarantee.isShortest()) {
      return guarantee.isFirst() ? best + " and first" : best;
    }
    return guarantee.equals(Guarantee.VALID)
        ? "valid"
        : "within " + guarantee.factor() + " times the " + best;
  }

  @Override
  public ObjectNode json() {
    ObjectNode json =
        Wording.json(this, suite, report.counts().skipped(), report.evidence(), report.coverage());
    json.put("unsupported", report.counts().unsupported());
    json.put("gave_up", report.counts().gaveUp()).put("ended_early", report.counts().endedEarly());
    json.put("costs", report.costs().toString());
    json.put("guarantee", report.guarantee().toString());
    report.convention().ifPresent(other -> json.put("convention", other.describe(letters)));
    report
        .commonEnd()
        .ifPresent(end -> Arrays.stream(end.tiles()).forEach(json.putArray("common_end")::add));
    report.counterexample().ifPresent(found -> describe(found, json));
    return json;
  }

  private void describe(Counterexample found, ObjectNode parent) {
    ObjectNode json =
        Wording.counterexample(parent, found.verdict().label(), found.instance(), reproduction);
    json.put("expected", Wording.written(found.expected(), letters))
        .put("actual", Wording.written(found.given(), letters));
    if (found.shortest() >= 0) {
      json.put("shortest", found.shortest());
    }
    if (found.judgement().cheapest() >= 0) {
      json.put("cheapest", found.judgement().costs().decimal(found.judgement().cheapest()));
    }
    json.put("message", String.join(" ", reason()));
  }
}
