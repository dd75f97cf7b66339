package org.tilebench.api.internal.verify;

import java.util.Arrays;

/**
 * Distinct boards in the order of their arrival, each with the move that led to it. They lie in
 * flat arrays, a byte a tile, because objects for millions of boards would fill the heap.
 */
final class ReferenceQueue {
  private static final int FIRST_CAPACITY = 1024;

  private final int cells;
  private byte[] boards;
  private int[] parents = new int[FIRST_CAPACITY];
  private byte[] letters = new byte[FIRST_CAPACITY];

  /** A hash table with linear probing, at most half full: each board's index plus 1, or 0. */
  private int[] slots = new int[2 * FIRST_CAPACITY];

  private int size;

  ReferenceQueue(int[] root) {
    cells = root.length;
    boards = new byte[FIRST_CAPACITY * cells];
    addIfNew(root, 0, ' ');
  }

  int size() {
    return size;
  }

  void addIfNew(int[] tiles, int parent, char letter) {
    int slot = slotOf(tiles);
    if (slots[slot] != 0) {
      return;
    }
    for (int cell = 0; cell < cells; cell++) {
      boards[size * cells + cell] = (byte) tiles[cell];
    }
    parents[size] = parent;
    letters[size] = (byte) letter;
    slots[slot] = ++size;
    if (size == parents.length) {
      grow();
    }
  }

  /** Returns the board's place in the queue, or -1. */
  int indexOf(int[] tiles) {
    return slots[slotOf(tiles)] - 1;
  }

  int[] tiles(int index) {
    int[] tiles = new int[cells];
    for (int cell = 0; cell < cells; cell++) {
      tiles[cell] = boards[index * cells + cell] & 0xff;
    }
    return tiles;
  }

  String pathTo(int index) {
    StringBuilder backwards = new StringBuilder(32);
    for (int at = index; at != 0; at = parents[at]) {
      backwards.append((char) letters[at]);
    }
    return backwards.reverse().toString();
  }

  /** Returns the slot that holds the board, or the empty one where it belongs. */
  private int slotOf(int[] tiles) {
    int mask = slots.length - 1;
    int slot = (int) ((Arrays.hashCode(tiles) * 0x9E3779B97F4A7C15L) >>> 32) & mask;
    while (slots[slot] != 0 && !isAt(slots[slot] - 1, tiles)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private boolean isAt(int index, int[] tiles) {
    for (int cell = 0; cell < cells; cell++) {
      if (boards[index * cells + cell] != (byte) tiles[cell]) {
        return false;
      }
    }
    return true;
  }

  private void grow() {
    boards = Arrays.copyOf(boards, 2 * size * cells);
    parents = Arrays.copyOf(parents, 2 * size);
    letters = Arrays.copyOf(letters, 2 * size);
    slots = new int[4 * size];
    for (int index = 0; index < size; index++) {
      slots[slotOf(tiles(index))] = index + 1;
    }
  }
}
