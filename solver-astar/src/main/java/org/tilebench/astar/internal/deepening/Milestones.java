package org.tilebench.astar.internal.deepening;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.SearchContext;

/**
 * Tells how much of an iteration is done. Subtrees differ wildly in size, but grow alike from one
 * iteration to the next. So each iteration notes where it is at even intervals of work, and the
 * share of those places that the next one has passed is the share of its work. Thread-safe.
 */
final class Milestones {
  private static final long SHORTEST_INTERVAL = 1 << 15;
  private static final int PER_LAST_ITERATION = 256;
  private static final int FEWEST = 16;

  private final SearchContext context;
  private final Comparator<String> inPathOrder;
  private final int threads;
  private List<String> earlier = List.of();
  private List<String> latest = new ArrayList<>();
  private volatile long interval = SHORTEST_INTERVAL;

  Milestones(SearchContext context, MoveOrder order, int threads) {
    this.context = context;
    this.threads = threads;
    inPathOrder =
        (one, other) -> {
          int common = Math.min(one.length(), other.length());
          int parting = order.compare(one.substring(0, common), other.substring(0, common));
          return parting != 0 ? parting : one.length() - other.length();
        };
  }

  /** Returns the expansions from one milestone to the next. */
  long interval() {
    return interval;
  }

  /**
   * Takes the path to a thread's node. The threads are at different places, so their mean counts.
   */
  synchronized void passed(String path) {
    latest.add(path);
    if (earlier.size() >= FEWEST && latest.size() >= threads) {
      double passed = 0;
      for (String place : latest.subList(latest.size() - threads, latest.size())) {
        int found = Collections.binarySearch(earlier, place, inPathOrder);
        passed += found < 0 ? ~found : found;
      }
      context.iterated(passed / threads / (earlier.size() + 1));
    }
  }

  /** Ends an iteration that took so many expansions. */
  synchronized void ended(long work) {
    if (!latest.isEmpty()) {
      earlier = latest;
      earlier.sort(inPathOrder);
      latest = new ArrayList<>();
      interval = Math.max(SHORTEST_INTERVAL, work / PER_LAST_ITERATION);
    }
  }
}
