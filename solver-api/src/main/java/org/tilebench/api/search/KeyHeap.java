package org.tilebench.api.search;

import java.util.Arrays;
import java.util.NoSuchElementException;
import org.tilebench.api.SearchAbortedException;
import org.tilebench.api.SearchContext;
import org.tilebench.api.Status;

/**
 * A priority queue of triples of longs, in dictionary order.
 *
 * <p>A search mostly takes what it added a moment ago, which is a heap's worst case. So the least
 * few triples stand in a sorted front, the least last, and only the others in a four-way heap.
 * Invariant: all of the front precedes all of the heap, and the front is empty only if both are.
 */
final class KeyHeap {
  private static final int WIDTH = 3;
  private static final int FRONT = 16 * WIDTH;
  private static final int WAYS = 4;

  private SearchContext context;
  private final long[] front = new long[FRONT];
  private int frontEnd;
  private long[] heap = new long[FRONT];
  private int heapSize;

  KeyHeap(SearchContext context) {
    this.context = context;
  }

  /** Returns a long that sorts as the number does. */
  static long key(double number) {
    if (Double.isNaN(number)) {
      throw notANumber();
    }
    long bits = Double.doubleToRawLongBits(number + 0.0); // The sum turns -0.0 into 0.0.
    return bits ^ ((bits >> 63) >>> 1);
  }

  static SearchAbortedException notANumber() {
    return new SearchAbortedException(Status.ERROR, "a priority or a tie-breaker is NaN");
  }

  static double number(long key) {
    return Double.longBitsToDouble(key ^ ((key >> 63) >>> 1));
  }

  /** Declares its growth to another search from now on. */
  void serve(SearchContext next) {
    context = next;
  }

  boolean isEmpty() {
    return frontEnd == 0;
  }

  int size() {
    return frontEnd / WIDTH + heapSize;
  }

  long first() {
    return front[frontEnd - 3];
  }

  long second() {
    return front[frontEnd - 2];
  }

  long third() {
    if (frontEnd == 0) {
      throw new NoSuchElementException("the open list is empty");
    }
    return front[frontEnd - 1];
  }

  void add(long first, long second, long third) {
    if (heapSize > 0 && !precedes(first, second, third, heap, 0)) {
      addToHeap(first, second, third);
      return;
    }
    if (frontEnd == FRONT) {
      spillHalf();
      add(first, second, third);
      return;
    }
    int at = frontEnd;
    for (; at > 0 && !precedes(first, second, third, front, at - WIDTH); at -= WIDTH) {
      copy(front, at - WIDTH, front, at);
    }
    write(front, at, first, second, third);
    frontEnd += WIDTH;
  }

  /** Drops the least triple. */
  void remove() {
    frontEnd -= WIDTH;
    if (frontEnd == 0 && heapSize > 0) {
      copy(heap, 0, front, 0);
      frontEnd = WIDTH;
      removeFromHeap();
    }
  }

  void clear() {
    frontEnd = 0;
    heapSize = 0;
  }

  private void spillHalf() {
    frontEnd = FRONT / 2;
    for (int at = 0; at < frontEnd; at += WIDTH) {
      addToHeap(front[at], front[at + 1], front[at + 2]);
    }
    System.arraycopy(front, frontEnd, front, 0, frontEnd);
  }

  private void addToHeap(long first, long second, long third) {
    if (heapSize * WIDTH == heap.length) {
      heap = Arrays.copyOf(heap, SearchSpace.doubled(heap.length, Long.BYTES, context));
    }
    long[] triples = heap;
    int hole = heapSize++;
    while (hole > 0 && precedes(first, second, third, triples, (hole - 1) / WAYS * WIDTH)) {
      copy(triples, (hole - 1) / WAYS * WIDTH, triples, hole * WIDTH);
      hole = (hole - 1) / WAYS;
    }
    write(triples, hole * WIDTH, first, second, third);
  }

  private void removeFromHeap() {
    long[] triples = heap;
    int end = --heapSize * WIDTH;
    long first = triples[end];
    long second = triples[end + 1];
    long third = triples[end + 2];
    int hole = 0;
    while ((long) hole * WAYS + WIDTH < end) {
      int least = hole * WAYS + WIDTH;
      int last = Math.min(least + WAYS * WIDTH, end);
      for (int at = least + WIDTH; at < last; at += WIDTH) {
        if (precedes(triples[at], triples[at + 1], triples[at + 2], triples, least)) {
          least = at;
        }
      }
      if (precedes(first, second, third, triples, least)) {
        break;
      }
      copy(triples, least, triples, hole);
      hole = least;
    }
    write(triples, hole, first, second, third);
  }

  private static boolean precedes(long first, long second, long third, long[] triples, int at) {
    if (first != triples[at]) {
      return first < triples[at];
    }
    return second != triples[at + 1] ? second < triples[at + 1] : third < triples[at + 2];
  }

  private static void copy(long[] source, int from, long[] target, int to) {
    write(target, to, source[from], source[from + 1], source[from + 2]);
  }

  private static void write(long[] triples, int at, long first, long second, long third) {
    triples[at + 2] = third;
    triples[at + 1] = second;
    triples[at] = first;
  }
}
