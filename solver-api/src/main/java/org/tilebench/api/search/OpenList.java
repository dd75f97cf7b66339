package org.tilebench.api.search;

/**
 * A priority queue of nodes: least priority first, then least tie-breaker, then the newest. Keys
 * may be whole or not, small or large, but not NaN.
 *
 * <p>No key is ever changed. Add a state again when it is reached more cheaply, and let a {@link
 * NodeTable} tell which copies to drop as they come out (Burns, Hatem, Leighton and Ruml 2012).
 */
public abstract sealed class OpenList permits BucketList, HeapList {
  SearchSpace space;
  final KeyHeap keys;

  /** A node that is the best when it is added is held here, for it is likely to be taken next. */
  private final Node held = new Node();

  private boolean holding;

  /** The best node's keys, or infinity. */
  private double bestPriority = Double.POSITIVE_INFINITY;

  private double bestTie = Double.POSITIVE_INFINITY;

  OpenList(SearchSpace space) {
    this.space = space;
    keys = new KeyHeap(space.context());
  }

  /**
   * Returns an empty list for keys that are worked out from {@code g} and {@code h}. Where the
   * costs are small whole numbers, many nodes share their keys, and it keeps them in buckets.
   */
  public static OpenList of(SearchSpace space) {
    return space.hasFewKeys() ? space.takeBucketList() : new HeapList(space);
  }

  /** Returns an empty list for keys that few nodes share under any costs, such as random ones. */
  public static OpenList forDistinctKeys(SearchSpace space) {
    return new HeapList(space);
  }

  /** Adds a copy of a node. */
  public final void add(double priority, double tie, Node node) {
    if (priority > bestPriority || (priority == bestPriority && tie > bestTie)) {
      push(KeyHeap.key(priority), KeyHeap.key(tie), node);
      return;
    }
    if (Double.isNaN(priority) || Double.isNaN(tie)) {
      throw KeyHeap.notANumber();
    }
    if (holding) {
      push(KeyHeap.key(bestPriority), KeyHeap.key(bestTie), held);
    }
    held.set(node);
    holding = true;
    bestPriority = priority;
    bestTie = tie;
  }

  /**
   * Copies the best node into a holder.
   *
   * @throws java.util.NoSuchElementException if the list is empty
   */
  public final void peek(Node into) {
    into.set(best(into));
  }

  /**
   * Moves the best node into a holder.
   *
   * @throws java.util.NoSuchElementException if the list is empty
   */
  public final void remove(Node into) {
    if (holding) {
      into.set(held);
      holding = false;
    } else {
      pop(into);
    }
    readBestKeys();
  }

  /** Removes every node, and keeps the memory for those to come. */
  public final void clear() {
    holding = false;
    keys.clear();
    dropAll();
    readBestKeys();
  }

  /** Returns whether there is no node. */
  public final boolean isEmpty() {
    return !holding && keys.isEmpty();
  }

  /** Returns the best node's priority, or infinity if there is none. */
  public final double priority() {
    return bestPriority;
  }

  /** Returns the best node's tie-breaker, or infinity if there is none. */
  public final double tie() {
    return bestTie;
  }

  /** Returns the best node, read into the spare holder unless it is at hand. */
  final Node best(Node spare) {
    if (holding) {
      return held;
    }
    top(spare);
    return spare;
  }

  /** Stores a node under keys as {@link KeyHeap#key} gives them. */
  abstract void push(long priority, long tie, Node node);

  abstract void top(Node into);

  abstract void pop(Node into);

  /** Forgets the stored nodes, whose keys are already gone. */
  abstract void dropAll();

  private void readBestKeys() {
    boolean none = keys.isEmpty();
    bestPriority = none ? Double.POSITIVE_INFINITY : KeyHeap.number(keys.first());
    bestTie = none ? Double.POSITIVE_INFINITY : KeyHeap.number(keys.second());
  }
}
