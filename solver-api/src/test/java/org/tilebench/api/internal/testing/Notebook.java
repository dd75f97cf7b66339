package org.tilebench.api.internal.testing;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.tilebench.api.Monitor;
import org.tilebench.api.SearchContext;

/** A context without limits, or a monitor, that keeps what it is told. */
public class Notebook implements SearchContext, Monitor {
  public final List<String> notes = new CopyOnWriteArrayList<>();
  public final List<Double> fractions = new CopyOnWriteArrayList<>();

  @Override
  public void count(long expanded, long generated) {}

  @Override
  public void reserve(long bytes) {}

  @Override
  public void lowerBound(int length) {}

  @Override
  public <T> T preparing(Supplier<T> work) {
    return work.get();
  }

  @Override
  public void progress(String task, double fraction) {
    fractions.add(fraction);
  }

  @Override
  public void note(String message) {
    notes.add(message);
  }

  @Override
  public long puzzlesLeft() {
    return 1;
  }
}
