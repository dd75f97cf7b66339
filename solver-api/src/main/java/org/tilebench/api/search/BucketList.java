package org.tilebench.api.search;

import java.util.Arrays;

/**
 * An open list with a stack of nodes for each pair of keys in use. A hash table finds a pair's
 * stack, and the heap orders the stacks, so most operations never touch the heap. Unlike Dial's
 * (1969) array of buckets, it does not care how large the keys are, or whether they are whole.
 *
 * <p>Under costs there are tens of thousands of short stacks. So a bucket is no object, and adding
 * a node waits for one read. A stack is a chain of frames, cut from large pages. A frame's first
 * slot holds the top of the frame below, or the next free frame.
 */
final class BucketList extends OpenList {
  /** A bucket is its priority, its tie-breaker, and its top: the place after its newest node. */
  private static final int WIDTH = 3;

  private static final int TOP = 2;
  private static final long UNUSED = 0;
  private static final int FIRST_BITS = 7;
  private static final int KEPT_BITS = 11;

  private static final int FRAME_MASK = 63;

  /** A top that leaves no room, and lies in no frame. */
  private static final long EMPTY = -1;

  private static final int PAGE_BITS = 15;
  private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;
  private static final int KEPT_PAGES = 256;

  private long[] buckets = new long[WIDTH << FIRST_BITS];
  private int bits = FIRST_BITS;
  private int used;
  private int[][] pages = {new int[PAGE_MASK + 1]};
  private int lastReserved;
  private long end;
  private long free = EMPTY;

  BucketList(SearchSpace space) {
    super(space);
  }

  @Override
  void push(long priority, long tie, Node node) {
    int at = find(priority, tie);
    long top = buckets[at + TOP];
    if ((((int) top - 1) & FRAME_MASK) >= FRAME_MASK - 2 * Node.SLOT) {
      at = top > UNUSED ? at : open(at, priority, tie);
      top = newFrame(top > UNUSED ? top : EMPTY);
    }
    int[] page = page(top);
    int slot = (int) top & PAGE_MASK;
    if (node.isSmall()) {
      node.writeSmall(page, slot);
      buckets[at + TOP] = top + Node.SLOT;
    } else {
      node.writeLarge(page, slot + Node.SLOT, slot);
      buckets[at + TOP] = top + 2 * Node.SLOT;
    }
  }

  @Override
  void top(Node into) {
    read(buckets[(int) keys.third() + TOP], into);
  }

  @Override
  void pop(Node into) {
    int at = (int) keys.third() + TOP;
    long top = buckets[at] - read(buckets[at], into);
    if ((top & FRAME_MASK) == Node.SLOT) {
      top = release(top - Node.SLOT);
      if (top == EMPTY) {
        keys.remove();
      } else {
        int slot = (int) top & PAGE_MASK;
        space.prefetch(page(top), (slot & ~FRAME_MASK) + Node.SLOT, slot);
      }
    }
    buckets[at] = top;
  }

  @Override
  void dropAll() {
    Arrays.fill(buckets, UNUSED);
    used = 0;
    end = 0;
    free = EMPTY;
  }

  /** Empties the list for another search, and keeps as much memory as does no harm. */
  void recycle() {
    if (bits > KEPT_BITS) {
      bits = KEPT_BITS;
      buckets = new long[WIDTH << bits];
    }
    pages = pages.length > KEPT_PAGES ? Arrays.copyOf(pages, KEPT_PAGES) : pages;
    clear();
  }

  void serve(SearchSpace next) {
    space = next;
    lastReserved = 0;
    keys.serve(next.context());
  }

  /** Small whole doubles differ only in their high bits, which a product would push out. */
  private int find(long priority, long tie) {
    long mixed = Long.rotateLeft(priority, 28) ^ Long.rotateLeft(tie, 44);
    long[] table = buckets;
    int at = WIDTH * (int) ((mixed * 0x9e3779b97f4a7c15L) >>> -bits);
    while (((table[at] ^ priority) | (table[at + 1] ^ tie)) != 0 && table[at + TOP] != UNUSED) {
      at = at + WIDTH == table.length ? 0 : at + WIDTH;
    }
    return at;
  }

  /** Enters a bucket that is about to get a node, and returns its place. */
  private int open(int found, long priority, long tie) {
    int at = found;
    if (buckets[at + TOP] == UNUSED && ++used > 1 << (bits - 1)) {
      rehash();
      at = find(priority, tie);
    }
    enter(at, priority, tie);
    return at;
  }

  private void enter(int at, long priority, long tie) {
    buckets[at] = priority;
    buckets[at + 1] = tie;
    keys.add(priority, tie, at);
  }

  /** Drops the empty buckets, and doubles the table unless they were most. */
  private void rehash() {
    long[] old = buckets;
    used = 1 + keys.size();
    if (used > 1 << (bits - 3)) {
      buckets = new long[SearchSpace.doubled(old.length, Long.BYTES, space.context())];
      bits++;
    } else {
      buckets = new long[old.length];
    }
    keys.clear();
    for (int from = 0; from < old.length; from += WIDTH) {
      if (old[from + TOP] > UNUSED) {
        int at = find(old[from], old[from + 1]);
        enter(at, old[from], old[from + 1]);
        buckets[at + TOP] = old[from + TOP];
      }
    }
  }

  /** Returns the top of a frame that holds no node yet. */
  private long newFrame(long below) {
    long frame = free;
    if (frame != EMPTY) {
      free = Node.longAt(page(frame), (int) frame & PAGE_MASK);
    } else {
      frame = end;
      end += FRAME_MASK + 1;
      if (frame > 0 && (frame & PAGE_MASK) == 0) {
        addPage((int) (frame >>> PAGE_BITS));
      }
    }
    link(frame, below);
    return frame + Node.SLOT;
  }

  private void addPage(int number) {
    if (number > lastReserved) {
      space.context().reserve((long) Integer.BYTES << PAGE_BITS);
      lastReserved = number;
    }
    pages = number < pages.length ? pages : Arrays.copyOf(pages, 2 * number);
    if (pages[number] == null) {
      pages[number] = new int[PAGE_MASK + 1];
    }
  }

  /** Frees a frame, and returns the top of the one below. */
  private long release(long frame) {
    long below = Node.longAt(page(frame), (int) frame & PAGE_MASK);
    link(frame, free);
    free = frame;
    return below;
  }

  private void link(long frame, long to) {
    page(frame)[(int) frame & PAGE_MASK] = (int) to;
    page(frame)[((int) frame & PAGE_MASK) + 1] = (int) (to >>> Integer.SIZE);
  }

  private int read(long top, Node into) {
    int slot = (int) top & PAGE_MASK;
    return into.read(page(top), slot - Node.SLOT, slot - 2 * Node.SLOT);
  }

  private int[] page(long place) {
    return pages[(int) (place >>> PAGE_BITS)];
  }
}
