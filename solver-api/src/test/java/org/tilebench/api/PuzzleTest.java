package org.tilebench.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class PuzzleTest {
  @Provide
  Arbitrary<Puzzle> puzzles() {
    return Boards.shapes().flatMap(Boards::puzzles);
  }

  @Provide
  Arbitrary<String> letters() {
    return Arbitraries.strings().withChars("dlru").ofMaxLength(60);
  }

  @Test
  void refusesBoardsOfDifferentShapes() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Puzzle(Board.parse("123/450"), Board.parse("12/34/50")))
        .withMessage("the start is 2x3 but the goal is 3x2");
  }

  @Test
  void theFourteenFifteenPuzzleReachesOnlyTheGoalWithTheBlankFirst() {
    Board swapped = Board.parse("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    assertThat(new Puzzle(swapped, Board.ordered(swapped.shape(), 15)).isSolvable()).isFalse();
    assertThat(new Puzzle(swapped, Board.ordered(swapped.shape(), 0)).isSolvable()).isTrue();
  }

  @Property(seed = "1", tries = 200)
  void relabellingOrdersTheGoal(@ForAll("puzzles") Puzzle puzzle) {
    Puzzle renamed = puzzle.relabelled();
    assertThat(renamed.goal()).isEqualTo(Board.ordered(puzzle.shape(), puzzle.goal().blank()));
    assertThat(renamed.order()).isEqualTo(puzzle.order());
    assertThat(renamed.isSolvable()).isEqualTo(puzzle.isSolvable());
  }

  @Property(seed = "2", tries = 200)
  void relabellingChangesNoPath(@ForAll("puzzles") Puzzle any, @ForAll("letters") String letters) {
    String path = Boards.legalPart(any.start(), letters);
    Puzzle renamed = new Puzzle(any.start(), any.start().play(path)).relabelled();
    assertThat(renamed.start().play(path)).isEqualTo(renamed.goal());
  }
}
