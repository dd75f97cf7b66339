package org.tilebench.api;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.Supplier;
import org.tilebench.api.internal.ForwardingContext;
import org.tilebench.api.internal.table.TableCache;

/**
 * A solver's link to the outside during one puzzle: counters, limits and progress. Only tilebench
 * implements this, and may add methods. It is thread-safe, except for {@link #preparing}.
 */
public interface SearchContext {
  /**
   * Adds to the counters and checks the limits. Hot loops should count in local variables, and call
   * this every few thousand nodes and at the end.
   *
   * @param expanded nodes whose children the search began to produce. A node counts again each time
   *     that happens. A goal that ends the search is not expanded.
   * @param generated children produced, whether or not they are then dropped as duplicates or as
   *     too costly. The root does not count, nor does a move that is never tried, such as the one
   *     back to the parent.
   * @throws SearchAbortedException if the time or the nodes are used up, or the user interrupts
   */
  void count(long expanded, long generated);

  /**
   * Declares memory that the search is about to take, or with a negative number has given back.
   *
   * @throws SearchAbortedException if the total for this puzzle would pass the memory limit
   */
  void reserve(long bytes);

  /** Reports that no path costs less than this, in {@linkplain Costs units}. */
  void lowerBound(int length);

  /**
   * Reports the share, from 0 to 1, that is done of the work that will raise the {@link
   * #lowerBound} next. From it, users get an estimate of the time that is left.
   */
  default void iterated(double share) {}

  /**
   * Runs work that is timed as preparation even though it turned up during a search, such as a
   * table for the backward direction. Call it on the thread that is running the solver.
   */
  <T> T preparing(Supplier<T> work);

  /** Reports how far a long preparation has come, from 0 to 1. */
  void progress(String task, double fraction);

  /** Tells the user something worth knowing, in one sentence. */
  void note(String message);

  /** Returns how many puzzles are known to be coming, this one included: at least 1. */
  long puzzlesLeft();

  /** Returns what each tile's move costs, under the tile names of the puzzle at hand. */
  default Costs costs() {
    return Costs.UNIT;
  }

  /** Returns this context with other costs, to hand to a heuristic after renaming tiles. */
  default SearchContext withCosts(Costs costs) {
    return costs.equals(costs()) ? this : new ForwardingContext(this, costs);
  }

  /**
   * Reports a path from the start to the goal. If the search then meets a limit or gives up, the
   * cheapest path reported is its answer. Call {@link #count} first, so that its nodes are known; a
   * search on the kit need not.
   *
   * @throws SearchAbortedException if the path comes after a limit
   */
  default void improved(CharSequence path) {}

  /** Returns the search time that is left, or {@link Long#MAX_VALUE} if there is no limit. */
  default long nanosLeft() {
    return Long.MAX_VALUE;
  }

  /** Returns how much more the search may {@link #reserve}, within both its limit and the heap. */
  default long bytesLeft() {
    return Runtime.getRuntime().maxMemory() / 4 * 3;
  }

  /** Returns the expansions that are left, or {@link Long#MAX_VALUE} if there is no limit. */
  default long expansionsLeft() {
    return Long.MAX_VALUE;
  }

  /** Adds to a count of the solver's own, such as {@code reexpanded}. It checks no limit. */
  default void counter(String name, long more) {}

  /** Returns whether anyone wants {@link #expansions}. If not, a search need not tally them. */
  default boolean recordsExpansions() {
    return false;
  }

  /** Adds to the nodes expanded with this f = g + h and this g, in units. It checks no limit. */
  default void expansions(long f, long g, long count) {}

  /**
   * Returns a read-only table from the cache on disk, built first if no intact copy is there. It
   * counts as {@link #preparing}, and checks every byte, so keep what it returns.
   */
  default ByteBuffer table(TableRecipe recipe) {
    return preparing(() -> TableCache.standard().load(recipe, this::note, this::progress));
  }

  /** Returns whether the cache has a file for a table, so that {@link #table} will be quick. */
  default boolean hasTable(TableRecipe recipe) {
    return TableCache.standard().has(recipe);
  }

  /**
   * Prepares and runs another solver, such as one from {@link Settings#solver}, as part of this
   * search. Its nodes and paths count as this search's.
   *
   * @return its answer, or nothing if it spent the budget, gave up or does not take the puzzle
   */
  default Optional<Answer> solveWithin(Solver solver, Puzzle puzzle, Budget budget) {
    return new BudgetedContext(this, budget).solve(solver, puzzle);
  }
}
