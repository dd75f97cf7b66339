package org.tilebench.bench.runner.contestant;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.tilebench.api.Puzzle;
import org.tilebench.api.internal.result.Attempt;

/** A running contestant, for one thread. A crash or a hang ends one attempt, not the session. */
public interface Session extends AutoCloseable {
  /** Says how many puzzles are coming over all calls, where that is known. */
  default void expect(long puzzles) {}

  /** Says how to tell a wrong attempt, which a program must repeat in a short run to be blamed. */
  default void doubt(BiPredicate<Puzzle, Attempt> isWrong) {}

  /**
   * Hands one attempt for each puzzle to the receiver, in order and as they finish, until the
   * receiver returns false.
   */
  void solve(List<Puzzle> puzzles, Predicate<Attempt> receiver);

  /** Asks, from any thread, that this search and all later ones end as at a limit. */
  default void stop() {}

  /** Ends every process that the session started. */
  @Override
  void close();
}
