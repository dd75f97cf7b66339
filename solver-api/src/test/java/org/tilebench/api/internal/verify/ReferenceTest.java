package org.tilebench.api.internal.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.tilebench.api.Answer;
import org.tilebench.api.Board;
import org.tilebench.api.Boards;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Runner;
import org.tilebench.api.Shape;
import org.tilebench.api.internal.broken.SoundSolver;

class ReferenceTest {
  private final Reference reference = new Reference();

  @Provide
  Arbitrary<Puzzle> smallPuzzles() {
    return Arbitraries.of("2x2", "2x3", "3x2").map(Shape::parse).flatMap(Boards::puzzles);
  }

  @ParameterizedTest(name = "{0}: {1}")
  @CsvFileSource(resources = "oeis-depths.csv")
  void depthCountsEqualThePublishedOnes(
      String entry, String size, int blank, boolean complete, String counts) {
    int[] expected = Arrays.stream(counts.split(" ")).mapToInt(Integer::parseInt).toArray();
    ReferenceTree tree = reference.tree(Shape.parse(size), blank, MoveOrder.DLRU);
    int[] found = new int[expected.length];
    tree.boards().stream()
        .mapToInt(board -> tree.firstPathTo(board).length())
        .filter(depth -> complete || depth < found.length)
        .forEach(depth -> found[depth]++);
    assertThat(found).as(entry).isEqualTo(expected);
    assertThat(tree.isComplete()).isEqualTo(complete);
  }

  @Test
  void orderDecidesBetweenEquallyShortPaths() {
    // The 2x2 boards form a ring of twelve, so the opposite board is six moves away both ways.
    Board start = Board.parse("0123");
    Board opposite = Board.parse("3210");
    assertThat(reference.solve(new Puzzle(start, opposite))).contains(Answer.path("druldr"));
    assertThat(reference.solve(new Puzzle(start, opposite, MoveOrder.parse("ulrd"))))
        .contains(Answer.path("rdlurd"));
  }

  @Property(seed = "1")
  void agreesWithDepthFirstSearchAndWithParity(@ForAll("smallPuzzles") Puzzle puzzle) {
    assertThat(reference.solve(puzzle))
        .isPresent()
        .isEqualTo(Runner.of(new SoundSolver()).solve(puzzle).answer());
  }

  @Test
  void onLargeBoardsItAnswersOnlyWhatItCanProve() {
    Board start = Board.ordered(new Shape(16, 16), 0);
    int[] swapped = start.tiles();
    swapped[1] = 2;
    swapped[2] = 1;
    assertThat(reference.solve(new Puzzle(start, start.play("rrdd"))))
        .contains(Answer.path("rrdd"));
    assertThat(reference.solve(new Puzzle(start, start.play("dr".repeat(15))))).isEmpty();
    assertThat(reference.solve(new Puzzle(start, Board.of(start.shape(), swapped))))
        .contains(Answer.unsolvable());
  }
}
