package org.tilebench.table.internal;

import java.nio.ByteBuffer;

/**
 * For every placement of a pattern, the fewest moves of its own tiles that bring them home.
 * Immutable.
 *
 * <p>An entry is four bits: half the distance, modulo 16. The distance has the parity of the tiles'
 * Manhattan distance and exceeds it by less than {@link #MAX_EXCESS}, which the builder checks, so
 * the two together give it exactly.
 */
final class PatternTable {
  static final int MAX_EXCESS = 32;

  private final PatternSpace space;
  private final ByteBuffer entries;
  private final int blockBytes;

  PatternTable(PatternSpace space, ByteBuffer entries) {
    this.space = space;
    this.entries = entries;
    blockBytes = blockBytes(space);
  }

  static int blockBytes(PatternSpace space) {
    return (Permutations.factorial(space.tiles()) + 1) / 2;
  }

  PatternSpace space() {
    return space;
  }

  int distance(int occupied, int blank, int rank, int manhattan) {
    int pair = entries.get(space.block(occupied, blank) * blockBytes + (rank >>> 1));
    int half = pair >> ((rank & 1) << 2);
    return manhattan + 2 * ((half - (manhattan >>> 1)) & 15);
  }
}
