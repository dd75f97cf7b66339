package org.tilebench.astar.internal.deepening;

import java.util.ArrayList;
import java.util.List;
import org.tilebench.api.search.BatchEstimator;
import org.tilebench.api.search.SearchSpace;

/**
 * Chooses the bounds of IDA*. At unit costs each is 2 above the last. Under others, the textbook's
 * next bound, the least {@code f} that was cut off, may gain a single node. An estimated one aims
 * at {@link #GROWTH} times the last iteration's work, as IDA*_CR does (Sarkar, Chakrabarti, Ghose
 * and De Sarkar 1991), here by extrapolating the last two iterations.
 *
 * <p>Invariant: no path costs less than {@code floor}. Whatever the path, each tile moves as often
 * as its distance from home, or an even number more. So all costs have one parity, and so do the
 * bounds.
 */
final class Deepening {
  private static final double GROWTH = 3;

  /** From so many expansions in one iteration, threads and batches pay. */
  private static final long SMALL_ITERATION = 3000;

  /** Large tables make each node so dear that at unit costs their batches pay much sooner. */
  private static final long SMALL_ITERATION_ON_TABLES = 60;

  private static final long LARGE_ITERATION = 100_000;

  private final SearchSpace space;
  private final MoveAutomaton automaton;
  private final boolean estimated;
  private final boolean admissible;
  private final int threads;
  private final long parity;

  Deepening(
      SearchSpace space,
      MoveAutomaton automaton,
      boolean estimated,
      boolean admissible,
      int threads) {
    this.space = space;
    this.automaton = automaton;
    this.estimated = estimated;
    this.admissible = admissible;
    this.threads = threads;
    parity = parity(space);
  }

  private static long parity(SearchSpace space) {
    if (space.costs().isUnit()) {
      return space
              .grid()
              .shape()
              .distance(space.puzzle().start().blank(), space.puzzle().goal().blank())
          & 1;
    }
    int[] cells = space.puzzle().start().cells();
    int[] homes = space.puzzle().goal().cells();
    long cost = 0;
    for (int tile = 1; tile < cells.length; tile++) {
      cost +=
          (long) space.costs().of(tile) * space.grid().shape().distance(cells[tile], homes[tile]);
    }
    return cost & 1;
  }

  String run() {
    List<DepthFirstSearch> searches = new ArrayList<>();
    Milestones milestones = new Milestones(space.context(), space.puzzle().order(), threads);
    searches.add(new DepthFirstSearch(space, automaton, admissible, 0, milestones));
    int estimate = space.estimator().estimate(space.puzzle().start().tiles());
    long floor = aligned(estimate);
    long bound = floor;
    double step = 2.0 * space.costs().min();
    long before = 0;
    long lastWork = 1;
    boolean unit = space.costs().isUnit();
    boolean mayBatch = (unit || estimated) && admissible && !space.context().recordsExpansions();

    while (true) {
      space.lowerBound(floor);
      String path = new Iteration(admissible ? floor : bound, bound).run(searches);
      if (path != null) {
        return path;
      }
      long beyond = Long.MAX_VALUE;
      long work = -before;
      for (DepthFirstSearch search : searches) {
        beyond = Math.min(beyond, search.takeLeastBeyond());
        work += search.expanded();
      }
      milestones.ended(work);
      if (work >= SMALL_ITERATION) {
        while (searches.size() < threads) {
          searches.add(
              new DepthFirstSearch(space, automaton, admissible, searches.size(), milestones));
        }
      }
      // Subtrees with this iteration's slack are about as large as it was. Under costs they stay
      // small, since one that holds a path is searched twice. Huge ones would blur the milestones.
      if (mayBatch && work >= smallestBatched()) {
        mayBatch = unit && work < LARGE_ITERATION;
        for (DepthFirstSearch search : searches) {
          search.batchUpTo(bound - estimate);
        }
      }
      floor = unit ? bound + 2 : aligned(Math.max(bound + 1, beyond));
      if (estimated) {
        double growth = Math.log((double) work / (double) lastWork) / Math.log(GROWTH);
        step /= Math.max(0.5, Math.min(2, growth));
      }
      bound = estimated ? Math.max(floor, aligned(bound + (long) step)) : floor;
      before += work;
      lastWork = Math.max(1, work);
    }
  }

  private long smallestBatched() {
    return space.costs().isUnit() && space.estimator() instanceof BatchEstimator
        ? SMALL_ITERATION_ON_TABLES
        : SMALL_ITERATION;
  }

  private long aligned(long cost) {
    return cost + ((cost ^ parity) & 1);
  }
}
