package org.tilebench.api;

/**
 * One query.
 *
 * @param start the board to move
 * @param goal the board to reach, of the same shape
 * @param order the alphabet that ranks paths of equal length
 */
public record Puzzle(Board start, Board goal, MoveOrder order) {
  /** Rejects boards of different shapes with an {@link IllegalArgumentException}. */
  public Puzzle {
    if (!start.shape().equals(goal.shape())) {
      throw new IllegalArgumentException(
          "the start is " + start.shape() + " but the goal is " + goal.shape());
    }
  }

  /** Makes a puzzle in alphabetical order. */
  public Puzzle(Board start, Board goal) {
    this(start, goal, MoveOrder.DLRU);
  }

  /** Returns the size of both boards. */
  public Shape shape() {
    return start.shape();
  }

  /** Returns whether any path exists. It takes constant time. */
  public boolean isSolvable() {
    return start.canReach(goal);
  }

  /**
   * Renames the tiles so that the goal is {@link Board#ordered}. Renaming changes no path, so one
   * table for each cell of the goal's blank serves every goal.
   */
  public Puzzle relabelled() {
    Board ordered = Board.ordered(shape(), goal.blank());
    int[] homes = goal.cells();
    int[] tiles = start.tiles();
    for (int cell = 0; cell < tiles.length; cell++) {
      tiles[cell] = ordered.tileAt(homes[tiles[cell]]);
    }
    return new Puzzle(Board.of(shape(), tiles), ordered, order);
  }
}
