package org.tilebench.bench.instance;

import org.jspecify.annotations.Nullable;

/** One pass over a source, for one thread. Bad input throws a {@code Failure} when it is met. */
public interface InstanceCursor extends AutoCloseable {
  /** Returns the next instance, or null at the end. */
  @Nullable Instance next();

  /** Sets what to do just before {@link #next} waits for a person or a pipe. */
  default void beforeWaiting(Runnable action) {}

  @Override
  default void close() {}
}
