package org.tilebench.api;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.internal.ForwardingContext;

/** The context of a solver that another runs under a {@link Budget}. */
final class BudgetedContext extends ForwardingContext {
  private final Budget budget;
  private long expanded;
  private long generated;
  private long reserved;

  /** Set once the budget is spent. Budgets may nest, so each knows its own by identity. */
  private @Nullable SearchAbortedException spent;

  BudgetedContext(SearchContext context, Budget budget) {
    super(context, context.costs());
    this.budget = budget;
  }

  Optional<Answer> solve(Solver solver, Puzzle puzzle) {
    if (!solver.supports(puzzle.shape()) || !(costs().isUnit() || solver.supportsCosts())) {
      return Optional.empty();
    }
    try {
      solver.prepare(puzzle.goal(), puzzle.order(), this);
      return Optional.of(solver.solve(puzzle, this));
    } catch (SearchAbortedException e) {
      if (e.equals(spent) || e.reason().equals(Reason.GAVE_UP)) {
        return Optional.empty();
      }
      throw e;
    } finally {
      super.reserve(-reserved);
    }
  }

  @Override
  public synchronized void count(long moreExpanded, long moreGenerated) {
    super.count(moreExpanded, moreGenerated);
    expanded += moreExpanded;
    generated += moreGenerated;
    if (spent == null && !budget.allows(expanded, generated)) {
      spent = new SearchAbortedException(Reason.NODE_LIMIT, "the budget is spent");
    }
    if (spent != null) {
      throw spent;
    }
  }

  @Override
  public synchronized void lowerBound(int length) {
    super.lowerBound(length);
    budget.bounded(length);
  }

  @Override
  public synchronized void reserve(long bytes) {
    super.reserve(bytes);
    reserved += bytes;
  }
}
