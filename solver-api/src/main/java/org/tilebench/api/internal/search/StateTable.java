package org.tilebench.api.internal.search;

import java.util.Arrays;
import org.tilebench.api.SearchContext;

/**
 * A hash map from {@code long} to non-zero {@code int}, at 12 bytes a slot and one cache miss a
 * probe. It probes linearly within pages, and doubles by splitting one page at a time, so growing
 * never holds two copies of the table.
 */
public final class StateTable {
  public static final int ABSENT = 0;

  /** Key's low half, key's high half, value. */
  private static final int SLOT_INTS = 3;

  private static final int CACHE_LINE_INTS = 16;
  private static final int CACHED_BITS = 17;
  private static final int PAGE_BITS = 14;
  private static final int SLOT_MASK = (1 << PAGE_BITS) - 1;

  private final int firstBits;

  /** The slots filled before the table first grew, which makes clearing a small search cheap. */
  private final int[] filled;

  private int[][] pages;
  private int bits;
  private long size;
  private long limit;

  private int[] cursorPage;
  private int cursor;
  private long cursorKey;

  public StateTable() {
    this(PAGE_BITS);
  }

  /** Starts with {@code 2^firstBits} slots, at most one page. */
  StateTable(int firstBits) {
    this.firstBits = firstBits;
    cursorPage = new int[SLOT_INTS << firstBits];
    pages = new int[][] {cursorPage};
    setBits(firstBits);
    filled = new int[(int) limit];
  }

  /** Returns a key's value or {@link #ABSENT}, and remembers its slot for {@link #store}. */
  public int find(long key) {
    long index = hash(key) >>> -bits;
    int[] page = pages[(int) (index >>> PAGE_BITS)];
    int at = ((int) index & SLOT_MASK) * SLOT_INTS;
    int value;
    while ((value = page[at + 2]) != ABSENT && keyAt(page, at) != key) {
      at = after(page, at);
    }
    if (cursorPage != page) { // Storing a reference costs a card mark.
      cursorPage = page;
    }
    cursor = at;
    cursorKey = key;
    return value;
  }

  /** Sets the value of the key last given to {@link #find}. Call it at most once after each. */
  public void store(int value, SearchContext context) {
    int[] page = cursorPage;
    int at = cursor;
    boolean fresh = page[at + 2] == ABSENT;
    write(page, at, cursorKey, value);
    if (fresh) {
      if (size < filled.length) {
        filled[(int) size] = at;
      }
      if (++size == limit) {
        grow(context);
      }
    }
  }

  /**
   * Adds a run of entries in order, each unless its key is there already.
   *
   * @param values the values to add; each is replaced by the one its key had, or {@link #ABSENT}
   */
  public void addAbsent(long[] keys, int[] values, int count, SearchContext context) {
    while (size + count >= limit) {
      grow(context);
    }
    int[][] allPages = pages;
    int[] slots = filled;
    int shift = -bits;
    long entries = size;
    for (int i = 0; i < count; i++) {
      long key = keys[i];
      long index = hash(key) >>> shift;
      int[] page = allPages[(int) (index >>> PAGE_BITS)];
      int at = ((int) index & SLOT_MASK) * SLOT_INTS;
      int known;
      while ((known = page[at + 2]) != ABSENT && keyAt(page, at) != key) {
        at = after(page, at);
      }
      if (known == ABSENT) {
        write(page, at, key, values[i]);
        if (entries < slots.length) {
          slots[(int) entries] = at;
        }
        entries++;
      }
      values[i] = known;
    }
    size = entries;
  }

  /**
   * Reads the two cache lines where a key's probe begins. Java has no prefetch instruction, but
   * several of these in a row miss the cache at the same time. The caller must use the result, or
   * the read is optimised away.
   */
  public int touch(long key) {
    long index = hash(key) >>> -bits;
    int[] page = pages[(int) (index >>> PAGE_BITS)];
    int at = ((int) index & SLOT_MASK) * SLOT_INTS;
    return page[at] + page[Math.min(at + CACHE_LINE_INTS, page.length - 1)];
  }

  /** Returns whether the table is too large for a core's own caches. */
  public boolean isLarge() {
    return bits > CACHED_BITS;
  }

  /** Returns whether the table has outgrown its first size, after which it is not reused. */
  boolean hasGrown() {
    return bits > firstBits || size >= limit;
  }

  /** Empties a table that has not grown. */
  void clear() {
    for (int i = 0; i < size; i++) {
      cursorPage[filled[i] + 2] = ABSENT;
    }
    size = 0;
  }

  private void grow(SearchContext context) {
    context.reserve((long) (SLOT_INTS * Integer.BYTES) << bits);
    int[][] old = pages;
    setBits(bits + 1);
    if (bits <= PAGE_BITS) {
      pages = new int[][] {new int[SLOT_INTS << bits]};
      reinsert(old[0]);
      return;
    }
    pages = new int[2 * old.length][];
    int[] spare = new int[SLOT_INTS << PAGE_BITS];
    for (int page = 0; page < old.length; page++) {
      Arrays.fill(spare, ABSENT);
      pages[2 * page] = spare;
      pages[2 * page + 1] = new int[spare.length];
      reinsert(old[page]);
      spare = old[page];
      context.count(0, 0); // A huge table takes seconds to double; the time limit still holds.
    }
  }

  private void reinsert(int[] source) {
    for (int from = 0; from < source.length; from += SLOT_INTS) {
      if (source[from + 2] != ABSENT) {
        long index = hash(keyAt(source, from)) >>> -bits;
        int[] page = pages[(int) (index >>> PAGE_BITS)];
        int at = ((int) index & SLOT_MASK) * SLOT_INTS;
        while (page[at + 2] != ABSENT) {
          at = after(page, at);
        }
        page[at] = source[from];
        page[at + 1] = source[from + 1];
        page[at + 2] = source[from + 2];
      }
    }
  }

  /** At three quarters full, a page's free slots are 37 standard deviations from running out. */
  private void setBits(int newBits) {
    bits = newBits;
    limit = 3L << (newBits - 2);
  }

  private static int after(int[] page, int at) {
    return at + SLOT_INTS == page.length ? 0 : at + SLOT_INTS;
  }

  private static void write(int[] page, int at, long key, int value) {
    page[at + 2] = value;
    page[at + 1] = (int) (key >>> 32);
    page[at] = (int) key;
  }

  private static long keyAt(int[] page, int at) {
    return (page[at] & 0xffffffffL) | ((long) page[at + 1] << 32);
  }

  private static long hash(long key) {
    long mixed = key * 0x9e3779b97f4a7c15L;
    return (mixed ^ (mixed >>> 32)) * 0xd6e8feb86659fd93L;
  }
}
