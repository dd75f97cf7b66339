package org.tilebench.api;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An arrangement of tiles. An immutable value, fit to be a key in a map. */
public final class Board {
  private final Shape shape;
  private final byte[] tiles;
  private final int blank;

  /** The permutation's parity plus the blank's colour on a chessboard: no move changes it. */
  private final boolean odd;

  private Board(Shape shape, byte[] tiles, int blank, boolean odd) {
    this.shape = shape;
    this.tiles = tiles;
    this.blank = blank;
    this.odd = odd;
  }

  /**
   * Makes a board from its tiles, row by row, with 0 for the blank.
   *
   * @throws IllegalArgumentException unless every tile of the shape is there once
   */
  public static Board of(Shape shape, int... tiles) {
    int cells = shape.cells();
    if (tiles.length != cells) {
      throw new IllegalArgumentException(
          "a " + shape + " board has " + cells + " cells, but this one has " + tiles.length);
    }
    int inversions = cells <= Long.SIZE ? inversionsInOneWord(tiles) : inversions(tiles);
    if (inversions < 0) {
      throw new IllegalArgumentException(whyNotAPermutation(tiles));
    }
    byte[] packed = new byte[cells];
    int blank = 0;
    for (int cell = 0; cell < cells; cell++) {
      packed[cell] = (byte) tiles[cell];
      blank += cell & ((tiles[cell] - 1) >> 31); // No branch: the blank's cell is unpredictable.
    }
    int colour = blank / shape.columns() + blank % shape.columns();
    return new Board(shape, packed, blank, ((inversions + colour) & 1) != 0);
  }

  /**
   * Reads what {@link #toString} writes ({@code 1 2 3/4 5 6/7 8 0}), or a square board of one
   * character a cell ({@code 12345678X}). The blank is {@code 0}, {@code x} or {@code X}.
   */
  public static Board parse(String text) {
    String trimmed = text.strip();
    boolean compact = !trimmed.contains(" ");
    String[] rows = trimmed.split("/", -1);
    String[] words = compact ? trimmed.replace("/", "").split("") : trimmed.split("[\\s/]+", -1);
    int[] tiles = new int[words.length];
    for (int cell = 0; cell < tiles.length; cell++) {
      if (!words[cell].matches("[0-9]{1,3}|[xX]")) {
        throw new IllegalArgumentException("'" + words[cell] + "' is not a tile");
      }
      tiles[cell] = words[cell].equalsIgnoreCase("x") ? 0 : Integer.parseInt(words[cell]);
    }
    int height = rows.length > 1 ? rows.length : (int) Math.sqrt(tiles.length);
    int width = rows.length > 1 ? tiles.length / height : height;
    for (String row : rows) {
      int entries = compact ? row.length() : row.strip().split("\\s+", -1).length;
      if (rows.length > 1 && entries != width) {
        throw new IllegalArgumentException("the rows of '" + trimmed + "' differ in length");
      }
    }
    return of(new Shape(height, width), tiles);
  }

  /** Returns the board with its tiles in ascending order around a blank in the given cell. */
  public static Board ordered(Shape shape, int blank) {
    int[] tiles = new int[shape.cells()];
    for (int cell = 0; cell < tiles.length; cell++) {
      tiles[cell] = cell == blank ? 0 : cell < blank ? cell + 1 : cell;
    }
    return of(shape, tiles);
  }

  /** Returns the size. */
  public Shape shape() {
    return shape;
  }

  /** Returns the tile in a cell, or 0 for the blank. */
  public int tileAt(int cell) {
    return tiles[cell] & 0xff;
  }

  /** Returns the blank's cell. */
  public int blank() {
    return blank;
  }

  /** Returns a new array holding the tile in each cell. */
  public int[] tiles() {
    int[] copy = new int[tiles.length];
    for (int cell = 0; cell < copy.length; cell++) {
      copy[cell] = tileAt(cell);
    }
    return copy;
  }

  /** Returns a new array holding the cell of each tile. */
  public int[] cells() {
    int[] cells = new int[tiles.length];
    for (int cell = 0; cell < cells.length; cell++) {
      cells[tileAt(cell)] = cell;
    }
    return cells;
  }

  /** Returns whether the move keeps the blank on the board. */
  public boolean canMove(Move move) {
    return shape.neighbour(blank, move) >= 0;
  }

  /**
   * Returns the board after one move.
   *
   * @throws IllegalArgumentException if the blank would leave the board
   */
  public Board move(Move move) {
    byte[] moved = tiles.clone();
    return new Board(shape, moved, slide(moved, blank, move), odd);
  }

  /**
   * Returns the board after a whole path.
   *
   * @throws IllegalArgumentException if a letter is no move, or the blank would leave the board
   */
  public Board play(String path) {
    byte[] moved = tiles.clone();
    int at = blank;
    for (int i = 0; i < path.length(); i++) {
      at = slide(moved, at, Move.of(path.charAt(i)));
    }
    return new Board(shape, moved, at, odd);
  }

  /** Returns whether any path leads to the other board, by parity (Johnson and Story 1879). */
  public boolean canReach(Board other) {
    return odd == other.odd && shape.equals(other.shape);
  }

  private int slide(byte[] board, int from, Move move) {
    int to = shape.neighbour(from, move);
    if (to < 0) {
      throw new IllegalArgumentException("move '" + move.letter() + "' leaves the board");
    }
    board[from] = board[to];
    board[to] = 0;
    return to;
  }

  /** Returns the number of pairs out of order, or -1 if the tiles are no permutation. */
  private static int inversions(int[] tiles) {
    int inversions = 0;
    for (int cell = 0; cell < tiles.length; cell++) {
      if (tiles[cell] < 0 || tiles[cell] >= tiles.length) {
        return -1;
      }
      for (int before = 0; before < cell; before++) {
        if (tiles[before] == tiles[cell]) {
          return -1;
        }
        inversions += tiles[before] > tiles[cell] ? 1 : 0;
      }
    }
    return inversions;
  }

  /** The same in linear time, for the small boards that come by the million. */
  private static int inversionsInOneWord(int[] tiles) {
    long seen = 0;
    int inversions = 0;
    for (int tile : tiles) {
      if (tile < 0 || tile >= tiles.length) {
        return -1;
      }
      inversions += Long.bitCount(seen >>> tile);
      seen |= 1L << tile;
    }
    return Long.bitCount(seen) == tiles.length ? inversions : -1;
  }

  private static String whyNotAPermutation(int[] tiles) {
    int[] copies = new int[tiles.length];
    int repeated = -1;
    for (int tile : tiles) {
      if (tile < 0 || tile >= tiles.length) {
        return "tile " + tile + " is out of range: tiles are 1 to " + (tiles.length - 1);
      }
      if (copies[tile]++ > 0 && repeated < 0) {
        repeated = tile;
      }
    }
    int missing = 0;
    while (copies[missing] > 0) {
      missing++;
    }
    return describe(repeated) + " is repeated and " + describe(missing) + " is missing";
  }

  private static String describe(int tile) {
    return tile == 0 ? "the blank" : "tile " + tile;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board
        && Arrays.equals(tiles, board.tiles)
        && shape.equals(board.shape);
  }

  @Override
  public int hashCode() {
    int hash = 0;
    for (byte tile : tiles) {
      hash = hash * 0x01000193 + tile;
    }
    return hash;
  }

  /** Returns the rows between slashes, as in {@code 1 2 3/4 5 6/7 8 0}. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder().append(tileAt(0));
    for (int cell = 1; cell < tiles.length; cell++) {
      text.append(cell % shape.columns() == 0 ? '/' : ' ').append(tileAt(cell));
    }
    return text.toString();
  }
}
