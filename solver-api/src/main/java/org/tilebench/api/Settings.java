package org.tilebench.api;

/**
 * The values of a plug-in's options. Only tilebench implements this, and may add methods. A value
 * that does not fit throws an {@link IllegalArgumentException} worded for users.
 */
public interface Settings {
  /** Returns the value as typed, or the default. */
  String text(Option option);

  /** Returns the value as a whole number within inclusive bounds. */
  int integer(Option option, int min, int max);

  /** Returns the value as a decimal number within inclusive bounds. */
  double number(Option option, double min, double max);

  /** Returns the configured heuristic, for a plug-in that lists {@link Option#HEURISTIC}. */
  Heuristic heuristic();

  /** Returns a new configured solver, such as {@code idastar:threads=2}, for a portfolio. */
  Solver solver(String spec);
}
