package org.tilebench.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.tilebench.api.internal.Catalog;

/** What a solver tells its context, as the runner's outcome shows it. */
class SearchContextTest {
  private static final Puzzle PUZZLE = new Puzzle(Board.parse("0123"), Board.parse("1023"));

  @Test
  void theNodeLimitIsExact() {
    Runner runner = running(context -> afterExpanding(100, context));
    assertThat(runner.nodeLimit(100).solve(PUZZLE).reason()).isEmpty();
    Outcome over = runner.nodeLimit(99).solve(PUZZLE);
    assertThat(over.status()).isEqualTo(Status.TIMEOUT);
    assertThat(over.reason()).contains(Reason.NODE_LIMIT);
  }

  @Test
  void preparationIsNoWayRoundTheNodeLimit() {
    Runner runner = running(context -> context.preparing(() -> afterExpanding(100, context)));
    assertThat(runner.nodeLimit(99).solve(PUZZLE).reason()).contains(Reason.NODE_LIMIT);
  }

  @Test
  void atALimitTheBestPathIsTheAnswer() {
    List<Improvement> streamed = new ArrayList<>();
    Runner runner =
        running(
            context -> {
              context.improved("rlrlr");
              context.count(5, 7);
              context.lowerBound(1);
              context.improved("rlr");
              context.improved("dur");
              return afterExpanding(100, context);
            });
    runner.monitor(
        new Monitor() {
          @Override
          public void improved(Improvement improvement) {
            streamed.add(improvement);
          }
        });
    Outcome outcome = runner.nodeLimit(10).solve(PUZZLE);
    assertThat(outcome.status()).isEqualTo(Status.SOLVED);
    assertThat(outcome).hasToString("rlr");
    assertThat(outcome.reason()).contains(Reason.NODE_LIMIT);
    assertThat(outcome.lowerBound()).isEqualTo(1);
    assertThat(outcome.improvements()).isEqualTo(streamed);
    assertThat(streamed).extracting(Improvement::expanded).containsExactly(0L, 5L);
    assertThat(runner.nodeLimit(1000).solve(PUZZLE).improvements())
        .extracting(Improvement::cost)
        .containsExactly(5L, 3L, 1L);
  }

  @Test
  void underCostsTheCheaperPathIsTheBetter() {
    Runner runner =
        running(
            context -> {
              context.improved("dur");
              context.improved("rlr");
              throw new SearchAbortedException(Reason.GAVE_UP, "enough");
            });
    assertThat(runner.costs(CostModel.parse("heavy")).solve(PUZZLE)).hasToString("rlr");
    assertThat(runner.costs(CostModel.parse("reverse")).solve(PUZZLE)).hasToString("dur");
  }

  @Test
  void aCrashIsNotHiddenByAnEarlierPath() {
    Runner runner =
        running(
            context -> {
              context.improved("r");
              throw new IllegalStateException();
            });
    assertThat(runner.solve(PUZZLE).status()).isEqualTo(Status.ERROR);
  }

  @Test
  void stoppingKeepsTheBestPathAndEndsLaterSearches() {
    Runner[] runner = new Runner[1];
    runner[0] =
        running(
            context -> {
              context.improved("rlr");
              runner[0].stop();
              return afterExpanding(1, context);
            });
    assertThat(runner[0].solve(PUZZLE)).hasToString("rlr");
    assertThat(runner[0].solve(PUZZLE).reason()).contains(Reason.INTERRUPTED);
  }

  @Test
  void aSolversDefaultTimeLimitHoldsUnlessOneIsSet() {
    long[] left = new long[1];
    Runner runner =
        running(
            context -> {
              left[0] = context.nanosLeft();
              return Answer.path("r");
            });
    runner.solve(PUZZLE);
    assertThat(Duration.ofNanos(left[0]).toHours()).isBetween(0L, 1L);
    runner.timeLimit(Duration.ofDays(2)).solve(PUZZLE);
    assertThat(Duration.ofNanos(left[0]).toHours()).isGreaterThan(24);
  }

  @Test
  void countersNotesAndExpansionsReachTheOutcome() {
    Runner runner =
        running(
            context -> {
              context.counter("reexpanded", 2);
              context.counter("reexpanded", 3);
              context.note("hello");
              context.expansions(7, 1, 10);
              context.expansions(7, 2, 20);
              return Answer.path("r");
            });
    Outcome plain = runner.solve(PUZZLE);
    assertThat(plain.counters()).isEqualTo(Map.of("reexpanded", 5L));
    assertThat(plain.notes()).containsExactly("hello");
    assertThat(plain.expansionsByF()).isEmpty();
    Outcome recorded = runner.recordExpansions(true).solve(PUZZLE);
    assertThat(recorded.expansionsByF()).isEqualTo(Map.of(7L, 30L));
    assertThat(recorded.expansionsByG()).isEqualTo(Map.of(1L, 10L, 2L, 20L));
  }

  @Test
  void aBudgetEndsTheInnerSearchAloneAndFreesItsMemory() {
    Solver endless =
        new Scripted(
            context -> {
              context.reserve(1000);
              while (true) {
                context.count(1, 2);
              }
            });
    Runner runner =
        running(
            context -> {
              assertThat(context.solveWithin(endless, PUZZLE, (nodes, made) -> nodes < 50))
                  .isEmpty();
              assertThat(context.bytesLeft()).isEqualTo(1500);
              return Answer.path("r");
            });
    Outcome outcome = runner.memoryLimit(1500).solve(PUZZLE);
    assertThat(outcome).hasToString("r");
    assertThat(outcome.expanded()).isEqualTo(50);
    assertThat(runner.nodeLimit(20).solve(PUZZLE).reason()).contains(Reason.NODE_LIMIT);
  }

  @Test
  void aSolverPromisesNoMoreThanItsHeuristicAllows() {
    Catalog catalog = Catalog.installed();
    catalog.addSolver(() -> new Scripted(context -> Answer.path("r")));
    catalog.addHeuristic(Guess::new);
    assertThat(catalog.solver("scripted").guarantee()).isEqualTo(Guarantee.SHORTEST);
    Solver guessing = catalog.solver("scripted:heuristic=guess");
    assertThat(guessing.guarantee()).isEqualTo(Guarantee.VALID);
    assertThat(Runner.of(guessing).solve(PUZZLE)).hasToString("r");
    assertThat(Runner.of(guessing).costs(CostModel.parse("heavy")).solve(PUZZLE).reason())
        .contains(Reason.UNSUPPORTED);
  }

  @Test
  void aSearchUnderWayCanBeReadWithoutEndingIt() {
    List<Outcome> seen = new ArrayList<>();
    Runner[] runner = new Runner[1];
    runner[0] =
        running(
            context -> {
              context.lowerBound(1);
              context.counter("restarts", 2);
              runner[0].soFar().ifPresent(seen::add);
              context.counter("restarts", 3);
              return Answer.path("r");
            });
    assertThat(runner[0].solve(PUZZLE).counters()).isEqualTo(Map.of("restarts", 5L));
    assertThat(seen.get(0).counters()).isEqualTo(Map.of("restarts", 2L));
    assertThat(seen.get(0).lowerBound()).isEqualTo(1);
    assertThat(runner[0].soFar()).isEmpty();
  }

  @Test
  void aListOfAnotherLengthIsUnsupported() {
    Runner runner = running(context -> Answer.path("r")).costs(CostModel.parse("1,2"));
    assertThat(runner.solve(PUZZLE).toString()).startsWith("unsupported: the list has 2 costs");
  }

  private static Answer afterExpanding(int nodes, SearchContext context) {
    context.count(nodes, nodes);
    return Answer.path("r");
  }

  private static Runner running(Function<SearchContext, Answer> script) {
    return Runner.of(new Scripted(script));
  }

  private record Scripted(Function<SearchContext, Answer> script) implements Solver {
    @Override
    public String name() {
      return "scripted";
    }

    @Override
    public List<Option> options() {
      return List.of(Option.HEURISTIC);
    }

    @Override
    public Guarantee guarantee() {
      return Guarantee.SHORTEST;
    }

    @Override
    public boolean supportsCosts() {
      return true;
    }

    @Override
    public Optional<Duration> defaultTimeLimit() {
      return Optional.of(Duration.ofHours(1));
    }

    @Override
    public Answer solve(Puzzle puzzle, SearchContext context) {
      return script.apply(context);
    }
  }

  private static final class Guess implements Heuristic {
    @Override
    public String name() {
      return "guess";
    }

    @Override
    public boolean isConsistent() {
      return false;
    }

    @Override
    public boolean isAdmissible() {
      return false;
    }

    @Override
    public Estimator aimAt(Board target, SearchContext context) {
      return Estimator.recomputing(tiles -> 99);
    }
  }
}
