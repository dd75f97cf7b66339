package org.tilebench.api.internal.broken;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tilebench.api.Board;
import org.tilebench.api.Move;
import org.tilebench.api.Puzzle;
import org.tilebench.api.SearchContext;

/** Bidirectional BFS that stops at the first meeting: right lengths, wrong ties. */
public final class FirstMeetingBidir extends SoundSolver {
  @Override
  public String name() {
    return "first-meeting";
  }

  @Override
  protected String search(Puzzle puzzle, SearchContext context) {
    List<Map<Board, String>> paths = new ArrayList<>();
    List<List<Board>> layers = new ArrayList<>();
    for (Board root : List.of(puzzle.start(), puzzle.goal())) {
      paths.add(new HashMap<>(Map.of(root, "")));
      layers.add(List.of(root));
    }
    for (int side = 0; ; side = 1 - side) {
      Map<Board, String> own = paths.get(side);
      List<Board> next = new ArrayList<>();
      for (Board board : layers.get(side)) {
        for (Move move : puzzle.order().moves()) {
          Board child = board.canMove(move) ? board.move(move) : board;
          if (own.putIfAbsent(child, own.get(board) + move.letter()) == null) {
            if (paths.get(1 - side).containsKey(child)) {
              return paths.get(0).get(child) + reversed(paths.get(1).get(child));
            }
            next.add(child);
          }
        }
      }
      context.count(layers.set(side, next).size(), next.size());
    }
  }
}
