package org.tilebench.api.internal.broken;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import org.tilebench.api.Board;
import org.tilebench.api.Move;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.Puzzle;
import org.tilebench.api.SearchContext;

/** A* by f and then by path, which never replaces an equally long path with an earlier one. */
public final class FirstParentAStar extends SoundSolver {
  private record Node(Board board, String path, int f) {}

  @Override
  public String name() {
    return "first-parent";
  }

  @Override
  protected String search(Puzzle puzzle, SearchContext context) {
    int[] homes = puzzle.goal().cells();
    PriorityQueue<Node> open =
        new PriorityQueue<>(
            Comparator.comparingInt(Node::f).thenComparing(Node::path, byLetters(puzzle.order())));
    Map<Board, Integer> depths = new HashMap<>(Map.of(puzzle.start(), 0));
    Node node = new Node(puzzle.start(), "", 0);
    for (; !node.board().equals(puzzle.goal()); node = open.remove()) {
      int depth = node.path().length() + 1;
      int before = open.size();
      for (Move move : puzzle.order().moves()) {
        Board child = node.board().canMove(move) ? node.board().move(move) : node.board();
        if (depth < depths.getOrDefault(child, Integer.MAX_VALUE)) {
          depths.put(child, depth);
          open.add(new Node(child, node.path() + move.letter(), depth + manhattan(child, homes)));
        }
      }
      context.count(1, open.size() - before);
    }
    return node.path();
  }

  private static Comparator<String> byLetters(MoveOrder order) {
    return (path, other) -> {
      int common = Math.min(path.length(), other.length());
      int difference = order.compare(path.substring(0, common), other.substring(0, common));
      return difference != 0 ? difference : path.length() - other.length();
    };
  }
}
