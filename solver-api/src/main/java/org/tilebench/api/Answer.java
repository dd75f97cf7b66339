package org.tilebench.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a solver claims: a path, or that there is none. Immutable, and not yet verified. */
public final class Answer {
  private static final Answer UNSOLVABLE = new Answer(null);

  private final @Nullable String moves;

  private Answer(@Nullable String moves) {
    this.moves = moves;
  }

  /** Claims a path over {@code dlru}. It is empty when the start is the goal. */
  public static Answer path(CharSequence moves) {
    return new Answer(moves.toString());
  }

  /** Claims that no path exists. */
  public static Answer unsolvable() {
    return UNSOLVABLE;
  }

  /** Returns whether this answer holds a path. */
  public boolean hasPath() {
    return moves != null;
  }

  /**
   * Returns the path.
   *
   * @throws IllegalStateException if the answer is "unsolvable"
   */
  public String moves() {
    if (moves == null) {
      throw new IllegalStateException("an unsolvable puzzle has no moves");
    }
    return moves;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Answer answer && Objects.equals(moves, answer.moves);
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(moves);
  }

  /** Returns the path, or {@code unsolvable}. */
  @Override
  public String toString() {
    return moves == null ? "unsolvable" : moves;
  }
}
