package org.tilebench.api.internal.search;

/** States with their {@link Node}s, first in, first out. */
public final class NodeQueue {
  private final Workspace space;
  private Chunk head;
  private Chunk tail;
  private int first;
  private long size;

  public NodeQueue(Workspace space) {
    this.space = space;
    head = space.takeChunk(null);
    tail = head;
  }

  public long size() {
    return size;
  }

  public void add(long state, int node) {
    tail.add(state, node);
    added(1);
  }

  public void addAll(long[] states, int[] nodes, int count) {
    for (int done = 0; done < count; ) {
      int part = Math.min(count - done, Chunk.CAPACITY - tail.size);
      System.arraycopy(states, done, tail.states, tail.size, part);
      System.arraycopy(nodes, done, tail.nodes, tail.size, part);
      tail.size += part;
      done += part;
      added(part);
    }
  }

  /** Moves out at least one and at most so many of the oldest entries, and returns how many. */
  public int take(long[] states, int[] nodes, int most) {
    int count = Math.min(most, head.size - first);
    System.arraycopy(head.states, first, states, 0, count);
    System.arraycopy(head.nodes, first, nodes, 0, count);
    drop(count);
    return count;
  }

  /** Returns the oldest entry's state. */
  public long state() {
    return head.states[first];
  }

  /** Returns the oldest entry's node. */
  public int node() {
    return head.nodes[first];
  }

  /** Drops the oldest entry. */
  public void remove() {
    drop(1);
  }

  /** Now and then, starts loading the table slots of the entries that come next. */
  public void prefetch() {
    if (first % Workspace.PREFETCH_RUN == 0) {
      space.prefetch(head.states, first, Math.min(head.size, first + Workspace.PREFETCH_RUN));
    }
  }

  private void added(int count) {
    size += count;
    if (tail.size == Chunk.CAPACITY) {
      Chunk fresh = space.takeChunk(null);
      tail.next = fresh;
      tail = fresh;
    }
  }

  private void drop(int count) {
    size -= count;
    first += count;
    if (first == Chunk.CAPACITY && head.next != null) {
      Chunk used = head;
      head = head.next;
      first = 0;
      space.giveChunk(used);
    }
  }
}
