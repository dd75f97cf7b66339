package org.tilebench.astar.internal.anytime;

import org.tilebench.api.SearchContext;

/** The shortest path so far and the greatest lower bound, shared by all threads. */
final class BestPath {
  private final SearchContext context;
  private volatile String path;
  private volatile int lowerBound;

  BestPath(String first, SearchContext context) {
    this.context = context;
    path = first;
    context.improved(first);
  }

  String path() {
    return path;
  }

  synchronized void offer(String other) {
    if (other.length() < path.length()) {
      context.improved(other);
      path = other;
    }
  }

  int lowerBound() {
    return lowerBound;
  }

  synchronized void raiseLowerBound(int bound) {
    lowerBound = Math.max(lowerBound, bound);
  }

  boolean isProved() {
    return lowerBound >= path.length();
  }
}
