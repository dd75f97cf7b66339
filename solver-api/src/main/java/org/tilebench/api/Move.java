package org.tilebench.api;

/** A move of the blank. The constants are in alphabetical order. */
public enum Move {
  /** The blank goes one row down. */
  DOWN('d'),
  /** The blank goes one column left. */
  LEFT('l'),
  /** The blank goes one column right. */
  RIGHT('r'),
  /** The blank goes one row up. */
  UP('u');

  private final char letter;

  Move(char letter) {
    this.letter = letter;
  }

  /** Returns the move written {@code d}, {@code l}, {@code r} or {@code u}. */
  public static Move of(char letter) {
    return switch (letter) {
      case 'd' -> DOWN;
      case 'l' -> LEFT;
      case 'r' -> RIGHT;
      case 'u' -> UP;
      default ->
          throw new IllegalArgumentException("'" + letter + "' is not a move; use d, l, r or u");
    };
  }

  /** Returns the lower-case letter that stands for this move in a path. */
  public char letter() {
    return letter;
  }

  /** Returns the move that undoes this one. */
  public Move opposite() {
    return switch (this) {
      case DOWN -> UP;
      case LEFT -> RIGHT;
      case RIGHT -> LEFT;
      case UP -> DOWN;
    };
  }
}
