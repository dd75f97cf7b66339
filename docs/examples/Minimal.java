import org.tilebench.api.Answer;
import org.tilebench.api.Board;
import org.tilebench.api.Guarantee;
import org.tilebench.api.Move;
import org.tilebench.api.Puzzle;
import org.tilebench.api.SearchContext;
import org.tilebench.api.Solver;

/** Iterative-deepening A* with Manhattan distance. */
public class Minimal implements Solver {
  @Override
  public String name() {
    return "minimal";
  }

  @Override
  public Guarantee guarantee() {
    return Guarantee.FIRST;
  }

  @Override
  public Answer solve(Puzzle puzzle, SearchContext context) {
    String path = null;
    for (int bound = 0; path == null && puzzle.isSolvable(); bound++) {
      path = search(puzzle, puzzle.start(), null, bound, context);
    }
    return path == null ? Answer.unsolvable() : Answer.path(path);
  }

  private String search(Puzzle puzzle, Board board, Move back, int left, SearchContext context) {
    int[] cells = board.cells();
    int[] homes = puzzle.goal().cells();
    int distance = 0;
    for (int tile = 1; tile < cells.length; tile++) {
      distance += puzzle.shape().distance(cells[tile], homes[tile]);
    }
    if (distance == 0 || distance > left) {
      return distance == 0 ? "" : null;
    }
    context.count(1, 0);
    for (Move move : puzzle.order().moves()) {
      if (move != back && board.canMove(move)) {
        context.count(0, 1);
        String rest = search(puzzle, board.move(move), move.opposite(), left - 1, context);
        if (rest != null) {
          return move.letter() + rest;
        }
      }
    }
    return null;
  }
}
