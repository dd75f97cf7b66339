package org.tilebench.bench.boards.format;

import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilebench.api.Board;
import org.tilebench.api.Guarantee;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Shape;
import org.tilebench.bench.boards.instance.UsualGoal;
import org.tilebench.bench.support.Failure;

/** An online judge's problem: what it may ask, and what it takes as an answer. */
public enum Judge {
  /** A count, then a start and a goal for each case. Wants the length and the first path. */
  HDU3567,
  /** One 3x3 board. Wants any path, or {@code unsolvable}. */
  POJ1077,
  /** Like POJ 1077, with boards until the end of the file. */
  HDU1043,
  /** Like POJ 1077, with a count first and a blank line between answers. */
  UVA652,
  /** A count, then 4x4 grids. Wants any path of at most 50 upper-case letters. */
  UVA10181,
  /** ALDS1_13 B and C: one solvable 3x3 or 4x4 grid. Wants the shortest length alone. */
  AIZU,
  /** One solvable 3x3 board as nine digits, with the goal 123804765. Wants the shortest length. */
  LUOGU1379,
  /** One 3x3 board. Wants the shortest length, or -1. */
  ACWING845;

  /** HDU 3567's limit. The other judges with many cases state none. */
  private static final int USUAL_CASES = 200;

  private static final int FIFTEEN_MAX_DEPTH = 45;
  private static final int UVA10181_MAX_MOVES = 50;

  /** Returns the judge of a name as {@code --judge} takes it. */
  public static Optional<Judge> named(String name) {
    return Arrays.stream(values()).filter(judge -> judge.name().equalsIgnoreCase(name)).findFirst();
  }

  /** The same, for a command that speaks the format itself. */
  public static Judge parse(String name) {
    List<String> labels = Arrays.stream(values()).map(Judge::label).toList();
    return named(name)
        .orElseThrow(
            () ->
                Failure.badInput(
                    "'%s' is no online judge; choose from %s, or jsonl for a program"
                        .formatted(name, String.join(", ", labels))));
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns what the judge holds answers to. See also {@link #maxMoves}. */
  public Guarantee guarantee() {
    return switch (this) {
      case HDU3567 -> Guarantee.FIRST;
      case AIZU, LUOGU1379, ACWING845 -> Guarantee.SHORTEST;
      case POJ1077, HDU1043, UVA652, UVA10181 -> Guarantee.VALID;
    };
  }

  /** Returns whether an answer is a length with no path. */
  public boolean isLengthOnly() {
    return this == AIZU || this == LUOGU1379 || this == ACWING845;
  }

  public boolean isOnlyEightPuzzles() {
    return !takesSide(4);
  }

  /** Returns the line that says that a board has no path. */
  public String unsolvable() {
    return switch (this) {
      case UVA10181 -> "This puzzle is not solvable.";
      case ACWING845 -> "-1";
      default -> "unsolvable";
    };
  }

  /** Returns the most moves that an answer may have. */
  public OptionalInt maxMoves() {
    return this == UVA10181 ? OptionalInt.of(UVA10181_MAX_MOVES) : OptionalInt.empty();
  }

  /** Returns whether the format has room for one case only, so that each needs a process. */
  public boolean isSingleCase() {
    return this == POJ1077 || isLengthOnly();
  }

  /** Returns how many cases an accepted program is sure to survive in one run. */
  public int casesPerProcess() {
    return isSingleCase() ? 1 : USUAL_CASES;
  }

  /** Returns what the judge may ask. Both of the 4x4 judges promise a depth of at most 45. */
  public Problem problem() {
    List<Shape> shapes =
        Stream.of(3, 4).filter(this::takesSide).map(side -> new Shape(side, side)).toList();
    return new Problem(
        shapes,
        this == HDU3567
            ? Map.of()
            : shapes.stream().collect(Collectors.toMap(shape -> shape, this::fixedGoal)),
        this == HDU3567 || this == AIZU || this == LUOGU1379,
        Map.of(new Shape(4, 4), FIFTEEN_MAX_DEPTH),
        maxMoves(),
        guarantee());
  }

  /** Returns whether a program that ends well and prints nothing has answered with no moves. */
  public boolean takesSilenceFor(Puzzle puzzle) {
    return guarantee().equals(Guarantee.VALID) && puzzle.start().equals(puzzle.goal());
  }

  /** Returns the whole input of one run. Where the goal is fixed, only the starts are written. */
  public String input(List<Puzzle> puzzles) {
    return CaseWriter.text(this, puzzles);
  }

  /** Starts reading the output of one run. */
  public ReplyReader replies(InputStream in) {
    return new ReplyReader(this, in);
  }

  /** Returns the goal of every case, for any judge but HDU 3567. */
  Board fixedGoal(Shape shape) {
    return (this == LUOGU1379 ? UsualGoal.SNAIL : UsualGoal.LAST).board(shape);
  }

  boolean takesSide(int side) {
    return side == 3 ? this != UVA10181 : side == 4 && (this == UVA10181 || this == AIZU);
  }

  boolean startsWithCount() {
    return this == HDU3567 || this == UVA652 || this == UVA10181;
  }
}
