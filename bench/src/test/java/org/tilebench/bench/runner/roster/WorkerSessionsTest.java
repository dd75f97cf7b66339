package org.tilebench.bench.runner.roster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilebench.api.Answer;
import org.tilebench.api.Board;
import org.tilebench.api.CostModel;
import org.tilebench.api.Improvement;
import org.tilebench.api.Monitor;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Reason;
import org.tilebench.api.Status;
import org.tilebench.api.internal.result.Attempt;
import org.tilebench.api.internal.result.Metric;
import org.tilebench.api.internal.result.Trace;
import org.tilebench.bench.runner.contestant.Limits;
import org.tilebench.bench.runner.contestant.MeasuringSession;
import org.tilebench.bench.runner.contestant.Session;
import org.tilebench.bench.support.Failure;
import org.tilebench.bench.testing.Tilebench;

/** What a plug-in or the machine does to a worker's clock. The plug-ins are in Habits.java.txt. */
class WorkerSessionsTest {
  private static final Puzzle PUZZLE = puzzle("1X2453786", "12345678X");
  private static final Puzzle RENAMED = puzzle("2X1453786", "21345678X");
  private static final Puzzle OTHER = puzzle("X12453786", "12345678X");

  @TempDir static Path folder;
  private static ContestantCatalog roster;

  private final List<String> notes = new CopyOnWriteArrayList<>();
  private final Monitor monitor =
      new Monitor() {
        @Override
        public void note(String message) {
          notes.add(message);
        }
      };

  @BeforeAll
  static void compile() throws IOException {
    Path source = folder.resolve("Habits.java");
    try (InputStream in = WorkerSessionsTest.class.getResourceAsStream("Habits.java.txt")) {
      Files.copy(in, source);
    }
    roster = ContestantCatalog.of(List.of(source), List.of(), Limits.NONE);
  }

  @ParameterizedTest
  @CsvSource({
    "InField,false",
    "InStatic,true",
    "InArray,true",
    "InThreadLocal,true",
    "BehindALock,true"
  })
  void aTimedSearchIsAFirstSightWhereverTheCacheIs(String solver, boolean reloaded) {
    try (MeasuringSession session = roster.solver(solver).openMeasuring(Limits.NONE, monitor)) {
      session.warmUp(List.of(PUZZLE, OTHER), Duration.ofMillis(20));
      List<Attempt> attempts = new ArrayList<>();
      List<Puzzle> puzzles =
          List.of(PUZZLE, OTHER, RENAMED, PUZZLE, puzzle("12X453786", "12345678X"));
      while (attempts.size() < puzzles.size()) {
        session.measure(puzzles.subList(attempts.size(), puzzles.size()), attempts::add);
      }
      assertThat(attempts)
          .extracting(one -> one.get(Metric.EXPANDED))
          .containsExactly(1.0, 1.0, 1.0, 1.0, 1.0);
      assertThat(attempts)
          .allMatch(one -> one.get(Metric.BATCH) == 1 && one.get(Metric.PEAK_BYTES) > 0);
      assertThat(session.remembers(List.of(OTHER), 4)).isTrue();
      assertThat(notes.toString().contains("timed without warm-up")).isEqualTo(reloaded);
    }
  }

  @Test
  void scratchSpaceAndConstantsAreNoMemory() {
    try (MeasuringSession session = roster.solver("Tidy").openMeasuring(Limits.NONE, monitor)) {
      session.warmUp(List.of(PUZZLE, OTHER), Duration.ofMillis(20));
      assertThat(notes).isEmpty();
      assertThat(session.remembers(List.of(OTHER), 4)).isFalse();
    }
  }

  @ParameterizedTest
  @CsvSource({"Xdp, xdp", "OutOfLine, astar:heuristic=out-of-line"})
  @Tag("slow")
  void theKitsSpareMemoryIsNoMemory(String example, String spec) {
    Path source = Tilebench.ROOT.resolve("docs/examples/" + example + ".java");
    ContestantCatalog kit = ContestantCatalog.of(List.of(source), List.of(), Limits.NONE);
    try (MeasuringSession session = kit.solver(spec).openMeasuring(Limits.NONE, monitor)) {
      assertThat(session.remembers(List.of(puzzle("8672543X1", "12345678X"), OTHER), 31)).isFalse();
    }
  }

  @Test
  void aCrashInTheMiddleOfATurnIsChargedToItsBoard() {
    try (MeasuringSession session =
        roster.solver("ExitsAtCorner").openMeasuring(Limits.NONE, monitor)) {
      List<Attempt> attempts = new ArrayList<>();
      session.measure(List.of(PUZZLE, OTHER, PUZZLE), attempts::add);
      assertThat(attempts).extracting(Attempt::status).containsExactly(Status.SOLVED, Status.ERROR);
    }
  }

  @Test
  void aTableBuiltInAStaticOrInstanceFieldIsPreparation() {
    try (MeasuringSession session =
        roster.solver("BuildsEarly").openMeasuring(Limits.NONE, monitor)) {
      assertThat(session.warmUp(List.of(PUZZLE), Duration.ZERO)).isGreaterThanOrEqualTo(80_000_000);
    }
  }

  @Test
  void preparingDuringASearchIsInItsAttempt() {
    List<Attempt> attempts = solve("PreparesInSearch", Limits.NONE, PUZZLE, OTHER);
    assertThat(attempts)
        .hasSize(2)
        .allMatch(one -> one.metrics().nanos(Metric.PREPARE_SECONDS) >= 20_000_000);
  }

  @Test
  @Tag("slow")
  void reportsOfProgressDoNotLetASearchPrepareForEver() {
    Limits limits = Limits.NONE.withPreparation(Duration.ofSeconds(1));
    Attempt attempt = solve("PreparesForEver", limits, PUZZLE).get(0);
    assertThat(attempt.status()).isEqualTo(Status.TIMEOUT);
    assertThat(attempt.message()).contains("its preparation made no progress");
  }

  @Test
  @Tag("slow")
  void aSuspendedSearchIsRepeated() {
    Path mark = folder.resolve("stopped");
    Limits limits = Limits.NONE.withTime(Duration.ofSeconds(1));
    assertThat(solve("Stopped:file=" + mark, limits, PUZZLE, OTHER))
        .extracting(Attempt::status)
        .containsExactly(Status.SOLVED, Status.SOLVED);
    assertThat(mark).exists();
  }

  @Test
  void aWorkerKilledFromOutsideIsNoVerdict() {
    assertThatThrownBy(() -> solve("Killed", Limits.NONE, PUZZLE))
        .isInstanceOfSatisfying(Failure.class, e -> assertThat(e.exitCode()).isEqualTo(3))
        .hasMessageContaining("killed from outside");
  }

  @Test
  void allThatASearchTellsLeavesItsWorkerInTheUsersCosts() {
    Limits limits =
        Limits.NONE
            .withTime(Duration.ofMinutes(1))
            .withNodes(100)
            .withCosts(CostModel.parse("0.5,1,1.5,2,2.5,3,3.5,4"))
            .recordingExpansions(true);
    Attempt attempt = solve("Anytime", limits, PUZZLE).get(0);
    assertThat(attempt.answer()).isEqualTo(Answer.path("rdd"));
    assertThat(attempt.reason()).isEqualTo(Reason.NODE_LIMIT);
    Trace trace = attempt.trace();
    assertThat(trace.lowerBound()).isEqualTo(1.5);
    assertThat(trace.improvements())
        .extracting(Trace.Improvement::moves)
        .containsExactly("rlrdd", "rdd");
    assertThat(trace.counters()).isEqualTo(Map.of("restarts", 2L));
    assertThat(trace.notes()).containsExactly("widened");
    assertThat(trace.expansionsByF()).containsExactly(new Trace.Bin(1.5, 5));
    assertThat(trace.expansionsByG()).containsExactly(new Trace.Bin(0.5, 5));
  }

  @Test
  @Tag("slow")
  void theBestPathSurvivesAWorkerKilledAtTheSolversOwnLimit() {
    Attempt attempt = solve("Anytime:end=hang", Limits.NONE, PUZZLE).get(0);
    assertThat(attempt.answer()).isEqualTo(Answer.path("rdd"));
    assertThat(attempt.reason()).isEqualTo(Reason.TIME_LIMIT);
    assertThat(attempt.trace().lowerBound()).as("reported after its last path").isEqualTo(2);
    assertThat(attempt.trace().counters()).isEqualTo(Map.of("restarts", 2L));
    assertThat(attempt.trace().notes()).containsExactly("widened");
    assertThat(attempt.trace().improvements()).hasSize(2).allMatch(one -> one.expanded() == 5);
    assertThat(attempt.metrics().nanos(Metric.SEARCH_SECONDS)).isGreaterThan(1_000_000_000);
  }

  @Test
  void aStopKeepsTheBestPathAndEndsLaterSearches() {
    AtomicReference<Session> running = new AtomicReference<>();
    Monitor impatient =
        new Monitor() {
          @Override
          public void improved(Improvement better) {
            if (better.path().equals("rdd")) {
              running.get().stop();
            }
          }
        };
    List<Attempt> attempts = new ArrayList<>();
    Limits limits = Limits.NONE.withTime(Duration.ofMinutes(1));
    try (Session session = roster.solver("Anytime:end=hang").open(limits, impatient)) {
      running.set(session);
      session.solve(List.of(PUZZLE, OTHER), attempts::add);
    }
    assertThat(attempts).extracting(Attempt::answer).containsExactly(Answer.path("rdd"), null);
    assertThat(attempts).extracting(Attempt::reason).containsOnly(Reason.INTERRUPTED);
  }

  @Test
  void aPathDoesNotExcuseACrash() {
    Limits limits = Limits.NONE.withTime(Duration.ofMinutes(1));
    Attempt attempt = solve("Anytime:end=exit", limits, PUZZLE).get(0);
    assertThat(attempt.status()).isEqualTo(Status.ERROR);
    assertThat(attempt.trace().improvements()).hasSize(2);
  }

  @Test
  void aSolverThatKnowsNoCostsIsUnsupportedUnderThem() {
    Limits heavy = Limits.NONE.withCosts(CostModel.parse("heavy"));
    assertThat(roster.solver("InField").supportsCosts()).isFalse();
    assertThat(solve("InField", heavy, PUZZLE).get(0).status()).isEqualTo(Status.UNSUPPORTED);
  }

  @Test
  void optionsComeWithTheirDefaults() {
    assertThat(roster.solver("Stopped").options()).containsEntry("file", "").hasSize(1);
    assertThat(roster.solver("wastar:weight=3").options())
        .containsEntry("weight", "3")
        .containsEntry("heuristic", "manhattan");
  }

  private List<Attempt> solve(String spec, Limits limits, Puzzle... puzzles) {
    List<Attempt> attempts = new ArrayList<>();
    try (Session session = roster.solver(spec).open(limits, monitor)) {
      session.solve(List.of(puzzles), attempts::add);
    }
    return attempts;
  }

  private static Puzzle puzzle(String start, String goal) {
    return new Puzzle(Board.parse(start), Board.parse(goal));
  }
}
