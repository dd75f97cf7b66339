package org.tilebench.api;

import java.util.List;

/** A key that users can set on a plug-in, as in {@code wastar:weight=2}. Immutable. */
public final class Option {
  /**
   * The option of every informed solver; read it with {@link Settings#heuristic}. The chosen
   * heuristic's own options become keys of the solver too.
   */
  public static final Option HEURISTIC =
      of("heuristic", "manhattan", "the lower bound that guides the search");

  private final String key;
  private final String defaultValue;
  private final String description;
  private final List<String> choices;

  private Option(String key, String defaultValue, String description, List<String> choices) {
    this.key = key;
    this.defaultValue = defaultValue;
    this.description = description;
    this.choices = choices;
  }

  /** Returns an option that takes any value without a comma. */
  public static Option of(String key, String defaultValue, String description) {
    return new Option(key, defaultValue, description, List.of());
  }

  /** Returns an option that takes one of some words. The first is the default. */
  public static Option choice(String key, String description, String... choices) {
    return new Option(key, choices[0], description, List.of(choices));
  }

  /** Returns the word before the equals sign. */
  public String key() {
    return key;
  }

  /** Returns the value that holds when users set none. */
  public String defaultValue() {
    return defaultValue;
  }

  /** Returns one line for {@code tilebench list}. */
  public String description() {
    return description;
  }

  /** Returns the values allowed, or nothing if any is. */
  public List<String> choices() {
    return choices;
  }
}
