package org.tilebench.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tilebench.api.internal.broken.SoundSolver;

class RunnerTest {
  private static final Puzzle PUZZLE =
      new Puzzle(Board.parse("12X453786"), Board.parse("12345678X"));
  private static final Answer PATH = Answer.path("dd");
  private static final long PAUSE_NANOS = 5_000_000;

  @Test
  void reportsTheAnswer() {
    Runner runner = Runner.of(new SoundSolver());
    assertThat(runner.solve(PUZZLE)).hasToString("dd").returns(Status.SOLVED, Outcome::status);
    assertThat(runner.solve(new Puzzle(Board.parse("21345678X"), PUZZLE.goal())))
        .hasToString("unsolvable")
        .returns(Status.UNSOLVABLE, Outcome::status);
  }

  @Test
  void countersAddUpAcrossThreadsAndStartAgainForEachPuzzle() {
    Runner runner =
        running(
            context -> {
              IntStream.range(0, 10_000).parallel().forEach(i -> context.count(1, 3));
              return PATH;
            });
    runner.solve(PUZZLE);
    assertThat(runner.solve(PUZZLE))
        .returns(10_000L, Outcome::expanded)
        .returns(30_000L, Outcome::generated);
  }

  @Test
  void timeLimitStopsASearchAndKeepsItsCounts() {
    Runner endless =
        running(
            context -> {
              while (true) {
                context.count(1, 2);
              }
            });
    Outcome outcome = endless.timeLimit(Duration.ofMillis(5)).solve(PUZZLE);
    assertThat(outcome.status()).isEqualTo(Status.TIMEOUT);
    assertThat(outcome.answer()).isEmpty();
    assertThat(outcome.generated()).isPositive().isEqualTo(2 * outcome.expanded());
  }

  @Test
  void lateAnswerIsATimeout() {
    Runner late = running(context -> pause()).timeLimit(Duration.ofNanos(PAUSE_NANOS / 2));
    assertThat(late.solve(PUZZLE).status()).isEqualTo(Status.TIMEOUT);
  }

  @Test
  void preparationIsBookedApartFromTheSearch() {
    Solver solver =
        new SoundSolver() {
          @Override
          public void prepare(Board goal, MoveOrder order, SearchContext context) {
            pause();
          }

          @Override
          public Answer solve(Puzzle puzzle, SearchContext context) {
            context.preparing(RunnerTest::pause);
            return pause();
          }
        };
    long start = System.nanoTime();
    Outcome outcome = Runner.of(solver).solve(PUZZLE);
    long whole = System.nanoTime() - start;
    assertThat(outcome.prepareNanos()).isGreaterThanOrEqualTo(2 * PAUSE_NANOS);
    assertThat(outcome.searchNanos()).isBetween(PAUSE_NANOS, whole - outcome.prepareNanos());
  }

  @Test
  void memoryLimitHoldsForWhatIsReservedAtOneTime() {
    assertThat(reserving(60, 40)).isEqualTo(Status.SOLVED);
    assertThat(reserving(60, 41)).isEqualTo(Status.MEMOUT);
    assertThat(reserving(60, -60, 100)).isEqualTo(Status.SOLVED);
    assertThat(reserving(1, Long.MAX_VALUE)).isEqualTo(Status.MEMOUT);
  }

  @Test
  void whateverASolverThrowsBecomesAnOutcome() {
    assertThat(running(context -> null).solve(PUZZLE)).hasToString("error: solve returned null");
    assertThat(throwing(new OutOfMemoryError()).status()).isEqualTo(Status.MEMOUT);
    assertThat(throwing(new StackOverflowError()).status()).isEqualTo(Status.ERROR);
    assertThat(throwing(new NoClassDefFoundError("Gone")).message()).contains("Gone");
    assertThat(running(context -> Answer.path("d".substring(2))).solve(PUZZLE).toString())
        .startsWith("error: java.lang.StringIndexOutOfBoundsException");
  }

  @Test
  void unsupportedBoardNeverReachesTheSolver() {
    Solver picky =
        new SoundSolver() {
          @Override
          public boolean supports(Shape shape) {
            return false;
          }
        };
    assertThat(Runner.of(picky).solve(PUZZLE))
        .hasToString("unsupported: sound does not take 3x3 boards");
  }

  @Test
  void monitorHearsTheSolverAndPuzzlesLeftCountsDownToOne() {
    List<String> notes = new ArrayList<>();
    Monitor monitor =
        new Monitor() {
          @Override
          public void note(String message) {
            notes.add(message);
          }
        };
    Runner runner =
        running(
            context -> {
              context.note(context.puzzlesLeft() + " left");
              return PATH;
            });
    runner.monitor(monitor).expect(2);
    IntStream.range(0, 3).forEach(i -> runner.solve(PUZZLE));
    assertThat(notes).containsExactly("2 left", "1 left", "1 left");
  }

  private static Status reserving(long... amounts) {
    Runner runner =
        running(
            context -> {
              for (long bytes : amounts) {
                context.reserve(bytes);
              }
              return PATH;
            });
    return runner.memoryLimit(100).solve(PUZZLE).status();
  }

  private static Outcome throwing(Error error) {
    return running(
            context -> {
              throw error;
            })
        .solve(PUZZLE);
  }

  private static Answer pause() {
    long start = System.nanoTime();
    while (System.nanoTime() - start < PAUSE_NANOS) {
      Thread.onSpinWait();
    }
    return PATH;
  }

  private static Runner running(Function<SearchContext, Answer> search) {
    return Runner.of(
        new SoundSolver() {
          @Override
          public Answer solve(Puzzle puzzle, SearchContext context) {
            return search.apply(context);
          }
        });
  }
}
