package org.tilebench.astar.internal;

import org.tilebench.api.Estimator;
import org.tilebench.api.internal.search.BucketQueue;
import org.tilebench.api.internal.search.Children;
import org.tilebench.api.internal.search.Node;
import org.tilebench.api.internal.search.StateTable;
import org.tilebench.api.internal.search.Workspace;

/**
 * Classic and weighted A*: expands by {@code g + floor(W h)}, and among equals the node nearest the
 * goal. As in Burns, Hatem, Leighton and Ruml (2012), the open list is buckets and duplicates are
 * dropped when they leave it, so only expanded states enter the table.
 *
 * <p>Invariant: a state reached by a shorter path is expanded again, so some node of a shortest
 * path is always open at its true depth. Its priority is at most {@code W} times the shortest
 * length, hence so is the goal's depth when the goal is taken.
 */
final class DeepestFirstSearch {
  private final Workspace space;
  private final Estimator estimator;
  private final double weight;
  private final Children children;
  private final BucketQueue open;

  DeepestFirstSearch(Workspace space, Estimator estimator, double weight) {
    this.space = space;
    this.estimator = estimator;
    this.weight = weight;
    children = new Children(space);
    open = new BucketQueue(space);
  }

  String run() {
    StateTable closed = space.table();
    add(space.start(), children.root(space.start(), estimator));
    int highest = 0;
    while (true) {
      if (open.priority() > highest) {
        highest = open.priority();
        space.context().lowerBound((int) (highest / weight));
      }
      long state = open.state();
      int node = open.node();
      open.remove();
      int known = closed.find(state);
      if (known == StateTable.ABSENT || Node.depth(node) < Closed.depth(known)) {
        closed.store(Closed.of(node), space.context());
        if (state == space.goal()) {
          return Closed.pathTo(state, space);
        }
        int count = children.expand(state, node, estimator);
        for (int i = 0; i < count; i++) {
          add(children.state(i), children.node(i));
        }
      }
    }
  }

  private void add(long state, int node) {
    int estimate = Node.estimate(node);
    open.add(Node.depth(node) + (int) (weight * estimate), estimate, state, node);
  }
}
