package org.tilebench.bench.verify.feedback;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Answer;
import org.tilebench.api.CostModel;
import org.tilebench.api.Puzzle;
import org.tilebench.bench.boards.instance.BoardDrawing;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.boards.instance.Letters;
import org.tilebench.bench.support.Printable;
import org.tilebench.bench.verify.check.Coverage;
import org.tilebench.bench.verify.check.ProofStatus;
import org.tilebench.reports.export.English;

/** Phrases and JSON that solvers and heuristics share. */
final class Wording {
  private Wording() {}

  static String failures(Map<String, Long> failures) {
    StringJoiner text = new StringJoiner(", ");
    failures.forEach(
        (verdict, cases) -> text.add(String.format(Locale.ROOT, "%,d %s", cases, verdict)));
    return text.toString();
  }

  static @Nullable String written(@Nullable Answer answer, Letters letters) {
    if (answer == null) {
      return null;
    }
    return answer.hasPath() ? letters.translate(answer.moves()) : answer.toString();
  }

  /** Says what was left untried and why, and how far a check got that was cut short. */
  static List<String> coverage(Coverage coverage, long tried, long skipped, String noun) {
    List<String> lines = new ArrayList<>();
    if (skipped > 0) {
      lines.add(
          "Not tried: "
              + English.count(skipped, noun)
              + ", because "
              + coverage.whySkipped()
              + ".");
    }
    if (skipped > 0 && coverage.cutShort()) {
      lines.add(
          String.format(
                  Locale.ROOT,
                  "Covered: %,d of %s (%.1f%%)",
                  tried,
                  English.count(tried + skipped, noun),
                  Math.floor(1000.0 * tried / (tried + skipped)) / 10)
              + (coverage.completeTo() < 0 ? "" : ", all to depth " + coverage.completeTo())
              + (coverage.deepest() > coverage.completeTo()
                  ? ", some to depth " + coverage.deepest()
                  : "")
              + ".");
    }
    return lines;
  }

  static String boardsName(String suite, CostModel costs) {
    return Printable.line(suite) + (costs.isUnit() ? "" : " under the costs " + costs);
  }

  static String startAndGoal(Puzzle puzzle) {
    return "from " + puzzle.start() + " to " + puzzle.goal();
  }

  static List<String> boards(Puzzle puzzle) {
    return indented(
        BoardDrawing.sideBySide(List.of("start", "goal"), List.of(puzzle.start(), puzzle.goal())));
  }

  static List<String> indented(List<String> lines) {
    return lines.stream().map(line -> line.isEmpty() ? line : "  " + line).toList();
  }

  static List<String> commands(Optional<Reproduction> reproduction) {
    List<String> lines = new ArrayList<>();
    reproduction.ifPresent(
        saved -> {
          lines.addAll(List.of("", "To see it again:", "  " + saved.command()));
          saved.directCommand().ifPresent(command -> lines.add("  " + command));
        });
    return lines;
  }

  static String text(String headline, List<String> details) {
    StringBuilder text = new StringBuilder(headline).append('\n');
    indented(details).forEach(line -> text.append(line).append('\n'));
    return text.toString();
  }

  static ObjectNode json(
      Finding finding, String suite, long skipped, ProofStatus evidence, Coverage coverage) {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    json.put("name", finding.name()).put("passed", finding.passed()).put("suite", suite);
    json.put("cases", finding.cases()).put("skipped", skipped).put("evidence", evidence.label());
    ObjectNode covered = json.putObject("coverage").put("cut_short", coverage.cutShort());
    if (coverage.deepest() >= 0) {
      covered.put("deepest", coverage.deepest()).put("complete_to", coverage.completeTo());
    }
    ObjectNode failures = json.putObject("failures");
    finding.failures().forEach(failures::put);
    return json;
  }

  static ObjectNode counterexample(
      ObjectNode parent, String verdict, Instance instance, Optional<Reproduction> reproduction) {
    Puzzle puzzle = instance.puzzle();
    ObjectNode json = parent.putObject("counterexample").put("verdict", verdict);
    json.put("id", instance.id());
    json.put("rows", puzzle.shape().rows()).put("columns", puzzle.shape().columns());
    Arrays.stream(puzzle.start().tiles()).forEach(json.putArray("start")::add);
    Arrays.stream(puzzle.goal().tiles()).forEach(json.putArray("goal")::add);
    reproduction.ifPresent(
        saved -> json.put("command", saved.command()).put("file", saved.file().toString()));
    return json;
  }
}
