package org.tilebench.api;

import org.jspecify.annotations.Nullable;

/**
 * The size of a board.
 *
 * @param rows from {@link #MIN_SIDE} to {@link #MAX_SIDE}
 * @param columns from {@link #MIN_SIDE} to {@link #MAX_SIDE}
 */
public record Shape(int rows, int columns) {
  /** The fewest rows or columns. */
  public static final int MIN_SIDE = 2;

  /** The most rows or columns. */
  public static final int MAX_SIDE = 16;

  /** Rejects sides out of range with an {@link IllegalArgumentException}. */
  public Shape {
    if (rows < MIN_SIDE || rows > MAX_SIDE || columns < MIN_SIDE || columns > MAX_SIDE) {
      throw new IllegalArgumentException(
          "boards are 2x2 to 16x16, but this one is " + rows + "x" + columns);
    }
  }

  /** Reads rows by columns, as in {@code 3x4}. */
  public static Shape parse(String text) {
    if (!text.matches("[0-9]{1,4}[xX][0-9]{1,4}")) {
      throw new IllegalArgumentException("'" + text + "' is not a size; write rows x columns: 3x4");
    }
    String[] sides = text.split("[xX]", -1);
    return new Shape(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
  }

  /** Returns the number of cells, the blank's included. */
  public int cells() {
    return rows * columns;
  }

  /** Returns the cell that a move leads to, or -1 if it leaves the board. */
  public int neighbour(int cell, Move move) {
    return switch (move) {
      case DOWN -> cell + columns < cells() ? cell + columns : -1;
      case LEFT -> cell % columns > 0 ? cell - 1 : -1;
      case RIGHT -> cell % columns < columns - 1 ? cell + 1 : -1;
      case UP -> cell >= columns ? cell - columns : -1;
    };
  }

  /** Returns the rows plus the columns between two cells. */
  public int distance(int from, int to) {
    return Math.abs(from / columns - to / columns) + Math.abs(from % columns - to % columns);
  }

  // Written out because linking the generated methods slows every short run.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shape shape && rows == shape.rows && columns == shape.columns;
  }

  @Override
  public int hashCode() {
    return rows * 31 + columns;
  }

  @Override
  public String toString() {
    return rows + "x" + columns;
  }
}
