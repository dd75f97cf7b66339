package org.tilebench.api.internal.testing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.tilebench.api.Board;
import org.tilebench.api.Move;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Shape;

/** Seeded puzzles with arbitrary goals and orders, and a few of Korf's (1985). */
public final class Samples {
  public static final Puzzle KORF_12 = korf("14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15");
  public static final String KORF_12_PATH = "lllurrdluldrdluuurrdrdlluldruurrddlldrulurull";
  public static final Puzzle KORF_2 = korf("13 5 4 10/9 12 8 14/2 3 7 1/0 15 11 6");
  public static final String KORF_2_PATH =
      "rulurrdlluurrddldluurdluurdrrddllururulldrrddluurulldlu";

  private Samples() {}

  /** Returns one puzzle for each cell of the goal's blank, a random walk away from its goal. */
  public static List<Puzzle> walks(String size, int moves) {
    Shape shape = Shape.parse(size);
    Random random = new Random(31L * shape.hashCode() + moves);
    List<Puzzle> puzzles = new ArrayList<>();
    for (int blank = 0; blank < shape.cells(); blank++) {
      Board goal = shuffled(shape, blank, random);
      MoveOrder order = MoveOrder.all().get(random.nextInt(24));
      puzzles.add(new Puzzle(walk(goal, moves, random), goal, order));
    }
    return puzzles;
  }

  public static Board shuffled(Shape shape, int blank, Random random) {
    List<Integer> tiles = new ArrayList<>(IntStream.range(1, shape.cells()).boxed().toList());
    Collections.shuffle(tiles, random);
    tiles.add(blank, 0);
    return Board.of(shape, tiles.stream().mapToInt(Integer::intValue).toArray());
  }

  /** Returns the board after random moves, none of which undoes the one before. */
  public static Board walk(Board start, int moves, Random random) {
    Board board = start;
    Move back = null;
    for (int made = 0; made < moves; ) {
      Move move = Move.values()[random.nextInt(4)];
      if (move != back && board.canMove(move)) {
        board = board.move(move);
        back = move.opposite();
        made++;
      }
    }
    return board;
  }

  private static Puzzle korf(String tiles) {
    return new Puzzle(Board.parse(tiles), Board.ordered(new Shape(4, 4), 0));
  }
}
