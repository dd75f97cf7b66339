package org.tilebench.api.internal.search;

import java.util.List;
import org.tilebench.api.Move;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.Shape;

/** A shape's moves as look-up tables. A move is its rank in the order, 0 to 3. Immutable. */
public final class Grid {
  public static final int MOVES = 4;

  private final Shape shape;
  private final MoveOrder order;
  private final int[] neighbours;
  private final int[] opposites = new int[MOVES];
  private final char[] letters = new char[MOVES];

  public Grid(Shape shape, MoveOrder order) {
    this.shape = shape;
    this.order = order;
    neighbours = new int[shape.cells() * MOVES];
    List<Move> moves = order.moves();
    for (int move = 0; move < MOVES; move++) {
      letters[move] = moves.get(move).letter();
      opposites[move] = moves.indexOf(moves.get(move).opposite());
      for (int cell = 0; cell < shape.cells(); cell++) {
        neighbours[cell * MOVES + move] = shape.neighbour(cell, moves.get(move));
      }
    }
  }

  public boolean isFor(Shape otherShape, MoveOrder otherOrder) {
    return shape.equals(otherShape) && order.equals(otherOrder);
  }

  public Shape shape() {
    return shape;
  }

  public MoveOrder order() {
    return order;
  }

  /** Returns the cell that a move leads to, or -1. */
  public int neighbour(int cell, int move) {
    return neighbours[cell * MOVES + move];
  }

  public int opposite(int move) {
    return opposites[move];
  }

  public char letter(int move) {
    return letters[move];
  }
}
