package org.tilebench.bench.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.Shape;
import org.tilebench.bench.boards.format.Judge;
import org.tilebench.bench.boards.format.JudgeInput;
import org.tilebench.bench.boards.input.Inputs;
import org.tilebench.bench.boards.input.Layout;
import org.tilebench.bench.boards.input.LineFields;
import org.tilebench.bench.boards.input.ReadOptions;
import org.tilebench.bench.boards.input.TextSource;
import org.tilebench.bench.boards.instance.InstanceSource;
import org.tilebench.bench.boards.instance.Letters;
import org.tilebench.bench.boards.suite.GoalText;
import org.tilebench.bench.boards.suite.Suite;
import org.tilebench.bench.boards.suite.SuiteOptions;
import org.tilebench.bench.support.Failure;
import org.tilebench.bench.verify.plan.BoardChoice;
import picocli.CommandLine.Option;

/** The options that choose boards and say how to read them. See also {@link BoardArguments}. */
class BoardOptions implements BoardChoice {
  @Option(
      names = "--suite",
      paramLabel = "NAME[:IDS]",
      description =
          "A built-in suite: quick, eight-all, eight-sample, korf100, korf-felner50 or fifteen80."
              + " Pick from it with korf100:1-10,12. Repeatable.")
  private List<String> suites = new ArrayList<>();

  @Option(
      names = "--goal",
      paramLabel = "GOAL",
      description = "last, first, snail, a board or a file. Default: the file's own, else last.")
  private @Nullable String goal;

  @Option(
      names = "--size",
      paramLabel = "RxC",
      description = "Rows by columns: of a suite, or where the text does not show them.")
  private @Nullable String size;

  @Option(
      names = "--layout",
      paramLabel = "tiles|cells",
      description = "Whether entry i is the tile in cell i, or the cell of tile i.")
  private @Nullable Layout layout;

  @Option(
      names = "--fields",
      paramLabel = "LIST",
      description = "What each line holds, where that is ambiguous: some of id,start,goal,length.")
  private @Nullable String fields;

  @Option(
      names = "--order",
      paramLabel = "ORDER",
      description = "The alphabet that ranks equally short paths. Default: dlru.")
  private @Nullable String order;

  @Option(
      names = "--letters",
      paramLabel = "blank|tile",
      description = "Whether a letter is the way the blank moves (default) or the tile.")
  private Letters letters = Letters.BLANK;

  @Option(names = "--seed", paramLabel = "N", description = "Seeds all sampling. Default: 1.")
  private long seed = Suite.DEFAULT_SEED;

  private @Nullable MoveOrder defaultOrder;

  @Override
  public List<String> inputs() {
    return List.of();
  }

  @Override
  public boolean isGiven() {
    return !suites.isEmpty() || !inputs().isEmpty();
  }

  /** Returns the boards named, or else the fallback: a suite's name, or {@code -} for stdin. */
  InstanceSource source(String fallback) {
    return source(fallback, SuiteOptions.Task.ANY);
  }

  @Override
  public InstanceSource source(String fallback, SuiteOptions.Task task) {
    boolean stdin = !isGiven() && fallback.equals("-");
    List<String> arguments = stdin ? List.of("-") : inputs();
    // Beside a file, --goal and --size say how to read that.
    SuiteOptions made =
        arguments.isEmpty()
            ? suiteOptions(task)
            : new SuiteOptions(order(), seed, Optional.empty(), task);
    List<InstanceSource> sources = new ArrayList<>();
    for (String suite : isGiven() || stdin ? suites : List.of(fallback)) {
      sources.add(Suite.open(suite, made));
    }
    sources.addAll(
        Inputs.arguments(arguments, readOptions(goal != null ? goal : GoalText.of(task))));
    return InstanceSource.concat(sources);
  }

  @Override
  public SuiteOptions suiteOptions(SuiteOptions.Task task) {
    if (layout != null || fields != null) {
      throw Failure.badInput(
          "a suite has its own boards and goals; --layout and --fields need a FILE or BOARD");
    }
    return SuiteOptions.of(readOptions(), seed, task);
  }

  @Override
  public InstanceSource source(Judge judge) {
    if (describesText()) {
      throw Failure.badInput(
          judge.label()
              + " fixes the boards' form and goal; leave out --judge, or else --goal,"
              + " --size, --layout and --fields");
    }
    List<InstanceSource> sources = new ArrayList<>();
    for (String suite : suites) {
      sources.add(Suite.open(suite, order(), seed));
    }
    for (String argument : isGiven() ? inputs() : List.of("-")) {
      sources.add(new JudgeInput(judge, TextSource.argument(argument), order()));
    }
    return InstanceSource.concat(sources);
  }

  @Override
  public boolean describesText() {
    return goal != null || size != null || layout != null || fields != null;
  }

  ReadOptions readOptions() {
    return readOptions(goal);
  }

  private ReadOptions readOptions(@Nullable String goalText) {
    return new ReadOptions(
        goalText,
        size == null ? null : parseSize(size),
        layout,
        fields == null ? null : LineFields.parse(fields),
        order());
  }

  @Override
  public MoveOrder order() {
    if (order == null && defaultOrder != null) {
      return defaultOrder;
    }
    return letters.translate(order == null ? MoveOrder.DLRU : parseOrder(order));
  }

  /** Sets the order, in the blank's letters, that holds unless {@code --order} gives one. */
  void orderByDefault(MoveOrder ofTheTask) {
    defaultOrder = ofTheTask;
  }

  @Override
  public Letters letters() {
    return letters;
  }

  List<String> suites() {
    return suites;
  }

  long seed() {
    return seed;
  }

  static Shape parseSize(String text) {
    return Failure.reading("--size", () -> Shape.parse(text.strip().replace('×', 'x')));
  }

  private static MoveOrder parseOrder(String text) {
    return Failure.reading("--order", () -> MoveOrder.parse(text.toLowerCase(Locale.ROOT)));
  }
}
