package org.tilebench.astar.internal;

import org.tilebench.api.Answer;
import org.tilebench.api.Estimator;
import org.tilebench.api.Guarantee;
import org.tilebench.api.Option;
import org.tilebench.api.Puzzle;
import org.tilebench.api.SearchContext;
import org.tilebench.api.Settings;
import org.tilebench.api.internal.search.InformedSolver;
import org.tilebench.api.internal.search.Workspace;

/**
 * A* (Hart, Nilsson and Raphael 1968). Its two ways to break ties are {@link PathOrderSearch} and
 * {@link DeepestFirstSearch}.
 */
public final class AStar extends InformedSolver {
  private static final Option TIES =
      Option.choice(
          "ties", "the first path, or any shortest one, deepest node first", "first", "any");

  private final Workspace.Recycler recycler = new Workspace.Recycler();
  private boolean first = true;

  public AStar() {
    super("astar", "A*: best-first search by moves made plus estimate", TIES);
  }

  @Override
  public void configure(Settings settings) {
    super.configure(settings);
    first = settings.text(TIES).equals("first");
  }

  @Override
  public Guarantee guarantee() {
    return first ? Guarantee.FIRST : Guarantee.SHORTEST;
  }

  @Override
  protected Answer search(Puzzle puzzle, Estimator toGoal, SearchContext context) {
    return recycler.search(
        puzzle,
        context,
        space ->
            first
                ? new PathOrderSearch(space, toGoal, heuristic().isConsistent()).run()
                : new DeepestFirstSearch(space, toGoal, 1, heuristic().isConsistent()).run());
  }
}
