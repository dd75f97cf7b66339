package org.tilebench.api.internal;

import java.util.function.Supplier;
import org.tilebench.api.Costs;
import org.tilebench.api.SearchContext;

/** Passes every call on, but has costs of its own. */
public class ForwardingContext implements SearchContext {
  private final SearchContext context;
  private final Costs costs;

  public ForwardingContext(SearchContext context, Costs costs) {
    this.context = context;
    this.costs = costs;
  }

  @Override
  public Costs costs() {
    return costs;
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
  public void iterated(double share) {
    context.iterated(share);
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

  @Override
  public void improved(CharSequence path) {
    context.improved(path);
  }

  @Override
  public long nanosLeft() {
    return context.nanosLeft();
  }

  @Override
  public long bytesLeft() {
    return context.bytesLeft();
  }

  @Override
  public long expansionsLeft() {
    return context.expansionsLeft();
  }

  @Override
  public void counter(String name, long more) {
    context.counter(name, more);
  }

  @Override
  public boolean recordsExpansions() {
    return context.recordsExpansions();
  }

  @Override
  public void expansions(long f, long g, long count) {
    context.expansions(f, g, count);
  }
}
