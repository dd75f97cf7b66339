package org.tilebench.bench.verify.check;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilebench.api.Answer;
import org.tilebench.api.Monitor;
import org.tilebench.api.Puzzle;
import org.tilebench.api.internal.verify.Referee;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.runner.contestant.Limits;
import org.tilebench.bench.runner.roster.ContestantCatalog;
import org.tilebench.bench.support.ConsoleMonitor;

/**
 * A trusted solver whose answers, once replayed, stand in beyond the reference's reach.
 * Thread-safe.
 */
public final class TrustedSolver {
  /** One that is never asked. */
  public static final TrustedSolver NONE = new TrustedSolver(false);

  private static final Duration LONGEST_SEARCH = Duration.ofSeconds(10);

  /** A valid path, and whether its search ended by itself. */
  record Opinion(Answer path, boolean cheapest) {}

  private final boolean asks;
  private final Set<Puzzle> askedForAny = new HashSet<>();
  private final Set<Puzzle> askedForFirst = new HashSet<>();
  private final Map<Puzzle, Opinion> opinions = new ConcurrentHashMap<>();

  private TrustedSolver(boolean asks) {
    this.asks = asks;
  }

  /** Returns tilebench's own second opinion, for checks under one cost model. */
  public static TrustedSolver builtIn() {
    return new TrustedSolver(true);
  }

  /**
   * Returns the best paths that are quick to find for these cases.
   *
   * @param first whether to go on, where a cheapest path was found, for the first of them
   */
  synchronized Map<Puzzle, Opinion> solve(
      List<Instance> cases, boolean first, CheckSettings settings) {
    ask("auto:ties=any", cases.stream().filter(one -> askedForAny.add(one.puzzle())), settings);
    if (first) {
      ask(
          "auto",
          cases.stream().filter(one -> isProved(one.puzzle()) && askedForFirst.add(one.puzzle())),
          settings);
    }
    return cases.stream()
        .map(Instance::puzzle)
        .distinct()
        .filter(opinions::containsKey)
        .collect(Collectors.toMap(puzzle -> puzzle, opinions::get));
  }

  private boolean isProved(Puzzle puzzle) {
    Opinion opinion = opinions.get(puzzle);
    return opinion != null && opinion.cheapest;
  }

  private void ask(String spec, Stream<Instance> cases, CheckSettings settings) {
    List<Instance> fresh = cases.toList();
    if (!asks || fresh.isEmpty()) {
      return;
    }
    Limits limits = Limits.NONE.withTime(LONGEST_SEARCH).withCosts(settings.costs());
    Monitor quiet = ConsoleMonitor.barsOnly(settings.monitor());
    CheckSettings own =
        CheckSettings.plain(
            limits, settings.jobs(), OptionalLong.empty(), settings.budget(), quiet);
    CaseRunner.Observer keeper =
        (index, instance, attempt, history) -> {
          Answer answer = attempt.answer();
          if (answer != null && Referee.isValidPath(instance.puzzle(), answer)) {
            opinions.put(instance.puzzle(), new Opinion(answer, attempt.reason() == null));
          }
        };
    new CaseRunner(
            ContestantCatalog.builtIn().solver(spec), RelabelledCases.asWritten(fresh), own, keeper)
        .run();
  }
}
