package org.tilebench.table.internal;

import org.tilebench.api.Board;

/** Follows one pattern's tiles through a search, in the frame of its table. */
final class PatternTracker {
  /** The state is one word, so that a search can save it cheaply: these fields, low to high. */
  private static final int DISTANCE_MASK = 0xffff;

  private static final int RANK_SHIFT = 16;
  private static final int OCCUPIED_SHIFT = 32;

  /** Rows of {@link #homeDistances} have a fixed length, so that finding one takes a shift. */
  static final int ROW = 32;

  private final PatternTable table;

  /** What 1 in the table adds to the estimate. */
  private final int scale;

  private final PatternSpace space;
  private final int[] tableCells;

  /** The pattern's tiles, in the order of their homes in the table's frame. */
  private final int[] tiles;

  private final byte[] homeDistances;
  private final int[] order;
  private long state;

  PatternTracker(Board target, Pattern pattern, PatternTable table, int scale) {
    this.scale = scale;
    this.table = table;
    space = table.space();
    tableCells = new int[target.shape().cells()];
    tiles = pattern.tilesOf(target);
    order = new int[tiles.length];
    homeDistances = new byte[tableCells.length * ROW];
    int[] homes = target.cells();
    for (int cell = 0; cell < tableCells.length; cell++) {
      tableCells[cell] = pattern.symmetry().of(cell);
      for (int tile : tiles) {
        homeDistances[tile * ROW + cell] = (byte) target.shape().distance(cell, homes[tile]);
      }
    }
  }

  int[] tiles() {
    return tiles;
  }

  /** A tile by itself counts its Manhattan distance. */
  boolean isLone() {
    return tiles.length == 1;
  }

  int scale() {
    return scale;
  }

  PatternTable table() {
    return table;
  }

  long state() {
    return state;
  }

  /** Takes each tile's cell, and returns the pattern's value. */
  int jumpTo(int[] cells) {
    int occupied = 0;
    int manhattan = 0;
    for (int tile : tiles) {
      occupied |= 1 << tableCells[cells[tile]];
      manhattan += homeDistances[tile * ROW + cells[tile]];
    }
    for (int i = 0; i < tiles.length; i++) {
      order[CellSets.position(occupied, tableCells[cells[tiles[i]]])] = i;
    }
    int rank = Permutations.rank(order, order.length, order.length);
    int distance = table.lookUp(space.block(occupied, tableCells[cells[0]]), rank, manhattan);
    state = pack(occupied, rank, distance);
    return scale * distance;
  }

  /** Slides one of this pattern's tiles, and returns what the value gained. */
  int slide(int from, int to) {
    long moved = moved(state, from, to);
    int address = address(moved, space.block(occupied(moved), tableCells[from]));
    int gain = gain(moved, table.moveBytes().get(address));
    state = moved + gain;
    return scale * gain;
  }

  /** Takes on a state, and returns what the value gained. */
  int restore(long other) {
    int gain = value(other) - value(state);
    state = other;
    return gain;
  }

  /** Returns the state after a slide, but still with the distance before it. */
  long moved(long placement, int from, int to) {
    int source = tableCells[from];
    int target = tableCells[to];
    int before = occupied(placement);
    int after = before ^ (1 << source) ^ (1 << target);
    char[] ranks =
        space.rotation(CellSets.position(before, source), CellSets.position(after, target));
    return pack(after, ranks[rank(placement)], distance(placement));
  }

  /** Returns a cell's number in the table's frame. */
  int tableCell(int cell) {
    return tableCells[cell];
  }

  int address(long moved, int block) {
    return table.address(block, rank(moved));
  }

  /** Returns what to add to a {@link #moved} state, given the byte at its {@link #address}. */
  int gain(long moved, byte read) {
    return table.gain(distance(moved), rank(moved), read);
  }

  /** Returns what a state adds to the estimate. */
  int value(long placement) {
    return scale * distance(placement);
  }

  static int distance(long placement) {
    return (int) placement & DISTANCE_MASK;
  }

  static int rank(long placement) {
    return (int) placement >>> RANK_SHIFT;
  }

  static int occupied(long placement) {
    return (int) (placement >>> OCCUPIED_SHIFT);
  }

  private static long pack(int occupied, int rank, int distance) {
    return ((long) occupied << OCCUPIED_SHIFT) | ((long) rank << RANK_SHIFT) | distance;
  }
}
