package org.tilebench.table.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilebench.api.Board;
import org.tilebench.api.Estimator;
import org.tilebench.api.Heuristic;
import org.tilebench.api.Move;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Runner;
import org.tilebench.api.Shape;
import org.tilebench.api.internal.Catalog;
import org.tilebench.api.internal.testing.Notebook;
import org.tilebench.api.internal.testing.Samples;
import org.tilebench.api.internal.testing.Textbook;
import org.tilebench.api.internal.verify.ReferenceTree;

class HeuristicsTest {
  private static final List<String> ANY_BOARD =
      List.of("zero", "misplaced", "manhattan", "linear-conflict", "walking-distance", "pdb");

  private final Random random = new Random(1);

  @ParameterizedTest
  @CsvSource({"2x2,1", "2x3,4", "4x2,3", "3x3,0", "3x3,5", "3x3,4"})
  @Tag("slow")
  void allAreAdmissibleAndConsistentOnEveryBoard(String size, int blank) {
    Board goal = Samples.shuffled(Shape.parse(size), blank, random);
    ReferenceTree tree = new ReferenceTree(goal, MoveOrder.DLRU, Integer.MAX_VALUE);
    List<Estimator> estimators = ANY_BOARD.stream().map(name -> aim(name, goal)).toList();
    for (Board board : tree.boards()) {
      int distance = tree.firstPathTo(board).length();
      for (int i = 0; i < estimators.size(); i++) {
        String name = ANY_BOARD.get(i);
        Estimator estimator = estimators.get(i);
        int estimate = estimator.estimate(board.tiles());
        if (estimate < 0 || estimate > distance) {
          throw new AssertionError(name + " estimates " + estimate + " for " + board);
        }
        assertSlidesAgreeWithJumps(name, estimator, board);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "4x4,walking-distance",
    "4x4,pdb-555",
    "3x5,walking-distance",
    "2x7,pdb",
    "16x16,linear-conflict",
    "5x5,pdb:partition=-aabb/ccabb/cddee/ddfee/ggfff"
  })
  @Tag("slow")
  void slidingKeepsTrackOverALongWalkToAnyGoal(String size, String name) {
    Shape shape = Shape.parse(size);
    Heuristic heuristic = Catalog.installed().heuristic(name);
    for (int blank = 0; blank < Math.min(shape.cells(), 25); blank++) {
      Board board = Samples.shuffled(shape, blank, random);
      Estimator sliding = heuristic.aimAt(board, new Notebook());
      Estimator jumping = heuristic.aimAt(board, new Notebook());
      int estimate = sliding.estimate(board.tiles());
      assertThat(estimate).isZero();
      for (int step = 0; step < 400; step++) {
        Board next = Samples.walk(board, 1, random);
        int after =
            sliding.slide(estimate, board.tileAt(next.blank()), next.blank(), board.blank());
        assertThat(after).isEqualTo(jumping.estimate(next.tiles()));
        assertThat(Math.abs(after - estimate)).isEqualTo(1);
        estimate = after;
        board = next;
      }
    }
  }

  @Test
  void linearConflictCountsTilesNotPairs() {
    Estimator estimator = aim("linear-conflict", Board.parse("123456780"));
    // Tile 3 alone steps aside, which settles both of its conflicts.
    assertThat(estimator.estimate(Board.parse("312456780").tiles())).isEqualTo(4 + 2);
  }

  @Test
  void oneGroupOfAllTilesIsExact() {
    Board goal = Board.parse("123456780");
    Estimator estimator = aim("pdb:partition=-aa/aaa/aaa", goal);
    ReferenceTree tree = new ReferenceTree(goal, MoveOrder.DLRU, Integer.MAX_VALUE);
    assertThat(tree.boards())
        .allMatch(board -> estimator.estimate(board.tiles()) == tree.firstPathTo(board).length());
  }

  @Test
  @Tag("slow")
  void strongerHeuristicsGenerateFewerNodes() {
    long before = Long.MAX_VALUE;
    for (String name : List.of("manhattan", "linear-conflict", "pdb-555")) {
      long generated = Runner.of("idastar:heuristic=" + name).solve(Samples.KORF_2).generated();
      assertThat(generated).as(name).isLessThan(before / 2);
      before = generated;
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"astar", "idastar", "wastar:weight=1", "mm", "nbs", "bae"})
  @Tag("slow")
  void everyInformedSolverTakesEveryHeuristic(String solver) {
    for (String name : List.of("linear-conflict", "walking-distance", "pdb-555")) {
      Runner runner = Runner.of(solver + (solver.contains(":") ? "," : ":") + "heuristic=" + name);
      for (Puzzle puzzle : Samples.walks("4x4", 36)) {
        String expected = new Textbook(puzzle).firstPath();
        String path = runner.solve(puzzle).toString();
        assertThat(path).as(name).hasSameSizeAs(expected);
        assertThat(puzzle.start().play(path)).isEqualTo(puzzle.goal());
        if (solver.endsWith("astar")) {
          assertThat(path).as(name).isEqualTo(expected);
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "aaa/aaa,one '-' for the blank",
    "-aa/ab,row by row",
    "-A/bb,small letter",
    "-aaa/aaaa/aabb/bbbb,9 tiles",
    "-aabbcc/ddeeffg/ghhiijj/kkllmmn/nooppqq,at most 30 cells"
  })
  void aBadPartitionIsRefusedWithItsCause(String picture, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Runner.of("idastar:heuristic=pdb,partition=" + picture))
        .withMessageContaining(cause);
  }

  private static Estimator aim(String name, Board goal) {
    return Catalog.installed().heuristic(name).aimAt(goal, new Notebook());
  }

  private static void assertSlidesAgreeWithJumps(String name, Estimator estimator, Board board) {
    for (Move move : List.of(Move.DOWN, Move.RIGHT)) {
      if (!board.canMove(move)) {
        continue;
      }
      Board next = board.move(move);
      int before = estimator.estimate(board.tiles());
      int after = estimator.slide(before, board.tileAt(next.blank()), next.blank(), board.blank());
      if (Math.abs(after - before) > 1 || after != estimator.estimate(next.tiles())) {
        throw new AssertionError(name + " slides from " + before + " to " + after + " at " + board);
      }
    }
  }
}
