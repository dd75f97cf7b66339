package org.tilebench.api.internal.broken;

import org.tilebench.api.Answer;
import org.tilebench.api.Move;
import org.tilebench.api.Puzzle;
import org.tilebench.api.SearchContext;

/** Steps away and back when the start is the goal, like a search that tests only children. */
public final class WrongAtGoal extends SoundSolver {
  @Override
  public String name() {
    return "wrong-at-goal";
  }

  @Override
  public Answer solve(Puzzle puzzle, SearchContext context) {
    if (puzzle.start().equals(puzzle.goal())) {
      return Answer.path(puzzle.start().canMove(Move.DOWN) ? "du" : "ud");
    }
    return super.solve(puzzle, context);
  }
}
