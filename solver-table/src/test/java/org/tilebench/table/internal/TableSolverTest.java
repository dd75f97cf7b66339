package org.tilebench.table.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilebench.api.Board;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Runner;
import org.tilebench.api.Shape;
import org.tilebench.api.Status;
import org.tilebench.api.internal.testing.Samples;
import org.tilebench.api.internal.testing.Textbook;
import org.tilebench.api.internal.verify.ReferenceTree;
import org.tilebench.api.search.EightPuzzleTable;

class TableSolverTest {
  private final Runner table = Runner.of("table");

  @ParameterizedTest(name = "{0}: {1}")
  @CsvFileSource(resources = "/org/tilebench/api/internal/verify/oeis-depths.csv")
  void depthCountsEqualThePublishedOnes(
      String entry, String size, int blank, boolean complete, String counts) {
    assumeTrue(complete, "too large a table for a test");
    DistanceBuilder builder = new DistanceBuilder(new BoardIndex(Shape.parse(size)), blank, entry);
    List<Long> expected = Arrays.stream(counts.split(" ")).map(Long::valueOf).toList();
    builder.fill(new byte[builder.bytes()], done -> {});
    assertThat(builder.depthCounts()).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"3x3", "2x4", "4x2"})
  void answersEveryQueryFromOneBoard(String size) {
    Board start = Board.ordered(Shape.parse(size), 3);
    MoveOrder order = MoveOrder.parse("rudl");
    ReferenceTree tree = new ReferenceTree(start, order, Integer.MAX_VALUE);
    for (Board goal : tree.boards()) {
      String path = table.solve(new Puzzle(start, goal, order)).toString();
      if (!path.equals(tree.firstPathTo(goal))) {
        fail(path + " is not the first path to " + goal);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"2x5", "5x2"})
  @Tag("slow")
  void mirroredGoalsShareATableAndKeepTheirOrder(String size) {
    for (Puzzle puzzle : Samples.walks(size, 45)) {
      assertThat(table.solve(puzzle)).hasToString(new Textbook(puzzle).firstPath());
    }
  }

  @Test
  void lookUpsInBulkGiveTheFirstPathOrNone() {
    Random random = new Random(1);
    Shape shape = new Shape(3, 3);
    List<Puzzle> puzzles =
        Stream.generate(() -> new Puzzle(anyBoard(shape, random), anyBoard(shape, random)))
            .limit(2000)
            .toList();
    long[] paths = new long[puzzles.size()];
    new TableSolver()
        .lookUp(
            puzzles.stream().map(Puzzle::start).mapToLong(TableSolverTest::packed).toArray(),
            puzzles.stream().map(Puzzle::goal).mapToLong(TableSolverTest::packed).toArray(),
            paths,
            paths.length);
    for (int i = 0; i < paths.length; i++) {
      long expected =
          puzzles.get(i).isSolvable()
              ? table
                  .solve(puzzles.get(i))
                  .toString()
                  .chars()
                  .asLongStream()
                  .reduce(1, (path, move) -> 4 * path + "dlru".indexOf((int) move))
              : EightPuzzleTable.UNSOLVABLE;
      assertThat(paths[i]).isEqualTo(expected);
    }
    assertThat(paths).contains(EightPuzzleTable.UNSOLVABLE);
  }

  private static Board anyBoard(Shape shape, Random random) {
    return Board.of(shape, random.ints(0, 9).distinct().limit(9).toArray());
  }

  private static long packed(Board board) {
    return IntStream.range(0, 9).mapToLong(cell -> (long) board.tileAt(cell) << (4 * cell)).sum();
  }

  @Test
  void twelveCellsTakeTwoBitsABoardAndMoreAreRefused() {
    assertThat(new DistanceBuilder(new BoardIndex(new Shape(3, 4)), 0, "").bytes())
        .isEqualTo(239_500_800 / 4);
    assertThat(table.solve(Samples.KORF_12).status()).isEqualTo(Status.UNSUPPORTED);
  }
}
