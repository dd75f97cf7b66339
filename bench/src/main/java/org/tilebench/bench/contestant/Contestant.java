package org.tilebench.bench.contestant;

import org.tilebench.api.Guarantee;
import org.tilebench.api.Monitor;
import org.tilebench.api.Puzzle;

/** A configured solver or an external program, ready to be started. Thread-safe. */
public interface Contestant {
  /** Returns the name that verdicts and reports show, such as {@code astar:ties=any}. */
  String name();

  Guarantee guarantee();

  /** Returns whether the puzzle may be sent: its shape, and whatever a judge's format demands. */
  boolean accepts(Puzzle puzzle);

  /** Returns a hash of the code that answers, which changes when that code does. */
  String codeHash();

  /** Starts it. Code that is not tilebench's own runs in another process. */
  Session open(Limits limits, Monitor monitor);
}
