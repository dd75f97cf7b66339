package org.tilebench.table.internal;

import static org.tilebench.api.search.BatchEstimator.MAX_MOVES;
import static org.tilebench.table.internal.SlideTables.PLACEMENT_MASK;
import static org.tilebench.table.internal.SlideTables.ROTATION_SHIFT;

/**
 * Does what {@link PatternTracker#slide} does, for many slides at once, in {@link SlideTables}.
 * Each read that waits for memory has a loop to itself, so short that the processor has many under
 * way at once.
 *
 * <p>From the low bits up, a <em>request</em> holds where the pattern's state is among the slots
 * (32 bits), the move's number (10), the edge in the table's frame (6), the pattern's sums (a bit
 * each), and the table's number. The request 0 moves a spare state, and raises no sum.
 */
final class PatternLookups {
  /** A move is in one pattern of each sum at most. */
  static final int MAX_SUMS = 8;

  private static final int MOVE_SHIFT = 32;
  private static final int EDGE_SHIFT = 42;
  private static final int SUMS_SHIFT = 48;
  private static final int TABLE_SHIFT = 57;

  final long[] requests = new long[(1 + MAX_SUMS) * MAX_MOVES];

  /** For each move, the sums that rise, a bit each, under bits that mean nothing. */
  final int[] rises = new int[MAX_MOVES];

  private final SlideTables tables;

  // For each request: its state, and the place and then the value of its latest read.
  private final int[] states = new int[requests.length];
  private final int[] reads = new int[requests.length];

  PatternLookups(SlideTables tables) {
    this.tables = tables;
  }

  /** Returns what is the same in every request for a pattern's slide along one edge. */
  static long ofPattern(int placeInSlot, int edge, int sums, int table) {
    return ((long) table << TABLE_SHIFT)
        | ((long) sums << SUMS_SHIFT)
        | ((long) edge << EDGE_SHIFT)
        | placeInSlot;
  }

  /** Returns what a move adds to that. */
  static long ofMove(int move, int startOfSlot) {
    return ((long) move << MOVE_SHIFT) | startOfSlot;
  }

  /** Serves a run of requests. */
  void serve(int[] slots, int first, int end) {
    findSteps(slots, first, end);
    read(tables.steps, first, end);
    takeSteps(first, end);
    read(tables.bits, first, end);
    noteRises(first, end);
  }

  /** Writes each new state as far from the old one as its move's child is from the parent. */
  void store(int[] slots, int[] offsets, int end) {
    for (int k = 0; k < end; k++) {
      slots[(int) requests[k] + offsets[move(requests[k])]] = states[k];
    }
  }

  private void findSteps(int[] slots, int first, int end) {
    int blockMask = (1 << tables.blockBits) - 1;
    int blocks = tables.blocks;
    for (int k = first; k < end; k++) {
      long request = requests[k];
      int state = slots[(int) request];
      states[k] = state;
      reads[k] = ((int) (request >>> EDGE_SHIFT) & 63) * blocks + (state & blockMask);
    }
  }

  private void read(int[] table, int first, int end) {
    for (int k = first; k < end; k++) {
      reads[k] = table[reads[k]];
    }
  }

  /** Supposes that each distance rises. */
  private void takeSteps(int first, int end) {
    char[] rotations = tables.rotations;
    int shift = tables.blockBits;
    int orders = tables.orders;
    int intsPerRank = tables.intsPerRank;
    for (int k = first; k < end; k++) {
      int step = reads[k];
      int state = states[k];
      int rank =
          rotations[(step >>> ROTATION_SHIFT) * orders + ((state & PLACEMENT_MASK) >>> shift)];
      int block = step & ((1 << ROTATION_SHIFT) - 1);
      states[k] = ((state | PLACEMENT_MASK) + 1) | (rank << shift) | block;
      reads[k] =
          ((int) (requests[k] >>> TABLE_SHIFT) * orders + rank) * intsPerRank + (block >>> 5);
    }
  }

  /** The table has a state's top bit. If that is not as supposed, the distance is 2 less. */
  private void noteRises(int first, int end) {
    for (int k = first; k < end; k++) {
      int state = states[k];
      int fell = (((reads[k] >>> state) << 31) ^ state) & Integer.MIN_VALUE;
      states[k] = state ^ fell;
      rises[move(requests[k])] |= (int) (requests[k] >>> SUMS_SHIFT) & ~(fell >> 31);
    }
  }

  private static int move(long request) {
    return (int) (request >>> MOVE_SHIFT) & (MAX_MOVES - 1);
  }
}
