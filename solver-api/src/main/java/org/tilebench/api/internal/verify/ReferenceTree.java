package org.tilebench.api.internal.verify;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Board;
import org.tilebench.api.Move;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.Shape;

/**
 * Plain breadth-first search out of one board (Moore 1959), written to be obviously right. It
 * shares no search, ranking or packing code with any solver. Immutable.
 *
 * <p>Invariant: the queue holds boards in the order of their first paths. Taking boards in that
 * order, and moves in the alphabet's, offers paths in ascending order, so the first path to reach a
 * board is its first path.
 */
public final class ReferenceTree {
  private final Board root;
  private final ReferenceQueue queue;
  private final boolean complete;

  /** Searches until every board is found, or {@code maxBoards} are. */
  public ReferenceTree(Board root, MoveOrder order, int maxBoards) {
    this.root = root;
    Shape shape = root.shape();
    queue = new ReferenceQueue(root.tiles());
    int head = 0;
    for (; head < queue.size() && queue.size() <= maxBoards; head++) {
      int[] tiles = queue.tiles(head);
      int blank = 0;
      while (tiles[blank] != 0) {
        blank++;
      }
      for (Move move : order.moves()) {
        int cell = shape.neighbour(blank, move);
        if (cell >= 0) {
          swap(tiles, blank, cell);
          queue.addIfNew(tiles, head, move.letter());
          swap(tiles, blank, cell);
        }
      }
    }
    complete = head == queue.size();
  }

  /** Returns the boards found, by depth and then by first path. The root comes first. */
  public List<Board> boards() {
    return new AbstractList<>() {
      @Override
      public Board get(int index) {
        return Objects.checkIndex(index, size()) == 0
            ? root
            : Board.of(root.shape(), queue.tiles(index));
      }

      @Override
      public int size() {
        return queue.size();
      }
    };
  }

  /** Returns the first path from the root, or null if the search did not find the board. */
  public @Nullable String firstPathTo(Board board) {
    int index = board.shape().equals(root.shape()) ? queue.indexOf(board.tiles()) : -1;
    return index < 0 ? null : queue.pathTo(index);
  }

  /** Returns whether every board that the root can reach was found. */
  public boolean isComplete() {
    return complete;
  }

  private static void swap(int[] tiles, int one, int other) {
    int tile = tiles[one];
    tiles[one] = tiles[other];
    tiles[other] = tile;
  }
}
