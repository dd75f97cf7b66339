package org.tilebench.api.search;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Answer;
import org.tilebench.api.Board;
import org.tilebench.api.Guarantee;
import org.tilebench.api.Heuristic;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.Option;
import org.tilebench.api.Puzzle;
import org.tilebench.api.SearchContext;
import org.tilebench.api.Settings;
import org.tilebench.api.Shape;
import org.tilebench.api.Solver;
import org.tilebench.api.internal.heuristic.Manhattan;

/**
 * A solver with a {@code heuristic} option. It answers unsolvable puzzles, aims the heuristic, and
 * gives {@link #search} the rest as a {@link SearchSpace}. It takes the boards and the costs that
 * its heuristic takes, so a search that ignores costs must override {@link #supportsCosts}.
 */
public abstract class InformedSolver implements Solver {
  private final String name;
  private final String description;
  private final List<Option> options = new ArrayList<>(List.of(Option.HEURISTIC));
  private EstimatorCache estimators = new EstimatorCache(new Manhattan());

  /** A search leaves some of its memory for the next. An aborted one does not. */
  private @Nullable SearchSpace spare;

  /**
   * Names the solver.
   *
   * @param name what users type
   * @param description one line for {@code tilebench list}
   * @param moreOptions its other options, to be read in {@link #configure}
   */
  protected InformedSolver(String name, String description, Option... moreOptions) {
    this.name = name;
    this.description = description;
    options.addAll(List.of(moreOptions));
  }

  /** Returns a path from the space's start to its goal. There is one, and it may be empty. */
  protected abstract Answer search(SearchSpace space);

  /**
   * Returns what the solver promises under an admissible heuristic. Under others, paths are valid.
   */
  protected abstract Guarantee guaranteeIfAdmissible();

  /** Returns the heuristic that the user chose. */
  protected final Heuristic heuristic() {
    return estimators.heuristic();
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final String description() {
    return description;
  }

  @Override
  public int requiredApiVersion() {
    return 2;
  }

  @Override
  public List<Option> options() {
    return List.copyOf(options);
  }

  /** Reads the heuristic. A solver that reads more options calls this first. */
  @Override
  public void configure(Settings settings) {
    estimators = new EstimatorCache(settings.heuristic());
  }

  @Override
  public boolean supports(Shape shape) {
    return heuristic().supports(shape);
  }

  @Override
  public boolean supportsCosts() {
    return heuristic().supportsCosts();
  }

  @Override
  public final Guarantee guarantee() {
    return heuristic().isAdmissible() ? guaranteeIfAdmissible() : Guarantee.VALID;
  }

  /** Aims the heuristic at the goal. A solver that prepares more calls this first. */
  @Override
  public void prepare(Board goal, MoveOrder order, SearchContext context) {
    estimators.atOrdered(
        EstimatorCache.TO_GOAL, goal.shape(), goal.blank(), relabelled(context, goal));
  }

  @Override
  public final Answer solve(Puzzle puzzle, SearchContext context) {
    if (!puzzle.isSolvable()) {
      return Answer.unsolvable();
    }
    SearchSpace space =
        new SearchSpace(
            puzzle.relabelled(), relabelled(context, puzzle.goal()), estimators, takeSpare());
    try {
      Answer answer = search(space);
      space.counter().report();
      spare = space.release() ? space : null;
      return answer;
    } catch (RuntimeException | OutOfMemoryError e) {
      space.counter().reportAfterFailure();
      throw e;
    } finally {
      space.reportReexpansions();
    }
  }

  private @Nullable SearchSpace takeSpare() {
    SearchSpace taken = spare;
    spare = null;
    return taken;
  }

  private static SearchContext relabelled(SearchContext context, Board goal) {
    return context.withCosts(context.costs().relabelled(goal));
  }
}
