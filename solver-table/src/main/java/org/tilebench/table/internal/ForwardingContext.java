package org.tilebench.table.internal;

import java.util.function.Supplier;
import org.tilebench.api.SearchContext;

/** Passes every call on, for a subclass that listens in on some. */
abstract class ForwardingContext implements SearchContext {
  private final SearchContext context;

  ForwardingContext(SearchContext context) {
    this.context = context;
  }

  @Override
  public void count(long expanded, long generated) {
    context.count(expanded, generated);
  }

  @Override
  public void reserve(long bytes) {
    context.reserve(bytes);
  }

  @Override
  public void lowerBound(int length) {
    context.lowerBound(length);
  }

  @Override
  public <T> T preparing(Supplier<T> work) {
    return context.preparing(work);
  }

  @Override
  public void progress(String task, double fraction) {
    context.progress(task, fraction);
  }

  @Override
  public void note(String message) {
    context.note(message);
  }

  @Override
  public long puzzlesLeft() {
    return context.puzzlesLeft();
  }
}
