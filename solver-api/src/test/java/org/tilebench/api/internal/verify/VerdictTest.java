package org.tilebench.api.internal.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilebench.api.Answer;
import org.tilebench.api.Board;
import org.tilebench.api.Guarantee;
import org.tilebench.api.Puzzle;

class VerdictTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          3210, druldr,     first,       druldr,     right
          3210, druldr,     first,       rdlurd,     not-first
          3210, druldr,     shortest,    rdlurd,     right
          3210, druldr,     first,       dudruldr,   not-shortest
          3210, druldr,     bounded:1.3, dudruldr,   not-shortest
          3210, druldr,     bounded:1.4, dudruldr,   right
          3210, druldr,     valid,       dudruldr,   right
          3210, druldr,     valid,       druld,      wrong-board
          3210, druldr,     valid,       '',         wrong-board
          3210, druldr,     valid,       udruldr,    illegal-move
          3210, druldr,     valid,       DRULDR,     illegal-move
          3210, druldr,     valid,       unsolvable, wrong-solvability
          3210, rdlurd,     first,       druldr,     right
          0213, unsolvable, first,       unsolvable, right
          0213, unsolvable, valid,       dr,         wrong-solvability
          0123, '',         first,       '',         right
          0123, '',         shortest,    du,         not-shortest
          """)
  void holdsAnAnswerToItsGuarantee(
      String goal, String best, String guarantee, String actual, String verdict) {
    Puzzle puzzle = new Puzzle(Board.parse("0123"), Board.parse(goal));
    assertThat(
            Verdict.of(puzzle, Guarantee.parse(guarantee), answer(actual), answer(best))
                .map(Verdict::label)
                .orElse("right"))
        .isEqualTo(verdict);
  }

  @Test
  void labelsAreThoseThatScriptsRead() {
    assertThat(Arrays.stream(Verdict.values()).map(Verdict::label))
        .containsExactly(
            "illegal-move",
            "wrong-board",
            "not-shortest",
            "not-first",
            "wrong-solvability",
            "bad-output",
            "timeout",
            "memout",
            "crash");
  }

  private static Answer answer(String text) {
    return text.equals("unsolvable") ? Answer.unsolvable() : Answer.path(text);
  }
}
