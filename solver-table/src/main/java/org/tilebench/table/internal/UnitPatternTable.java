package org.tilebench.table.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * For every placement of a pattern, the fewest moves of its own tiles that bring them home.
 *
 * <p>An entry is four bits: half the distance, modulo 16. The distance has the parity of the tiles'
 * Manhattan distance and exceeds it by less than {@link #MAX_EXCESS}, which the builder checks, so
 * the two together give it exactly.
 *
 * <p>A move changes the distance by exactly 1, so the entry's lowest bit tells which way (Breyer
 * and Korf 2010). Those bits come first, by themselves: a search that slides reads only that
 * quarter of the table, and misses the processor's caches less often.
 */
final class UnitPatternTable implements PatternTable {
  static final int MAX_EXCESS = 32;
  private static final int BITS = 4;
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

  private final PatternSpace space;
  private final ByteBuffer entries;

  /** A word holds one bit of each of 64 entries. */
  private final int wordsPerBlock;

  private final int lowWords;

  UnitPatternTable(PatternSpace space, ByteBuffer entries) {
    this.space = space;
    this.entries = entries;

    wordsPerBlock = wordsPerBlock(space);
    lowWords = space.blocks() * wordsPerBlock;
  }

  static int bytes(PatternSpace space) {
    return Math.multiplyExact(space.blocks(), wordsPerBlock(space) * Long.BYTES * BITS);
  }

  @Override
  public PatternSpace space() {
    return space;
  }

  /**
   * Enters a distance for some ranks of a block, in the array behind this table. Threads may enter
   * different blocks at once.
   */
  void enter(byte[] array, int block, long[] ranks, int distance) {
    for (int i = 0; i < ranks.length; i++) {
      long found = ranks[i];
      if (found != 0) {
        for (int bit = 0; bit < BITS; bit++) {
          if ((distance >>> 1 >>> bit & 1) != 0) {
            int at = offset(block * wordsPerBlock + i, bit);
            WORDS.set(array, at, (long) WORDS.get(array, at) | found);
          }
        }
      }
    }
  }

  @Override
  public int lookUp(int block, int rank, int manhattan) {
    int word = block * wordsPerBlock + (rank >>> 6);
    int half = 0;
    for (int bit = 0; bit < BITS; bit++) {
      half |= ((int) (entries.getLong(offset(word, bit)) >>> rank) & 1) << bit;
    }
    return manhattan + 2 * ((half - (manhattan >>> 1)) & 15);
  }

  @Override
  public ByteBuffer moveBytes() {
    return entries;
  }

  @Override
  public int address(int block, int rank) {
    return block * wordsPerBlock * Long.BYTES + byteOf(rank);
  }

  @Override
  public int gain(int distance, int rank, byte read) {
    return 1 - 2 * ((read >> (rank & 7) ^ (distance + 1) >>> 1) & 1);
  }

  /** Returns what a block takes of {@link #moveBytes}. */
  static int blockBytes(PatternSpace space) {
    return wordsPerBlock(space) * Long.BYTES;
  }

  /** Returns where a rank is within its block. Words are stored with their high byte first. */
  static int byteOf(int rank) {
    return rank >>> 3 ^ 7;
  }

  private int offset(int word, int bit) {
    return Long.BYTES * (bit == 0 ? word : lowWords + word * (BITS - 1) + bit - 1);
  }

  private static int wordsPerBlock(PatternSpace space) {
    return LayeredSearch.words(space.orders());
  }
}
