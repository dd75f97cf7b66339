package org.tilebench.api.internal.testing;

import java.util.Arrays;
import org.tilebench.api.Board;
import org.tilebench.api.Estimator;
import org.tilebench.api.Heuristic;
import org.tilebench.api.SearchContext;
import org.tilebench.api.Solver;
import org.tilebench.api.internal.Catalog;
import org.tilebench.api.internal.heuristic.LinearConflict;

/** Admissible but wildly inconsistent: a third of all boards get an estimate of 0. */
public final class Patchy implements Heuristic {
  /** Configures a solver whose spec may name this heuristic. */
  public static Solver solver(String spec) {
    Catalog catalog = Catalog.installed();
    catalog.addHeuristic(Patchy::new);
    return catalog.solver(spec);
  }

  @Override
  public String name() {
    return "patchy";
  }

  @Override
  public boolean isConsistent() {
    return false;
  }

  @Override
  public Estimator aimAt(Board target, SearchContext context) {
    Estimator full = new LinearConflict().aimAt(target, context);
    return Estimator.recomputing(
        tiles -> (Arrays.hashCode(tiles) * 0x9e3779b9 >>> 8) % 3 == 0 ? 0 : full.estimate(tiles));
  }
}
