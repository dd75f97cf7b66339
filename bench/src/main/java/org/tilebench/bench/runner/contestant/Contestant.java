package org.tilebench.bench.runner.contestant;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.tilebench.api.CostModel;
import org.tilebench.api.Guarantee;
import org.tilebench.api.Monitor;
import org.tilebench.api.Puzzle;
import org.tilebench.bench.boards.instance.Instance;

/** A configured solver or an external program, ready to be started. Thread-safe. */
public interface Contestant {
  /** Returns the name that verdicts and reports show, such as {@code astar:ties=any}. */
  String name();

  Guarantee guarantee();

  /** Returns the same contestant, held to another guarantee than it declares. */
  default Contestant withGuarantee(Guarantee promised) {
    // A proxy forwards every method, so none that is added later can be forgotten.
    InvocationHandler forwarder =
        (proxy, method, arguments) -> {
          try {
            return switch (method.getName()) {
              case "guarantee" -> promised;
              case "equals" -> proxy == arguments[0];
              default -> method.invoke(this, arguments);
            };
          } catch (InvocationTargetException e) {
            throw e.getCause();
          }
        };
    Class<?>[] types = {Contestant.class};
    return (Contestant) Proxy.newProxyInstance(Contestant.class.getClassLoader(), types, forwarder);
  }

  /** Returns the value of each of its options, defaults included, in the order declared. */
  default Map<String, String> options() {
    return Map.of();
  }

  /**
   * Returns whether it takes costs other than unit. If not, its attempts under them are
   * unsupported.
   */
  default boolean supportsCosts() {
    return false;
  }

  /** Returns the time limit that it wants where the user gives none. */
  default Optional<Duration> defaultTimeLimit() {
    return Optional.empty();
  }

  /** Returns the most moves that its judge takes in an answer. */
  default OptionalInt maxMoves() {
    return OptionalInt.empty();
  }

  /** Returns whether the puzzle may be sent: its shape, and whatever a judge's format demands. */
  boolean accepts(Puzzle puzzle);

  /** Returns whether it may be checked on an instance, whose depth a judge may limit too. */
  default boolean accepts(Instance instance) {
    return accepts(instance.puzzle());
  }

  /** Says why it is not sent a puzzle that it does not accept. */
  default String refusal(Puzzle puzzle) {
    return name() + " does not take this " + puzzle.shape() + " board";
  }

  /** Returns the options that check it on this one goal. */
  default String optionsForGoal(String quotedGoal) {
    return "--goal " + quotedGoal;
  }

  /** Returns an accepted puzzle as it is seen: a judge with a fixed goal gets renamed tiles. */
  default Puzzle asSent(Puzzle puzzle) {
    return puzzle;
  }

  default Batching batching() {
    return Batching.CONTINUOUS;
  }

  /** Returns the text that it would be given for these puzzles, if it reads text. */
  default Optional<String> inputText(List<Puzzle> puzzles, CostModel costs) {
    return Optional.empty();
  }

  /** Returns a shell command that runs it without tilebench, on that text as stdin. */
  default Optional<String> directCommand() {
    return Optional.empty();
  }

  /** Returns whether it prints the same, times aside, for each of some puzzles. */
  default boolean printsTheSameFor(List<Puzzle> puzzles, Limits limits) {
    return false;
  }

  /** Returns the file that is started, where its folder offered several. */
  default Optional<String> startedFile() {
    return Optional.empty();
  }

  /** Returns whether {@link #open} runs it in this JVM, as tilebench's own code. */
  default boolean isBuiltIn() {
    return false;
  }

  /** Returns false if its constructor or configuration failed, so that every attempt will. */
  default boolean isSetUp() {
    return true;
  }

  /** Returns the command-line arguments that name this contestant. */
  List<String> arguments();

  /** Returns a hash of the code that answers, which changes when that code does. */
  String codeHash();

  /** Frees what was built for it. It cannot be started afterwards. */
  default void close() {}

  /** Starts it. Code that is not tilebench's own runs in another process. */
  Session open(Limits limits, Monitor monitor);

  /** Starts it in a process of its own, built in or not, with the limits enforced from outside. */
  default MeasuringSession openMeasuring(Limits limits, Monitor monitor) {
    return openMeasuring(limits, monitor, Map.of());
  }

  /** The same, with more environment variables for the process. */
  MeasuringSession openMeasuring(Limits limits, Monitor monitor, Map<String, String> environment);
}
