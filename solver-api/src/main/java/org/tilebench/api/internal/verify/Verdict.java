package org.tilebench.api.internal.verify;

import java.util.Locale;
import java.util.Optional;
import org.tilebench.api.Answer;
import org.tilebench.api.Guarantee;
import org.tilebench.api.Puzzle;

/** The ways in which an attempt fails a check. */
public enum Verdict {
  /** A letter is no move, or takes the blank off the board. */
  ILLEGAL_MOVE,
  /** The path ends somewhere other than the goal. */
  WRONG_BOARD,
  /** The path is longer than the guarantee allows. */
  NOT_SHORTEST,
  /** An equally short path comes earlier in the move order. */
  NOT_FIRST,
  /** "Unsolvable" for a solvable puzzle, or a path for an unsolvable one. */
  WRONG_SOLVABILITY,
  /** The output is no answer at all. */
  BAD_OUTPUT,
  TIMEOUT,
  MEMOUT,
  CRASH;

  /** Returns the name that users see, such as {@code not-first}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Checks what needs no reference: solvability, and that the path leads to the goal. */
  public static Optional<Verdict> ofReplay(Puzzle puzzle, Answer actual) {
    if (actual.hasPath() != puzzle.isSolvable()) {
      return Optional.of(WRONG_SOLVABILITY);
    }
    try {
      boolean arrives =
          !actual.hasPath() || puzzle.start().play(actual.moves()).equals(puzzle.goal());
      return arrives ? Optional.empty() : Optional.of(WRONG_BOARD);
    } catch (IllegalArgumentException e) {
      return Optional.of(ILLEGAL_MOVE);
    }
  }

  /** Replays an answer, then holds it to its guarantee against the best answer known. */
  public static Optional<Verdict> of(
      Puzzle puzzle, Guarantee guarantee, Answer actual, Answer best) {
    Optional<Verdict> replay = ofReplay(puzzle, actual);
    if (replay.isPresent() || !actual.hasPath()) {
      return replay;
    }
    if (!guarantee.allows(actual.moves().length(), best.moves().length())) {
      return Optional.of(NOT_SHORTEST);
    }
    boolean late = guarantee.isFirst() && puzzle.order().compare(actual.moves(), best.moves()) > 0;
    return late ? Optional.of(NOT_FIRST) : Optional.empty();
  }
}
