package org.tilebench.bench.support;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Ends a command with one message for the user and an exit code, and no stack trace. */
public final class Failure extends RuntimeException {
  /** A solver gave a wrong answer, or failed a check. */
  public static final int WRONG_ANSWER = 1;

  /** Bad usage or bad input. */
  public static final int BAD_INPUT = 2;

  /** A limit was hit, or the environment failed. */
  public static final int LIMIT_OR_ENVIRONMENT = 3;

  private static final long serialVersionUID = 1;

  private final int exitCode;
  private final String lacking;

  private Failure(int exitCode, String message, String lacking) {
    super(message);
    this.exitCode = exitCode;
    this.lacking = lacking;
  }

  /** The message names the file, the line, the cause and the remedy, where they apply. */
  public static Failure badInput(String message) {
    return new Failure(BAD_INPUT, message, "");
  }

  /** Returns what a parser makes of users' text. Its complaint is bad input, under the label. */
  public static <T> T reading(String label, Supplier<T> parser) {
    try {
      return parser.get();
    } catch (IllegalArgumentException e) {
      throw badInput(label + ": " + e.getMessage());
    }
  }

  /** The same for an option that may be absent. */
  public static <T> Optional<T> reading(
      String option, @Nullable String text, Function<String, T> parser) {
    return reading(option, () -> Optional.ofNullable(text).map(parser));
  }

  /** For a wait that was interrupted. The thread stays so. */
  public static Failure interrupted() {
    Thread.currentThread().interrupt();
    return environment("interrupted");
  }

  /** For an answer that the user typed and that is wrong. */
  public static Failure wrongAnswer(String message) {
    return new Failure(WRONG_ANSWER, message, "");
  }

  /** For what is not the user's input: a full disk, a missing program. */
  public static Failure environment(String message) {
    return new Failure(LIMIT_OR_ENVIRONMENT, message, "");
  }

  /**
   * A failure of the environment that stops only the programs which need one thing.
   *
   * @param name of a tool, a package or a language
   */
  public static Failure lacks(String name, String message) {
    return new Failure(LIMIT_OR_ENVIRONMENT, message, name);
  }

  /** Returns the name of what this machine lacks, if that is the cause. */
  public Optional<String> lacking() {
    return Optional.of(lacking).filter(name -> !name.isEmpty());
  }

  /** Returns bad input with its place in front, and any other failure as it is. */
  public Failure at(String place) {
    return exitCode == BAD_INPUT ? badInput(place + getMessage()) : this;
  }

  public int exitCode() {
    return exitCode;
  }
}
