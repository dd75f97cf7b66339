package org.tilebench.bidir.internal;

import org.tilebench.api.Answer;
import org.tilebench.api.Guarantee;
import org.tilebench.api.Puzzle;
import org.tilebench.api.SearchContext;
import org.tilebench.api.Solver;
import org.tilebench.api.internal.search.Workspace;

/** Bidirectional breadth-first search. {@link LayerSearch} says why it gives the first path. */
public final class BidirectionalBfs implements Solver {
  private final Workspace.Recycler recycler = new Workspace.Recycler();

  @Override
  public String name() {
    return "bidir";
  }

  @Override
  public String description() {
    return "breadth-first search from both ends";
  }

  @Override
  public Guarantee guarantee() {
    return Guarantee.FIRST;
  }

  @Override
  public Answer solve(Puzzle puzzle, SearchContext context) {
    if (!puzzle.isSolvable()) {
      return Answer.unsolvable();
    }
    return recycler.search(puzzle, context, space -> new LayerSearch(space).run());
  }
}
