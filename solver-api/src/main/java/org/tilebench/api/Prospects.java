package org.tilebench.api;

/**
 * Estimates the nodes that a search has yet to generate, from how they have grown with its lower
 * bound, and from how much of the iteration at that bound is done.
 */
final class Prospects {
  /** A search that has generated fewer nodes tells nothing, and needs no estimate. */
  static final long FEWEST_NODES = 50_000;

  /** Growth is taken over a span in which the nodes grew at least so much. */
  private static final int SPAN = 3;

  /** Below this, the share of an iteration that is done says little about its size. */
  private static final double TELLING_SHARE = 0.02;

  /** A shortest path of Korf and Felner's 24-puzzles is 1.32 times their Manhattan distance. */
  private static final double LOW_STRETCH = 1.2;

  private int bound;
  private int step;

  /** The nodes before the search last began anew, and those since then up to the latest bound. */
  private long before;

  private long atBound;
  private int spanBound;
  private long atSpan;

  /** The logarithm of what 1 more on the bound multiplies the nodes by, or NaN. */
  private double growth = Double.NaN;

  private double done = Double.NaN;

  /** Takes each bound that is reported. A lower one than before belongs to a new search. */
  void bounded(int reported, long generated) {
    if (reported < bound) {
      before = generated;
      atSpan = 0;
      growth = Double.NaN;
    } else if (reported == bound) {
      return;
    }
    step = reported - bound;
    bound = reported;
    atBound = generated - before;
    done = Double.NaN;
    if (atBound >= Math.max(FEWEST_NODES, SPAN * atSpan)) {
      growth =
          atSpan == 0 ? growth : Math.log((double) atBound / (double) atSpan) / (bound - spanBound);
      spanBound = bound;
      atSpan = atBound;
    }
  }

  void iterated(double share) {
    done = share;
  }

  /** Returns the share of the iteration that is done, or NaN. */
  double done() {
    return done;
  }

  /** Returns the nodes since the search last began anew. */
  double nodesSoFar(long generated) {
    return (double) (generated - before);
  }

  /** Returns the nodes until the iteration has ended and the bound has reached a cost, or NaN. */
  double nodesLeft(double cost, long generated) {
    double soFar = nodesSoFar(generated);
    double atNext =
        done >= TELLING_SHARE
            ? (double) atBound + (soFar - (double) atBound) / done
            : Math.max(soFar, (double) atBound * Math.exp(growth * step));
    double beyond = cost - bound - step;
    return (beyond > 0 ? atNext * Math.exp(growth * beyond) : atNext) - soFar;
  }

  /** Returns a low guess at the cheapest cost of a board that is hard to solve. */
  static double likelyCost(Puzzle puzzle, Costs costs) {
    int[] cells = puzzle.start().cells();
    int[] homes = puzzle.goal().cells();
    double manhattan = 0;
    for (int tile = 1; tile < cells.length; tile++) {
      manhattan += (double) costs.of(tile) * puzzle.shape().distance(cells[tile], homes[tile]);
    }
    return LOW_STRETCH * manhattan;
  }
}
