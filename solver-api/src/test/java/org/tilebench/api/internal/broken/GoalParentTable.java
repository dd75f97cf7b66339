package org.tilebench.api.internal.broken;

import org.tilebench.api.Board;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.Puzzle;
import org.tilebench.api.SearchContext;
import org.tilebench.api.Shape;
import org.tilebench.api.internal.verify.Reference;

/** A table that follows the parent pointers of a BFS out of the goal: ties from the wrong end. */
public final class GoalParentTable extends SoundSolver {
  private final Reference trees = new Reference();

  @Override
  public String name() {
    return "goal-parents";
  }

  @Override
  public boolean supports(Shape shape) {
    return shape.cells() <= 9;
  }

  @Override
  public void prepare(Board goal, MoveOrder order, SearchContext context) {
    trees.tree(goal.shape(), goal.blank(), order);
  }

  @Override
  protected String search(Puzzle puzzle, SearchContext context) {
    Board start = puzzle.relabelled().start();
    return reversed(
        trees.tree(puzzle.shape(), puzzle.goal().blank(), puzzle.order()).firstPathTo(start));
  }
}
