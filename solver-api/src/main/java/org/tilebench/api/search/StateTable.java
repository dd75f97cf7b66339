package org.tilebench.api.search;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.tilebench.api.SearchContext;

/**
 * A hash map from {@code long} to non-zero {@code int}, at 12 bytes a slot and one cache miss a
 * probe. It probes linearly within pages, and doubles by splitting one page at a time, so growing
 * never holds two copies of the table.
 */
public final class StateTable {
  /** The value of a key that is not there. */
  public static final int ABSENT = 0;

  /** How many slots are loaded at once: about as many misses as a core keeps in flight. */
  static final int PREFETCH_RUN = 16;

  /** The length of such a run in a list of nodes. */
  static final int PREFETCH_INTS = PREFETCH_RUN * Node.SLOT;

  /** Key's low half, key's high half, value. */
  private static final int SLOT_INTS = 3;

  private static final int CACHE_LINE_INTS = 16;
  private static final int CACHED_BITS = 17;
  private static final int KEPT_BITS = 22;
  private static final int PAGE_BITS = 14;
  private static final int SLOT_MASK = (1 << PAGE_BITS) - 1;

  private final int firstBits;

  /** The slots filled before the table first grew, which makes clearing a small search cheap. */
  private final int[] filled;

  /** From earlier searches. A new page would cost the system, and then the collector, more. */
  private final Deque<int[]> sparePages = new ArrayDeque<>();

  private int[][] pages;
  private int bits;
  private long size;
  private long limit;

  private SearchContext context;

  /** Invariant: this is the slot that holds the key last looked up, or that would. */
  private int[] cursorPage;

  private int cursor;
  private long cursorKey;

  /** Never read: it keeps prefetching reads from being optimised away. */
  @SuppressWarnings("UnusedVariable")
  private int touched;

  /** Makes an empty table, which declares its growth to a search's context. */
  public StateTable(SearchContext context) {
    this(PAGE_BITS, context);
  }

  /** Starts with {@code 2^firstBits} slots, at most one page. */
  StateTable(int firstBits, SearchContext context) {
    this.firstBits = firstBits;
    this.context = context;
    cursorPage = new int[SLOT_INTS << firstBits];
    pages = new int[][] {cursorPage};
    setBits(firstBits);
    filled = new int[(int) limit];
  }

  /** Returns a key's value, or {@link #ABSENT}. */
  public int get(long key) {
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

  /** Does what {@link #get} does, but faster for the key that was used last. */
  int getAgain(long key) {
    return key == cursorKey ? cursorPage[cursor + 2] : get(key);
  }

  /**
   * Sets a key's value. Straight after {@link #get} for the same key, it does not search again.
   *
   * @throws IllegalArgumentException if the value is {@link #ABSENT}
   */
  public void put(long key, int value) {
    if (value == ABSENT) {
      throw new IllegalArgumentException("a state table cannot hold the value 0");
    }
    boolean fresh = getAgain(key) == ABSENT;
    write(cursorPage, cursor, key, value);
    if (fresh) {
      if (size < filled.length) {
        filled[(int) size] = cursor;
      }
      if (++size == limit) {
        grow();
        get(key);
      }
    }
  }

  /**
   * Adds a run of entries in order, each unless its key is there already.
   *
   * @param values the values to add, none of them 0; each is replaced by the one that its key had,
   *     or {@link #ABSENT}
   */
  public void putAbsent(long[] keys, int[] values, int count) {
    while (size + count >= limit) {
      grow();
    }
    prefetch(keys, count);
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
    get(cursorKey);
  }

  /**
   * Returns an empty table for another search. That is this one, unless it has grown: clearing
   * after a small search is much cheaper than starting anew. Stop using this one either way.
   */
  public StateTable recycled(SearchContext next) {
    if (hasGrown()) {
      StateTable fresh = new StateTable(firstBits, next);
      if (!isHuge()) {
        fresh.sparePages.addAll(sparePages);
        fresh.sparePages.addAll(bits >= PAGE_BITS ? List.of(pages) : List.of());
        fresh.sparePages.poll(); // It makes up for the fresh table's own page.
      }
      return fresh;
    }
    for (int i = 0; i < size; i++) {
      cursorPage[filled[i] + 2] = ABSENT;
    }
    size = 0;
    context = next;
    get(cursorKey);
    return this;
  }

  /** Starts loading the slots of the first keys, if the table is too large to be cached. */
  void prefetch(long[] keys, int count) {
    if (isLarge()) {
      int sum = 0;
      for (int i = 0; i < count; i++) {
        sum += touch(keys[i]);
      }
      touched = sum;
    }
  }

  /** Does the same for the first of some nodes. */
  void prefetch(Node[] nodes, int count) {
    if (isLarge()) {
      int sum = 0;
      for (int i = 0; i < count; i++) {
        sum += touch(nodes[i].state);
      }
      touched = sum;
    }
  }

  /**
   * Reads the two cache lines where a key's probe begins. Java has no prefetch instruction, but
   * several of these in a row miss the cache at the same time.
   */
  private int touch(long key) {
    long index = hash(key) >>> -bits;
    int[] page = pages[(int) (index >>> PAGE_BITS)];
    int at = ((int) index & SLOT_MASK) * SLOT_INTS;
    return page[at] + page[Math.min(at + CACHE_LINE_INTS, page.length - 1)];
  }

  /** Returns whether the table is too large for a core's own caches. */
  boolean isLarge() {
    return bits > CACHED_BITS;
  }

  /** Returns whether its pages are too many to keep for another search. */
  boolean isHuge() {
    return bits > KEPT_BITS;
  }

  /** Returns whether the table has outgrown its first size, after which it is not reused. */
  boolean hasGrown() {
    return bits > firstBits || size >= limit;
  }

  private void grow() {
    context.reserve((long) (SLOT_INTS * Integer.BYTES) << bits);
    int[][] old = pages;
    setBits(bits + 1);
    if (bits <= PAGE_BITS) {
      pages = new int[][] {new int[SLOT_INTS << bits]};
      reinsert(old[0]);
      return;
    }
    pages = new int[2 * old.length][];

    for (int page = 0; page < old.length; page++) {
      pages[2 * page] = emptyPage();
      pages[2 * page + 1] = emptyPage();
      reinsert(old[page]);
      sparePages.push(old[page]);
      context.count(0, 0); // A huge table takes seconds to double; the time limit still holds.
    }
  }

  private int[] emptyPage() {
    int[] page = sparePages.poll();
    if (page == null) {
      return new int[SLOT_INTS << PAGE_BITS];
    }
    Arrays.fill(page, ABSENT);
    return page;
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
