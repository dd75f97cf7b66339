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

/** Weighted A* (Pohl 1970). {@link DeepestFirstSearch} says why it keeps its bound. */
public final class WeightedAStar extends InformedSolver {
  private static final Option WEIGHT =
      Option.of("weight", "2", "paths are at most this many times the shortest, from 1 to 100");

  private final Workspace.Recycler recycler = new Workspace.Recycler();
  private double weight = Double.parseDouble(WEIGHT.defaultValue());

  public WeightedAStar() {
    super("wastar", "weighted A*: trades path length for speed", WEIGHT);
  }

  @Override
  public void configure(Settings settings) {
    super.configure(settings);
    weight = settings.number(WEIGHT, 1, 100);
  }

  @Override
  public Guarantee guarantee() {
    return Guarantee.bounded(weight);
  }

  @Override
  protected Answer search(Puzzle puzzle, Estimator toGoal, SearchContext context) {
    return recycler.search(
        puzzle, context, space -> new DeepestFirstSearch(space, toGoal, weight, false).run());
  }
}
