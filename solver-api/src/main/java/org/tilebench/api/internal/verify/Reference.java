package org.tilebench.api.internal.verify;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.tilebench.api.Answer;
import org.tilebench.api.Board;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Shape;

/**
 * The right answer to any puzzle within reach of plain breadth-first search. It keeps one {@link
 * ReferenceTree} for each shape, order and cell of the start's blank. Thread-safe.
 */
public final class Reference {
  /** Boards of up to this many cells are searched to the end. */
  public static final int MAX_EXHAUSTIVE_CELLS = 10;

  /** On larger boards, a tree stops after about this many tiles in all. */
  private static final int PARTIAL_TREE_TILES = 1_000_000;

  private record Root(Shape shape, int blank, MoveOrder order) {}

  private final Map<Root, ReferenceTree> trees = new ConcurrentHashMap<>();

  /** Returns the tree out of {@code Board.ordered(shape, blank)}. */
  public ReferenceTree tree(Shape shape, int blank, MoveOrder order) {
    int maxBoards =
        shape.cells() <= MAX_EXHAUSTIVE_CELLS
            ? Integer.MAX_VALUE
            : PARTIAL_TREE_TILES / shape.cells();
    return trees.computeIfAbsent(
        new Root(shape, blank, order),
        root -> new ReferenceTree(Board.ordered(shape, blank), order, maxBoards));
  }

  /** Returns the first path or "unsolvable", or nothing if the goal is too far to search. */
  public Optional<Answer> solve(Puzzle puzzle) {
    Shape shape = puzzle.shape();
    ReferenceTree tree = tree(shape, puzzle.start().blank(), puzzle.order());
    Board root = tree.boards().get(0);
    int[] startCells = puzzle.start().cells();
    int[] goal = puzzle.goal().tiles();
    for (int cell = 0; cell < goal.length; cell++) {
      goal[cell] = root.tileAt(startCells[goal[cell]]);
    }
    String path = tree.firstPathTo(Board.of(shape, goal));
    if (path != null) {
      return Optional.of(Answer.path(path));
    }
    boolean unsolvable = tree.isComplete() || !puzzle.isSolvable();
    return unsolvable ? Optional.of(Answer.unsolvable()) : Optional.empty();
  }
}
