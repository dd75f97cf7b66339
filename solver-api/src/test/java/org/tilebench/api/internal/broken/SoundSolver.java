package org.tilebench.api.internal.broken;

import org.tilebench.api.Answer;
import org.tilebench.api.Board;
import org.tilebench.api.Guarantee;
import org.tilebench.api.Move;
import org.tilebench.api.Puzzle;
import org.tilebench.api.SearchContext;
import org.tilebench.api.Solver;

/** A plain IDA* that is right. Each broken solver replaces one part of it. */
public class SoundSolver implements Solver {
  @Override
  public String name() {
    return "sound";
  }

  @Override
  public Guarantee guarantee() {
    return Guarantee.FIRST;
  }

  @Override
  public Answer solve(Puzzle puzzle, SearchContext context) {
    if (!puzzle.isSolvable()) {
      return Answer.unsolvable();
    }
    return Answer.path(puzzle.start().equals(puzzle.goal()) ? "" : search(puzzle, context));
  }

  /** Returns a path for a solvable puzzle whose start is not its goal. */
  protected String search(Puzzle puzzle, SearchContext context) {
    int[] homes = puzzle.goal().cells();
    String path = null;
    for (int bound = manhattan(puzzle.start(), homes); path == null; bound += 2) {
      context.count(1, 0);
      path = descend(puzzle, homes, puzzle.start(), null, bound);
    }
    return path;
  }

  private static String descend(Puzzle puzzle, int[] homes, Board board, Move back, int left) {
    int estimate = manhattan(board, homes);
    if (estimate == 0 || estimate > left) {
      return estimate == 0 ? "" : null;
    }
    for (Move move : puzzle.order().moves()) {
      if (move != back && board.canMove(move)) {
        String rest = descend(puzzle, homes, board.move(move), move.opposite(), left - 1);
        if (rest != null) {
          return move.letter() + rest;
        }
      }
    }
    return null;
  }

  static int manhattan(Board board, int[] homes) {
    int sum = 0;
    for (int cell = 0; cell < homes.length; cell++) {
      sum += cell == board.blank() ? 0 : board.shape().distance(cell, homes[board.tileAt(cell)]);
    }
    return sum;
  }

  /** Returns the path that undoes a path. */
  static String reversed(String path) {
    StringBuilder back = new StringBuilder();
    for (int i = path.length() - 1; i >= 0; i--) {
      back.append(Move.of(path.charAt(i)).opposite().letter());
    }
    return back.toString();
  }
}
