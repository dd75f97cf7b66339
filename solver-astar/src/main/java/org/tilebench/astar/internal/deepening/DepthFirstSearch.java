package org.tilebench.astar.internal.deepening;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Estimator;
import org.tilebench.api.Move;
import org.tilebench.api.search.NodeCounter;
import org.tilebench.api.search.SearchSpace;

/**
 * One thread's depth-first search in an {@link Iteration}: the inner loop of IDA*, for any costs
 * and any heuristic. Under costs it keeps its own stack, since cheap tiles can make a path of any
 * length.
 */
final class DepthFirstSearch {
  private static final int EXPANSIONS_PER_POLL = 1 << 12;
  private static final int DEEPEST_RECURSION = 1000;
  private static final long NO_BATCHES = Long.MIN_VALUE;

  /** Under costs, a subtree that is deeper or larger than this is not searched in batches. */
  private static final int DEEPEST_BATCH = 256;

  private static final long LARGEST_BATCH = 1 << 20;

  /** A node on the stack is the edge into it, the last edge tried out of it, and its estimate. */
  private static final int FRAME = 3;

  private static final int TRIED = 1;
  private static final int ESTIMATE = 2;

  private final SearchSpace space;
  private final MoveAutomaton automaton;
  private final int[] edges;
  private final Estimator estimator;
  private final NodeCounter counter;
  private final Milestones milestones;
  private final boolean unit;

  /**
   * Whether costs are unit, only the estimate 0 can be the goal's, and no {@code f} is recorded.
   */
  private final boolean plain;

  private final int[] costs;
  private final int[] start;
  private final int[] goal;
  private final int goalEstimate;

  /** The board. The blank's cell holds a stale tile, which saves a store for each move. */
  private final int[] tiles;

  /** The nodes from the end of the prefix down. */
  private int[] stack = new int[32 * FRAME];

  private @Nullable BatchSearch batches;

  /** Subtrees with no more slack than this go to the batches. */
  private long batchedSlack = NO_BATCHES;

  /** Nodes of the recursion or of batches that the counter has yet to hear of. */
  private long pendingExpanded;

  private long pendingGenerated;
  private long untilDue;

  private Iteration iteration = new Iteration(0, 0);
  private String prefix = "";
  private int subtree;
  private long limit;
  private long leastBeyond = Long.MAX_VALUE;
  private long expanded;
  private long nextPoll;
  private long nextMilestone;

  DepthFirstSearch(
      SearchSpace space,
      MoveAutomaton automaton,
      boolean admissible,
      int thread,
      Milestones milestones) {
    this.milestones = milestones;
    nextMilestone = milestones.interval();
    this.space = space;
    this.automaton = automaton;
    estimator = space.estimatorForThread(thread);
    counter = thread == 0 ? space.counter() : new NodeCounter(space.context());
    edges = automaton.edges();
    start = space.puzzle().start().tiles();
    goal = space.puzzle().goal().tiles();
    tiles = new int[goal.length];
    unit = space.costs().isUnit();
    plain = unit && admissible && !space.context().recordsExpansions();
    untilDue = counter.expansionsUntilDue();
    goalEstimate = plain ? 0 : estimator.estimate(goal);
    costs = new int[goal.length];
    for (int tile = 1; tile < costs.length; tile++) {
      costs[tile] = space.costs().of(tile);
    }
  }

  /** Returns the nodes expanded by all calls so far. */
  long expanded() {
    return expanded;
  }

  /** Returns a bound on every {@code f} that was cut off since the last call. */
  long takeLeastBeyond() {
    long least = leastBeyond;
    leastBeyond = Long.MAX_VALUE;
    return least;
  }

  /** From now on, batches the subtrees that have at most this slack, if the estimator allows. */
  void batchUpTo(long slack) {
    if (batches == null) {
      batches = BatchSearch.of(automaton, estimator, space, this::batchReports);
    }
    batchedSlack = batches == null ? NO_BATCHES : slack;
  }

  /** Offers to an iteration each path that begins with the prefix and is of use to it. */
  void below(String path, int index, Iteration owner) {
    prefix = path;
    subtree = index;
    iteration = owner;
    limit = owner.limit(index);
    long g = jumpTo(path);
    int h = estimator.estimate(tiles);
    if (plain && limit != Iteration.DONE && limit <= DEEPEST_RECURSION) {
      if (stack.length <= FRAME * limit) {
        stack = Arrays.copyOf(stack, 2 * FRAME * (int) limit);
      }
      descend(0, stack[0], h, (int) (limit - g));
      countPending();
    } else if (!isSettled(0, g, h)) {
      expand(0, g, h);
    }
  }

  /** Reports the nodes that are not yet reported. */
  void report() {
    counter.report();
  }

  /** Expands a node, and returns the paths to its children within the bound. A goal stays. */
  List<String> children(String path, long bound) {
    long g = jumpTo(path);
    int blank = MoveAutomaton.cell(stack[0]);
    if (isGoal(blank)) {
      return List.of(path);
    }
    int h = estimator.estimate(tiles);
    List<String> children = new ArrayList<>();
    int state = MoveAutomaton.target(stack[0]);
    for (int i = 1; i <= edges[state]; i++) {
      int cell = MoveAutomaton.cell(edges[state + i]);
      long f = g + costs[tiles[cell]] + estimator.slide(h, tiles[cell], cell, blank);
      if (f <= bound) {
        children.add(path + automaton.letter(blank, cell));
      } else {
        leastBeyond = Math.min(leastBeyond, f);
      }
      estimator.undo(tiles[cell], cell, blank);
    }
    expanded++;
    counter.count(g, h, edges[state]);
    return children;
  }

  /**
   * The {@link #plain} case of {@link #expand}, which takes a sixth to a third less time.
   *
   * @return true to unwind, since the subtree can hold nothing better
   */
  private boolean descend(int frame, int edgeIn, int h, int movesLeft) {
    stack[frame] = edgeIn;
    if ((h <= 0 || movesLeft - h <= batchedSlack) && isSettled(frame, limit - movesLeft, h)) {
      return limit == Iteration.DONE;
    }
    if (pendingExpanded >= untilDue) {
      countPending();
      passMilestones(frame);
      if (limit == Iteration.DONE) {
        return true;
      }
    }
    int blank = MoveAutomaton.cell(edgeIn);
    int tried = MoveAutomaton.target(edgeIn);
    int last = tried + edges[tried];
    pendingExpanded++;
    pendingGenerated += last - tried;
    while (tried < last) {
      int edge = edges[++tried];
      int cell = MoveAutomaton.cell(edge);
      int tile = tiles[cell];
      int next = estimator.slide(h, tile, cell, blank);
      if (next < movesLeft) {
        tiles[blank] = tile;
        if (descend(frame + FRAME, edge, next, movesLeft - 1)) {
          pendingGenerated -= last - tried;
          return true;
        }
        tiles[cell] = tile;
      }
      estimator.undo(tile, cell, blank);
    }
    return false;
  }

  /** Deals with a node within the limit unless it must be expanded, and returns whether it did. */
  private boolean isSettled(int frame, long g, int h) {
    if (h == goalEstimate && isGoal(MoveAutomaton.cell(stack[frame]))) {
      offer(pathTo(frame), g);
    } else if (g >= limit) {
      leastBeyond = Math.min(leastBeyond, g + 1);
    } else if (limit - g - h <= batchedSlack && g > 0) {
      handOver(Objects.requireNonNull(batches), frame, g, h);
    } else {
      return false;
    }
    return true;
  }

  /** Searches the subtree of a node on the stack. */
  private void expand(int root, long rootG, int rootH) {
    int frame = root;
    long g = rootG;
    int h = rootH;
    int tried = enter(frame);
    nodes:
    while (true) {
      int blank = MoveAutomaton.cell(stack[frame]);
      int state = MoveAutomaton.target(stack[frame]);
      for (int last = state + edges[state]; tried < last && g + h <= limit; ) {
        int edge = edges[++tried];
        int cell = MoveAutomaton.cell(edge);
        int tile = tiles[cell];
        int next = estimator.slide(h, tile, cell, blank);
        long f = g + costs[tile] + next;
        if (f <= limit) {
          tiles[blank] = tile;
          stack[frame + FRAME] = edge;
          if (!isSettled(frame + FRAME, f - next, next)) {
            stack[frame + TRIED] = tried;
            stack[frame + ESTIMATE] = h;
            frame += FRAME;
            g = f - next;
            h = next;
            tried = enter(frame);
            continue nodes;
          }
          tiles[cell] = tile;
        } else if (f < leastBeyond) {
          leastBeyond = f;
        }
        estimator.undo(tile, cell, blank);
      }
      counter.count(g, h, tried - state);
      if (frame == root) {
        return;
      }
      frame -= FRAME;
      int parentBlank = MoveAutomaton.cell(stack[frame]);
      int tile = tiles[parentBlank];
      tiles[blank] = tile;
      estimator.undo(tile, blank, parentBlank);
      g -= costs[tile];
      h = stack[frame + ESTIMATE];
      tried = stack[frame + TRIED];
    }
  }

  /** Begins to expand a node, and returns the place before its first edge. */
  private int enter(int frame) {
    if (++expanded >= nextPoll) {
      nextPoll = expanded + EXPANSIONS_PER_POLL;
      passMilestones(frame);
      limit = iteration.limit(subtree);
    }
    if (frame + FRAME == stack.length) {
      space.context().reserve((long) Integer.BYTES * stack.length);
      stack = Arrays.copyOf(stack, 2 * stack.length);
    }
    return MoveAutomaton.target(stack[frame]);
  }

  /**
   * At unit costs, batches find the first path and count as this loop would. Under costs they only
   * tell that a subtree is barren, and the rare one that may not be is searched again here.
   */
  private void handOver(BatchSearch to, int frame, long g, int h) {
    long budget = limit - g;
    boolean barren =
        budget <= Integer.MAX_VALUE
            && to.isBarren(
                tiles, stack[frame], h, (int) budget, unit ? (int) budget : DEEPEST_BATCH);
    if (barren) {
      countPending();
      passMilestones(frame);
      leastBeyond = 0;
    } else if (!unit) {
      pendingExpanded = 0;
      pendingGenerated = 0;
      long usual = batchedSlack;
      batchedSlack = NO_BATCHES;
      expand(frame, g, h);
      batchedSlack = usual;
    } else if (limit != Iteration.DONE) {
      offer(pathTo(frame) + to.path(), limit);
    }
  }

  private boolean batchReports(long moreExpanded, long moreGenerated) {
    pendingExpanded += moreExpanded;
    pendingGenerated += moreGenerated;
    if (unit) {
      countPending();
    }
    return limit == Iteration.DONE || pendingExpanded > LARGEST_BATCH;
  }

  private void countPending() {
    expanded += pendingExpanded;
    long nodes = pendingExpanded;
    long children = pendingGenerated;
    pendingExpanded = 0;
    pendingGenerated = 0;
    counter.add(nodes, children);
    untilDue = counter.expansionsUntilDue();
    limit = iteration.limit(subtree);
  }

  private void passMilestones(int frame) {
    for (; expanded >= nextMilestone; nextMilestone += milestones.interval()) {
      milestones.passed(pathTo(frame));
    }
  }

  private void offer(String path, long cost) {
    iteration.offer(path, cost, subtree);
    limit = iteration.limit(subtree);
  }

  private boolean isGoal(int blank) {
    for (int cell = 0; cell < tiles.length; cell++) {
      if (cell != blank && tiles[cell] != goal[cell]) {
        return false;
      }
    }
    return goal[blank] == 0;
  }

  private String pathTo(int frame) {
    StringBuilder path = new StringBuilder(prefix);
    for (int at = 0; at < frame; at += FRAME) {
      path.append(
          automaton.letter(MoveAutomaton.cell(stack[at]), MoveAutomaton.cell(stack[at + FRAME])));
    }
    return path.toString();
  }

  /** Sets the board and the stack to the end of a path, and returns the path's cost. */
  private long jumpTo(String path) {
    System.arraycopy(start, 0, tiles, 0, tiles.length);
    int startBlank = space.puzzle().start().blank();
    int blank = startBlank;
    long cost = 0;
    for (int i = 0; i < path.length(); i++) {
      int cell = space.puzzle().shape().neighbour(blank, Move.of(path.charAt(i)));
      cost += costs[tiles[cell]];
      tiles[blank] = tiles[cell];
      tiles[cell] = 0;
      blank = cell;
    }
    stack[0] = MoveAutomaton.edge(automaton.stateAfter(startBlank, path), blank);
    return cost;
  }
}
