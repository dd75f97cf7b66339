package org.tilebench.bench.verify.plan;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tilebench.api.Guarantee;
import org.tilebench.api.Monitor;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.Shape;
import org.tilebench.api.internal.verify.Rules;
import org.tilebench.bench.boards.format.Judge;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.boards.instance.InstanceSource;
import org.tilebench.bench.boards.instance.Letters;
import org.tilebench.bench.boards.suite.ShallowSample;
import org.tilebench.bench.boards.suite.Suite;
import org.tilebench.bench.boards.suite.SuiteOptions;
import org.tilebench.bench.runner.contestant.Limits;
import org.tilebench.bench.runner.contestant.Quantities;
import org.tilebench.bench.runner.terms.Terms;
import org.tilebench.bench.support.Failure;
import org.tilebench.bench.verify.check.CheckSettings;

/**
 * What the user asked of {@code check} or {@code grade}, and the boards and settings that follow.
 *
 * @param terms what {@code --judge} asks for
 * @param judge its name, unless that is the JSON-lines protocol, which is no judge
 * @param limits as given, without defaults
 * @param withPrograms whether the judge is named for some programs alone, so that the solvers
 *     beside them keep their own guarantees
 */
public record CheckSetup(
    BoardChoice choice,
    Optional<Terms> terms,
    Optional<String> judge,
    Optional<Guarantee> guarantee,
    Limits limits,
    int jobs,
    boolean keepGoing,
    boolean withPrograms) {
  private static final long MB = 1 << 20;
  private static final long SMALL_BOARD_MEMORY = 1024 * MB;
  private static final Duration LARGE_BOARD_TIME = Duration.ofSeconds(60);

  /** Returns all cores that the memory limit leaves room for. */
  public static int usualJobs(Limits limits) {
    long room = Runtime.getRuntime().maxMemory() / limits.memoryBytes().orElse(SMALL_BOARD_MEMORY);
    return (int) Math.max(1, Math.min(room, Runtime.getRuntime().availableProcessors()));
  }

  private SuiteOptions.Task task() {
    return terms.isPresent() ? terms.get() : SuiteOptions.Task.ANY;
  }

  /** Returns whether no option says what size the boards have. */
  boolean leavesSizeOpen() {
    return !choice.isGiven()
        && !choice.describesText()
        && terms.map(Terms::shapes).orElse(List.of()).isEmpty();
  }

  /** Returns the boards named, or else the task's own cases, or else the quick suite. */
  public CheckBoards boards() {
    return boards(task().usualShape());
  }

  /** The same, with the size to take if that is left open. */
  CheckBoards boards(Shape usual) {
    if (choice.isGiven()) {
      Optional<Judge> format = terms.flatMap(Terms::judge);
      return CheckBoards.given(choice, task(), format, withPrograms && terms.isEmpty());
    }
    SuiteOptions made = choice.suiteOptions(task()).under(limits.costs());
    SuiteOptions sized =
        leavesSizeOpen() && !usual.equals(task().usualShape()) ? made.withSize(usual) : made;
    List<InstanceSource> own = new ArrayList<>();
    terms.ifPresent(
        course -> {
          course.suites().forEach(suite -> own.add(Suite.open(suite, sized)));
          List<Instance> listed = course.boards(choice.order());
          if (!listed.isEmpty()) {
            own.add(InstanceSource.of(course.name(), listed));
          }
        });
    CheckBoards main =
        own.isEmpty()
            ? CheckBoards.usual(sized)
            : CheckBoards.of(
                InstanceSource.concat(own), sized, own.size() == terms.get().suites().size());
    return main.withOtherSizes(otherSizes(sized));
  }

  /** A goal, a size or a list of costs among the options is meant for one size. */
  private List<Instance> otherSizes(SuiteOptions made) {
    if (choice.describesText() || !limits.costs().isUnit()) {
      return List.of();
    }
    return terms.map(Terms::shapesWithoutCases).orElse(List.of()).stream()
        .flatMap(shape -> ShallowSample.of(made.withSize(shape)).stream())
        .toList();
  }

  /**
   * Returns how a check on these boards is run.
   *
   * @param trusted whether only built-in solvers run
   * @param smallBoardTime the default limit where no search should take long
   */
  public CheckSettings settings(
      CheckBoards on,
      boolean trusted,
      Duration smallBoardTime,
      int lanes,
      Optional<Duration> budget,
      Monitor monitor) {
    requireCostsFit(on.instances());
    Optional<Duration> time = limits.time().or(() -> terms.flatMap(one -> one.cases().timeLimit()));
    Limits filled =
        on.large() ? largeBoardLimits(trusted) : limits.orElse(smallBoardTime, SMALL_BOARD_MEMORY);
    Optional<Terms> binding = judgeTerms().filter(any -> !withPrograms);
    return new CheckSettings(
        time.map(filled::withTime).orElse(filled),
        lanes,
        on.seed(),
        guarantee.or(() -> binding.map(one -> one.problem().guarantee())),
        keepGoing,
        budget,
        monitor,
        on.fromSuite(),
        binding.map(CheckSetup::maxMoves).orElse(Integer.MAX_VALUE),
        time.isEmpty());
  }

  private void requireCostsFit(List<Instance> instances) {
    if (!limits.costs().isUnit()) {
      instances.stream()
          .map(one -> one.puzzle().shape())
          .distinct()
          .forEach(shape -> Failure.reading("--costs", () -> limits.costs().on(shape)));
    }
  }

  /** Each job gets its share of the memory. Built-in solvers may take as long as they need. */
  private Limits largeBoardLimits(boolean trusted) {
    long share = Runtime.getRuntime().maxMemory() / 5 * 4 / jobs / MB * MB;
    Limits filled = limits.withMemory(limits.memoryBytes().orElse(Math.max(MB, share)));
    return trusted ? filled : filled.withTime(LARGE_BOARD_TIME);
  }

  /** Returns what a typed path is held to. */
  Rules rulesForPath() {
    return new Rules(
        guarantee
            .or(() -> judgeTerms().map(one -> one.problem().guarantee()))
            .orElse(Guarantee.FIRST),
        judgeTerms().map(CheckSetup::maxMoves).orElse(Integer.MAX_VALUE),
        true);
  }

  /** Returns the options, in pairs, that a command must repeat to reach the same verdict. */
  public List<String> repeated(CheckSettings settings) {
    return repeated(settings, settings.limits());
  }

  /** The same, naming only some of the limits, for a command that has the others by default. */
  List<String> repeated(CheckSettings settings, Limits used) {
    List<String> words = new ArrayList<>();
    MoveOrder order = choice.letters().translate(choice.order());
    if (!order.equals(MoveOrder.DLRU)) {
      words.addAll(List.of("--order", order.toString()));
    }
    if (choice.letters() == Letters.TILE) {
      words.addAll(List.of("--letters", "tile"));
    }
    if (!used.costs().isUnit()) {
      words.addAll(List.of("--costs", used.costs().toString()));
    }
    settings.guarantee().ifPresent(kind -> words.addAll(List.of("--guarantee", kind.toString())));
    used.time().ifPresent(time -> words.addAll(List.of("--time-limit", Quantities.format(time))));
    used.memoryBytes()
        .ifPresent(bytes -> words.addAll(List.of("--memory-limit", Quantities.formatBytes(bytes))));
    used.preparation()
        .ifPresent(time -> words.addAll(List.of("--prepare-limit", Quantities.format(time))));
    used.nodes().ifPresent(nodes -> words.addAll(List.of("--node-limit", Long.toString(nodes))));
    if (settings.maxMoves() < Integer.MAX_VALUE) {
      judge.ifPresent(name -> words.addAll(List.of("--judge", name)));
    }
    return words;
  }

  private Optional<Terms> judgeTerms() {
    return judge.flatMap(any -> terms);
  }

  private static int maxMoves(Terms terms) {
    return terms.problem().maxMoves().orElse(Integer.MAX_VALUE);
  }
}
