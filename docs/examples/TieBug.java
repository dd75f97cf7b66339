import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.tilebench.api.Answer;
import org.tilebench.api.Board;
import org.tilebench.api.Guarantee;
import org.tilebench.api.Move;
import org.tilebench.api.Puzzle;
import org.tilebench.api.SearchContext;
import org.tilebench.api.Solver;

/**
 * Bidirectional breadth-first search with the classic bug: it returns the first meeting. That path
 * is always a shortest one. It is often not the first of them, because the backward half was sorted
 * from the goal's end.
 */
public class TieBug implements Solver {
  @Override
  public String name() {
    return "tie-bug";
  }

  @Override
  public Guarantee guarantee() {
    return Guarantee.FIRST; // With SHORTEST it passes.
  }

  @Override
  public Answer solve(Puzzle puzzle, SearchContext context) {
    if (!puzzle.isSolvable()) {
      return Answer.unsolvable();
    }
    Side forward = new Side(puzzle.start(), (path, move) -> path + move.letter());
    Side backward = new Side(puzzle.goal(), (path, move) -> move.opposite().letter() + path);
    Board meeting = puzzle.start().equals(puzzle.goal()) ? puzzle.goal() : null;
    while (meeting == null) {
      meeting = forward.grow(backward, puzzle, context);
      if (meeting == null) {
        meeting = backward.grow(forward, puzzle, context);
      }
    }
    return Answer.path(forward.paths.get(meeting) + backward.paths.get(meeting));
  }

  /** The boards found from one end, each with its half of a path. */
  private static final class Side {
    private final Map<Board, String> paths = new HashMap<>();
    private final BiFunction<String, Move, String> extend;
    private List<Board> layer;

    Side(Board root, BiFunction<String, Move, String> extend) {
      this.extend = extend;
      paths.put(root, "");
      layer = List.of(root);
    }

    /** Adds one layer. Returns the first new board that the other side knows, or null. */
    Board grow(Side other, Puzzle puzzle, SearchContext context) {
      List<Board> next = new ArrayList<>();
      for (Board board : layer) {
        List<Move> moves = puzzle.order().moves().stream().filter(board::canMove).toList();
        context.count(1, moves.size());
        for (Move move : moves) {
          Board child = board.move(move);
          if (paths.putIfAbsent(child, extend.apply(paths.get(board), move)) == null) {
            next.add(child);
          }
          if (other.paths.containsKey(child)) {
            return child;
          }
        }
      }
      layer = next;
      return null;
    }
  }
}
