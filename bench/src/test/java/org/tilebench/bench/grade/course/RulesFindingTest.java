package org.tilebench.bench.grade.course;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.tilebench.api.Board;
import org.tilebench.bench.grade.assignment.Rule;
import org.tilebench.bench.verify.feedback.Finding;

class RulesFindingTest {
  private record RightPaths(
      String name, boolean passed, long cases, Map<String, Long> failures, String text)
      implements Finding {
    @Override
    public ObjectNode json() {
      return JsonNodeFactory.instance.objectNode().put("passed", passed);
    }
  }

  @Test
  void aBrokenRuleFailsWorkWhosePathsAreRight() {
    RuleResult.Violation wrong =
        new RuleResult.Violation(Board.parse("12X453786"), "hamming()", "2", "3");
    Finding finding =
        RulesFinding.of(
            new RightPaths("Solver.java", true, 9, Map.of(), "Solver.java: passed\n"),
            List.of(
                new RuleResult(new Rule("twin", "swap two tiles"), 5, 5, Optional.empty()),
                new RuleResult(
                    new Rule("hamming", "leave out the blank"), 1, 5, Optional.of(wrong))));
    assertThat(finding.passed()).isFalse();
    assertThat(finding.text())
        .contains(
            "FAILED 1 of the course's 2 other rules",
            "twin: passed 5 cases",
            "hamming: FAILED 4 of 5 cases",
            "actual    3");
    JsonNode json = finding.json();
    assertThat(json.get("passed").asBoolean()).isFalse();
    assertThat(json.get("failures")).hasToString("{\"hamming\":4}");
    assertThat(json.at("/rules/1/counterexample/board")).hasToString("[1,2,0,4,5,3,7,8,6]");
  }
}
