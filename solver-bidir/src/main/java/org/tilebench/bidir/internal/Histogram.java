package org.tilebench.bidir.internal;

import java.util.Arrays;
import org.tilebench.api.internal.search.BucketQueue;

/** A bag of small whole numbers that knows its least. */
final class Histogram {
  private int[] counts = new int[64];

  /** No member is smaller. */
  private int floor;

  void add(int value) {
    if (value >= counts.length) {
      counts = Arrays.copyOf(counts, 2 * value);
    }
    counts[value]++;
    floor = Math.min(floor, value);
  }

  void remove(int value) {
    counts[value]--;
  }

  /** Returns the least member, or {@link BucketQueue#EMPTY}. */
  int least() {
    while (floor < counts.length && counts[floor] == 0) {
      floor++;
    }
    return floor < counts.length ? floor : BucketQueue.EMPTY;
  }
}
