package org.tilebench.api;

/** Watches a {@link Runner}. Any thread of the solver may call it, so it must be thread-safe. */
public interface Monitor {
  /** A search has run for a while. Called a few times a second; the bound is 0 if unknown. */
  default void searching(int lowerBound, long generated, double seconds) {}

  /**
   * The same, with an estimate. Unless it is overridden, it calls the method above.
   *
   * @param done the share of the current iteration that is done, or NaN
   * @param secondsLeft until the best path is proved or, without one, the iteration ends; or NaN
   */
  default void searching(
      int lowerBound, long generated, double seconds, double done, double secondsLeft) {
    searching(lowerBound, generated, seconds);
  }

  /** A search paused for preparation ({@code true}), or went on after it ({@code false}). */
  default void preparing(boolean begins) {}

  /** A long preparation has come this far, from 0 to 1. */
  default void progress(String task, double fraction) {}

  /** The solver has something to tell the user. */
  default void note(String message) {}

  /** The solver has found a better path. The search's clock runs meanwhile, so return quickly. */
  default void improved(Improvement improvement) {}
}
