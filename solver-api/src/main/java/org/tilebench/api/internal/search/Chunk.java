package org.tilebench.api.internal.search;

import org.jspecify.annotations.Nullable;

/** A run of states with their {@link Node}s: one link of a queue. */
final class Chunk {
  static final int CAPACITY = 128;
  static final int BYTES = CAPACITY * (Long.BYTES + Integer.BYTES) + 64;

  final long[] states = new long[CAPACITY];
  final int[] nodes = new int[CAPACITY];
  int size;
  @Nullable Chunk next;

  void add(long state, int node) {
    states[size] = state;
    nodes[size++] = node;
  }
}
