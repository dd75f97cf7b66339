package org.tilebench.api;

import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Arbitrary boards for property tests. */
public final class Boards {
  private Boards() {}

  public static Arbitrary<Shape> shapes() {
    Arbitrary<Integer> sides = Arbitraries.integers().between(Shape.MIN_SIDE, Shape.MAX_SIDE);
    return Combinators.combine(sides, sides).as(Shape::new);
  }

  public static Arbitrary<Board> of(Shape shape) {
    return Arbitraries.shuffle(IntStream.range(0, shape.cells()).boxed().toList())
        .map(tiles -> Board.of(shape, tiles.stream().mapToInt(Integer::intValue).toArray()));
  }

  public static Arbitrary<Puzzle> puzzles(Shape shape) {
    return Combinators.combine(of(shape), of(shape), Arbitraries.of(MoveOrder.all()))
        .as(Puzzle::new);
  }

  /** Returns the letters of a text that are legal moves when played in turn from a board. */
  static String legalPart(Board start, String letters) {
    StringBuilder path = new StringBuilder();
    Board board = start;
    for (char letter : letters.toCharArray()) {
      if (board.canMove(Move.of(letter))) {
        board = board.move(Move.of(letter));
        path.append(letter);
      }
    }
    return path.toString();
  }
}
