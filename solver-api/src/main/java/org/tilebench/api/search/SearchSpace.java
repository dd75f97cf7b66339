package org.tilebench.api.search;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Costs;
import org.tilebench.api.Estimator;
import org.tilebench.api.Evaluator;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Reason;
import org.tilebench.api.SearchAbortedException;
import org.tilebench.api.SearchContext;

/**
 * All that one search works with: a solvable puzzle as states, its costs and estimators, a table
 * and a counter. It is valid until the solver's {@link InformedSolver#search} returns.
 */
public final class SearchSpace {
  /** Up to this cost of a move, many nodes have the same g and h. */
  private static final int SMALL_COST = 64;

  private static final int HALF = Integer.SIZE / 2;

  private final Puzzle puzzle;
  private final SearchContext context;
  private final EstimatorCache estimators;
  private final Estimator estimator;
  private final Grid grid;
  private final StateCodec codec;
  private final NodeCounter counter;
  private final ChunkPool chunks;
  private final long start;
  private final long goal;
  private final boolean admissible;

  /** The values of the solver's own estimator, if that is asked in batches. */
  private final @Nullable HeldValues ownValues;

  private @Nullable IdentityHashMap<Estimator, HeldValues> valuesByEstimator;
  private @Nullable Estimator distanceEstimator;

  /** Made on first use, since a search in linear memory has none. */
  private @Nullable StateTable states;

  private @Nullable NodeTable table;

  /** The tables of the solver's own estimator, and of the latest other one. */
  private @Nullable TileSums ownSums;

  private @Nullable TileSums otherSums;

  /** The bucket lists of this search and of earlier ones; this one's come first. */
  private final List<BucketList> lists;

  private final long[] upcoming;
  private final Node head = new Node();
  private int listsInUse;
  private boolean looksUpChildren;
  private boolean hasTables;
  private long reexpanded;
  private long lowerBound;

  /** Takes over the memory of the search before, unless that was huge. */
  SearchSpace(
      Puzzle puzzle,
      SearchContext context,
      EstimatorCache estimators,
      @Nullable SearchSpace spare) {
    this.puzzle = puzzle;
    counter = new NodeCounter(context);
    this.context = counter.reportingBeforeImprovements();
    this.estimators = estimators;
    estimator = atGoal(EstimatorCache.TO_GOAL, context);
    admissible = estimators.heuristic().isAdmissible();
    boolean sameGrid = spare != null && spare.grid.isFor(puzzle.shape(), puzzle.order());
    grid = spare != null && sameGrid ? spare.grid : new Grid(puzzle.shape(), puzzle.order());
    states = spare != null && spare.states != null ? spare.states.recycled(context) : null;
    chunks = spare != null ? spare.chunks : new ChunkPool();
    upcoming =
        spare != null ? spare.upcoming : new long[2 * StateTable.PREFETCH_RUN * (1 + Grid.MOVES)];
    lists = spare != null ? spare.lists : new ArrayList<>();
    ownSums = spare != null ? spare.ownSums : null;
    codec = StateCodec.of(puzzle.shape(), context);
    start = codec.encode(puzzle.start());
    goal = codec.encode(puzzle.goal());
    ownValues = estimator.evaluator().isPresent() ? valuesOf(estimator) : null;
  }

  /**
   * Returns the puzzle, {@linkplain Puzzle#relabelled relabelled}. Its paths are the original's.
   */
  public Puzzle puzzle() {
    return puzzle;
  }

  /** Returns the context, whose costs go with {@link #puzzle}. */
  public SearchContext context() {
    return context;
  }

  /** Returns the costs of {@link #puzzle}'s tiles. */
  public Costs costs() {
    return context.costs();
  }

  /** Returns the moves, numbered in the puzzle's order. */
  public Grid grid() {
    return grid;
  }

  /** Returns what turns boards into states, and reads them. */
  public StateCodec codec() {
    return codec;
  }

  /** Returns the start's state. */
  public long start() {
    return start;
  }

  /** Returns the goal's state. */
  public long goal() {
    return goal;
  }

  /** Returns the state after a legal move. */
  public long play(long state, int move) {
    int blank = codec.blank(state);
    return codec.slide(state, grid.neighbour(blank, move), blank);
  }

  /** Returns the solver's heuristic, aimed at the goal. */
  public Estimator estimator() {
    return estimator;
  }

  /**
   * Returns a separate {@link #estimator} for each thread of a search, from 0, which is the
   * solver's own. Call this on the solver's thread.
   */
  public Estimator estimatorForThread(int thread) {
    if (thread < 0) {
      throw new IllegalArgumentException("threads are numbered from 0, not " + thread);
    }
    return thread == 0 ? estimator : atGoal(EstimatorCache.TO_GOAL + thread, context);
  }

  /** Returns the heuristic at unit costs, which counts the moves to go: the literature's d. */
  public Estimator distanceEstimator() {
    if (distanceEstimator == null) {
      distanceEstimator =
          costs().isUnit()
              ? estimator
              : atGoal(EstimatorCache.DISTANCE, context.withCosts(Costs.UNIT));
    }
    return distanceEstimator;
  }

  /**
   * Returns the heuristic's own value for a node of a search towards the goal. That is {@link
   * Node#h}, or the fraction that was rounded up to it.
   */
  public double estimate(Node node) {
    return ownValues == null ? node.h : ownValues.of(node.state);
  }

  /** Returns the table of paths from the start. It is empty when the search begins. */
  public NodeTable table() {
    if (table == null) {
      states = ownValues != null ? ownValues.states() : states;
      table = new NodeTable(this, takeStates(), ownValues, start, 0, Integer.SIZE);
    }
    return table;
  }

  /**
   * Returns the counter of this search's thread. {@link Successors} counts for you, and the solver
   * reports at the end.
   */
  public NodeCounter counter() {
    return counter;
  }

  /** Reports that no path costs less than this, unless the heuristic is not admissible. */
  public void lowerBound(long cost) {
    if (cost > lowerBound && admissible) {
      lowerBound = cost;
      context.lowerBound((int) Math.min(cost, Integer.MAX_VALUE));
    }
  }

  /** Returns twice an array's length, having declared the memory that this adds. */
  static int doubled(int length, int bytesEach, SearchContext context) {
    context.reserve((long) length * bytesEach);
    if (length >= Integer.MAX_VALUE / 2) {
      throw new SearchAbortedException(Reason.MEMORY_LIMIT, "the open list cannot grow further");
    }
    return 2 * length;
  }

  Estimator estimatorToStart() {
    return metered(estimators.at(EstimatorCache.TO_START, puzzle.start(), context));
  }

  /** Returns the values that this search holds of an estimator, if that is asked in batches. */
  @Nullable HeldValues valuesOf(Estimator of) {
    Evaluator evaluator = of.evaluator().orElse(null);
    if (evaluator == null) {
      return null;
    }
    if (valuesByEstimator == null) {
      valuesByEstimator = new IdentityHashMap<>();
    }
    return valuesByEstimator.computeIfAbsent(of, unused -> new HeldValues(evaluator, this));
  }

  /** Returns whether many nodes will share their {@code g} and {@code h}. */
  boolean hasFewKeys() {
    return hasSmallCosts() && (ownValues == null || ownValues.of(start) % 1 == 0);
  }

  /** Returns tables for paths from the start and from the goal. Small costs fit half a value. */
  NodeTable[] tablesOfBothSides() {
    StateTable forward = takeStates();
    int bits = hasSmallCosts() ? HALF : Integer.SIZE;
    StateTable backward = bits == HALF ? forward : new StateTable(context);
    return new NodeTable[] {
      new NodeTable(this, forward, null, start, 0, bits),
      new NodeTable(this, backward, null, goal, Integer.SIZE - bits, bits)
    };
  }

  /** Returns an estimator as a table, if it is per tile and states are packed. */
  @SuppressWarnings("ReferenceEquality")
  @Nullable TileSums tileSums(Estimator of) {
    if (otherSums != null && otherSums.source == of) {
      return otherSums;
    }
    if (ownSums != null && ownSums.source == of) {
      return ownSums;
    }
    if (!of.isPerTile() || !(codec instanceof PackedCodec)) {
      return null;
    }
    TileSums made = new TileSums(of, puzzle.start(), start);
    ownSums = of == estimator ? made : ownSums;
    otherSums = of == estimator ? otherSums : made;
    return made;
  }

  BucketList takeBucketList() {
    if (listsInUse == lists.size()) {
      lists.add(new BucketList(this));
    }
    BucketList list = lists.get(listsInUse++);
    list.serve(this);
    return list;
  }

  /**
   * Says that the search looks up children as it generates them, which makes them worth loading.
   */
  void looksUpChildren() {
    looksUpChildren = codec instanceof PackedCodec && ownValues == null;
  }

  boolean isAdmissible() {
    return admissible;
  }

  boolean hasSmallCosts() {
    return costs().max() <= SMALL_COST;
  }

  /** Starts loading the table's slots for a part of a list of nodes. */
  void prefetch(int[] nodes, int from, int to) {
    if (states == null || !states.isLarge()) {
      return;
    }
    int count = 0;
    for (int at = from; at < to; at += Node.SLOT) {
      upcoming[count++] = Node.longAt(nodes, at);
    }
    for (int at = from; at < to && looksUpChildren; at += Node.SLOT) {
      if (Node.isSmall(nodes, at)) {
        head.read(nodes, at, at);
        int blank = PackedCodec.blankOf(head.state);
        long exits = blank < grid.shape().cells() ? grid.exits(blank, head) : 0;
        for (; exits != 0; exits >>>= Grid.EXIT_BITS) {
          upcoming[count++] = codec.slide(head.state, Grid.cell(exits), blank);
        }
      }
    }
    states.prefetch(upcoming, count);
  }

  Chunk takeChunk(@Nullable Chunk next) {
    return chunks.take(next, context);
  }

  void giveChunk(Chunk chunk) {
    chunks.give(chunk);
  }

  void countReexpansion() {
    reexpanded++;
  }

  void reportReexpansions() {
    if (hasTables) {
      context.counter("reexpanded", reexpanded);
    }
  }

  /** Lets go of what is too large to keep, and returns whether the rest is worth keeping. */
  boolean release() {
    for (int i = 0; i < listsInUse; i++) {
      lists.get(i).recycle();
    }

    chunks.reset();
    table = null;
    return valuesByEstimator == null && (states == null || !states.isHuge());
  }

  private StateTable takeStates() {
    if (hasTables) {
      throw new IllegalStateException("a search space serves one search, in one direction or two");
    }
    hasTables = true;
    if (states == null) {
      states = new StateTable(context);
    }
    return states;
  }

  private Estimator atGoal(int use, SearchContext withCosts) {
    return metered(estimators.atOrdered(use, puzzle.shape(), puzzle.goal().blank(), withCosts));
  }

  /** Counts the boards that an estimator is asked for in batches. Any batch may take long. */
  private Estimator metered(Estimator aimed) {
    Evaluator evaluator = aimed.evaluator().orElse(null);
    if (evaluator == null) {
      return aimed;
    }
    return Estimator.inBatches(
        (boards, count, values) -> {
          NodeCounter.checkClock(context);
          context.counter("evaluations", count);
          evaluator.evaluate(boards, count, values);
        },
        puzzle.shape());
  }
}
