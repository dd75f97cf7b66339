package org.tilebench.bench.runner.contestant;

import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import org.tilebench.api.Puzzle;
import org.tilebench.api.internal.result.Attempt;

/** A session in a process of its own, which can time its answers fairly. */
public interface MeasuringSession extends Session {
  /** A new JVM may take this long over any board, so a limit that ends it sooner is no failure. */
  long COLD_NANOS = 100_000_000;

  /**
   * Gets ready for these puzzles. Then it solves others like them for about this long, so that the
   * code is compiled before it is timed, and forgets them. A process that replaces a dead one is
   * warmed up again.
   *
   * @return the nanoseconds of getting ready, or -1 if that failed
   */
  long warmUp(List<Puzzle> coming, Duration budget);

  /**
   * Takes one turn: like {@link #solve}, but with CPU time and peak memory, and it may stop after
   * any puzzle. Each time is that of the solver's first sight of the puzzle, or of any with the
   * same {@link PuzzleKey}.
   */
  void measure(List<Puzzle> puzzles, Predicate<Attempt> receiver);

  /** Returns whether it keeps anything of a search, given puzzles of up to this depth. */
  default boolean remembers(List<Puzzle> puzzles, int depth) {
    return false;
  }
}
