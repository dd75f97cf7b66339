package org.tilebench.api.internal.testing;

import org.tilebench.api.Move;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Shape;

/** Plain IDA* with Manhattan distance: an oracle for boards beyond breadth-first search. */
public final class Textbook {
  private final Puzzle puzzle;
  private final Shape shape;
  private final int[] tiles;
  private final int[] homes;
  private final StringBuilder path = new StringBuilder();
  private long expanded;
  private long generated;

  /** Solves a solvable puzzle. */
  public Textbook(Puzzle puzzle) {
    this.puzzle = puzzle;
    shape = puzzle.shape();
    tiles = puzzle.start().tiles();
    homes = puzzle.goal().cells();
    int estimate = 0;
    for (int cell = 0; cell < tiles.length; cell++) {
      estimate += tiles[cell] == 0 ? 0 : shape.distance(cell, homes[tiles[cell]]);
    }
    int bound = estimate;
    while (!descend(puzzle.start().blank(), -1, estimate, bound)) {
      bound += 2;
    }
  }

  public String firstPath() {
    return path.toString();
  }

  public long expanded() {
    return expanded;
  }

  public long generated() {
    return generated;
  }

  private boolean descend(int blank, int previous, int estimate, int movesLeft) {
    if (estimate == 0) {
      return true;
    }
    expanded++;
    for (Move move : puzzle.order().moves()) {
      int cell = shape.neighbour(blank, move);
      if (cell < 0 || cell == previous) {
        continue;
      }
      generated++;
      int tile = tiles[cell];
      int next = estimate - shape.distance(cell, homes[tile]) + shape.distance(blank, homes[tile]);
      if (next < movesLeft) {
        tiles[blank] = tile;
        path.append(move.letter());
        if (descend(cell, blank, next, movesLeft - 1)) {
          return true;
        }
        path.setLength(path.length() - 1);
        tiles[cell] = tile;
      }
    }
    return false;
  }
}
