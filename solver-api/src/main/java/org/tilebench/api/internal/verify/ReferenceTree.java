package org.tilebench.api.internal.verify;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Board;
import org.tilebench.api.Move;
import org.tilebench.api.MoveOrder;

/**
 * Plain breadth-first search out of one board (Moore 1959), written to be obviously right. It
 * shares no search, ranking or packing code with any solver. Immutable.
 *
 * <p>Invariant: the queue holds boards in the order of their first paths. Taking boards in that
 * order, and moves in the alphabet's, offers paths in ascending order, so the first path to reach a
 * board is its first path.
 */
public final class ReferenceTree {
  private final List<Board> queue = new ArrayList<>();
  private final Map<Board, String> firstPaths = new HashMap<>();
  private final boolean complete;

  /** Searches until every board is found, or {@code maxBoards} are. */
  public ReferenceTree(Board root, MoveOrder order, int maxBoards) {
    queue.add(root);
    firstPaths.put(root, "");
    int head = 0;
    for (; head < queue.size() && queue.size() <= maxBoards; head++) {
      Board board = queue.get(head);
      String path = firstPaths.get(board);
      for (Move move : order.moves()) {
        if (board.canMove(move)) {
          Board next = board.move(move);
          if (!firstPaths.containsKey(next)) {
            firstPaths.put(next, path + move.letter());
            queue.add(next);
          }
        }
      }
    }
    complete = head == queue.size();
  }

  /** Returns the boards found, by depth and then by first path. The root comes first. */
  public List<Board> boards() {
    return Collections.unmodifiableList(queue);
  }

  /** Returns the first path from the root, or null if the search did not find the board. */
  public @Nullable String firstPathTo(Board board) {
    return firstPaths.get(board);
  }

  /** Returns whether every board that the root can reach was found. */
  public boolean isComplete() {
    return complete;
  }
}
