package org.tilebench.astar.internal.anytime;

import org.tilebench.api.Budget;
import org.tilebench.api.Puzzle;
import org.tilebench.api.SearchContext;
import org.tilebench.api.Solver;

/**
 * Runs a solver of shortest paths for its lower bounds, and stops it when they meet the best path.
 */
record Proof(BestPath best, Budget budget) implements Budget {
  void run(Solver prover, Puzzle puzzle, SearchContext context) {
    if (!best.isProved()) {
      context
          .solveWithin(prover, puzzle, this)
          .ifPresent(
              shortest -> {
                context.lowerBound(shortest.moves().length());
                best.raiseLowerBound(shortest.moves().length());
                best.offer(shortest.moves());
              });
    }
  }

  @Override
  public boolean allows(long expanded, long generated) {
    return !best.isProved() && budget.allows(expanded, generated);
  }

  @Override
  public void bounded(int lowerBound) {
    best.raiseLowerBound(lowerBound);
  }
}
