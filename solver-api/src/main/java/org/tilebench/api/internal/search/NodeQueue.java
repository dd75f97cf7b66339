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
    size++;
    if (tail.size == Chunk.CAPACITY) {
      Chunk fresh = space.takeChunk(null);
      tail.next = fresh;
      tail = fresh;
    }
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
    size--;
    if (++first == Chunk.CAPACITY && head.next != null) {
      Chunk used = head;
      head = head.next;
      first = 0;
      space.giveChunk(used);
    }
  }

  /** Now and then, starts loading the table slots of the entries that come next. */
  public void prefetch() {
    if (first % Workspace.PREFETCH_RUN == 0) {
      space.prefetch(head.states, first, Math.min(head.size, first + Workspace.PREFETCH_RUN));
    }
  }
}
