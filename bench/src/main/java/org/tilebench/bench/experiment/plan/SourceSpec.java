package org.tilebench.bench.experiment.plan;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.tilebench.bench.boards.input.Inputs;
import org.tilebench.bench.boards.input.ReadOptions;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.boards.instance.InstanceSource;
import org.tilebench.bench.boards.suite.GoalText;
import org.tilebench.bench.boards.suite.Suite;
import org.tilebench.bench.boards.suite.SuiteOptions;
import org.tilebench.bench.runner.terms.Terms;
import org.tilebench.bench.support.Failure;

/** A suite, a file or a board that an experiment names. Nothing is read until it is planned. */
public final class SourceSpec {
  private final String name;
  private final String identity;
  private final Function<RunSettings, InstanceSource> opener;
  private final String origin;

  private SourceSpec(
      String name, String identity, Function<RunSettings, InstanceSource> opener, String origin) {
    this.name = name;
    this.identity = identity;
    this.opener = opener;
    this.origin = origin;
  }

  /** Takes {@code NAME} or {@code NAME:IDS}, and the size and goal to make it for, if any. */
  public static SourceSpec suite(String spec, ReadOptions options) {
    String name = Suite.find(spec).map(Suite::label).orElse(spec);
    return new SourceSpec(
        name,
        name + " " + options.goal() + " " + options.size(),
        run ->
            Suite.open(
                spec,
                SuiteOptions.of(options.withOrder(run.order()), run.seed(), run.task())
                    .under(run.costs())),
        "");
  }

  /** Takes the boards that an assignment lists. */
  public static SourceSpec boardsOf(Terms terms) {
    return new SourceSpec(
        "boards",
        "assignment",
        run -> InstanceSource.of(terms.name(), terms.boards(run.order())),
        "");
  }

  /** Takes what the command line takes: a file, a board, or {@code -}. */
  public static SourceSpec argument(String argument, ReadOptions options) {
    if (exists(argument)) {
      return file(Path.of(argument), options);
    }
    return new SourceSpec(
        "boards", "", run -> Inputs.argument(argument, reading(options, run)), "");
  }

  /** Results name a file without its folder, which differs from one machine to the next. */
  static SourceSpec file(Path file, ReadOptions options) {
    return new SourceSpec(
        String.valueOf(file.getFileName()),
        file.toAbsolutePath().normalize() + " " + options,
        run -> Inputs.file(file, reading(options, run)),
        "");
  }

  /** A judge's goal takes the place of the usual one, which a file may still override. */
  private static ReadOptions reading(ReadOptions given, RunSettings run) {
    return new ReadOptions(
        given.goal() != null ? given.goal() : GoalText.of(run.task()),
        given.size(),
        given.layout(),
        given.fields(),
        run.order());
  }

  static boolean exists(String path) {
    try {
      return Files.exists(Path.of(path));
    } catch (InvalidPathException e) {
      return false;
    }
  }

  /** Returns this source under another name. */
  SourceSpec named(String other) {
    return new SourceSpec(other, "named " + other, opener, origin);
  }

  /** Returns this source, with the file and line that named it in front of its errors. */
  SourceSpec from(String where) {
    return new SourceSpec(name, identity, opener, where + ": ");
  }

  public String name() {
    return name;
  }

  /** Returns what sources share if they are parts of one suite. */
  String identity() {
    return identity;
  }

  /** Returns every instance. */
  List<Instance> read(RunSettings settings) {
    try {
      return opener.apply(settings).toList();
    } catch (Failure e) {
      throw e.at(origin);
    }
  }
}
