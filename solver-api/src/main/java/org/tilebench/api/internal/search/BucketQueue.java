package org.tilebench.api.internal.search;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A priority queue of states and {@link Node}s for small whole keys (Dial 1969): least priority
 * first, then least tie-breaker, then the newest. Each operation takes constant amortised time.
 */
public final class BucketQueue {
  /** The priority of an empty queue: above any real one, and safe to add to. */
  public static final int EMPTY = Integer.MAX_VALUE / 4;

  /** The entries of one priority: a stack of chunks for each tie-breaker. */
  private static final class Level {
    @Nullable Chunk[] stacks = new Chunk[32];
    int least = Integer.MAX_VALUE;
    long size;
  }

  private final Workspace space;
  private @Nullable Level[] levels = new Level[64];
  private int least = EMPTY;
  private long size;

  public BucketQueue(Workspace space) {
    this.space = space;
  }

  public void add(int priority, int tie, long state, int node) {
    Level level = level(priority);
    if (tie >= level.stacks.length) {
      space.context().reserve((long) Integer.BYTES * (2L * tie - level.stacks.length));
      level.stacks = Arrays.copyOf(level.stacks, 2 * tie);
    }
    Chunk top = level.stacks[tie];
    if (top == null || top.size == Chunk.CAPACITY) {
      top = space.takeChunk(top);
      level.stacks[tie] = top;
    }
    top.add(state, node);
    level.size++;
    level.least = Math.min(level.least, tie);
    least = Math.min(least, priority);
    size++;
  }

  /** Returns the best entry's priority, or {@link #EMPTY}. */
  public int priority() {
    return least;
  }

  /** Returns the best entry's state. */
  public long state() {
    Chunk top = top(best());
    return top.states[top.size - 1];
  }

  /** Returns the best entry's node. */
  public int node() {
    Chunk top = top(best());
    return top.nodes[top.size - 1];
  }

  /** Drops the best entry. */
  public void remove() {
    Level level = best();
    Chunk top = top(level);
    if (--top.size == 0) {
      level.stacks[level.least] = top.next;
      space.giveChunk(top);
    } else if (top.size % Workspace.PREFETCH_RUN == Workspace.PREFETCH_RUN - 1) {
      space.prefetch(top.states, Math.max(0, top.size - Workspace.PREFETCH_RUN), top.size);
    }
    size--;
    if (--level.size > 0) {
      while (level.stacks[level.least] == null) {
        level.least++;
      }
    } else {
      level.least = Integer.MAX_VALUE;
      least = size == 0 ? EMPTY : nextOccupied();
    }
  }

  private int nextOccupied() {
    for (int priority = least; ; priority++) {
      Level level = levels[priority];
      if (level != null && level.size > 0) {
        return priority;
      }
    }
  }

  private Level level(int priority) {
    if (priority >= levels.length) {
      levels = Arrays.copyOf(levels, 2 * priority);
    }
    Level level = levels[priority];
    if (level == null) {
      level = new Level();
      levels[priority] = level;
    }
    return level;
  }

  private Level best() {
    return Objects.requireNonNull(levels[least]);
  }

  private static Chunk top(Level level) {
    return Objects.requireNonNull(level.stacks[level.least]);
  }
}
