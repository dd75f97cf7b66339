package org.tilebench.bench.runner.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilebench.api.Board;
import org.tilebench.api.CostModel;
import org.tilebench.api.Monitor;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Status;
import org.tilebench.api.internal.result.Attempt;
import org.tilebench.api.internal.result.Metric;
import org.tilebench.api.internal.verify.Referee;
import org.tilebench.api.internal.verify.Verdict;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.boards.instance.Letters;
import org.tilebench.bench.boards.suite.Suite;
import org.tilebench.bench.runner.contestant.Contestant;
import org.tilebench.bench.runner.contestant.Limits;
import org.tilebench.bench.runner.contestant.MeasuringSession;
import org.tilebench.bench.runner.contestant.Program;
import org.tilebench.bench.runner.contestant.Session;
import org.tilebench.bench.runner.terms.ProgramFixture;
import org.tilebench.bench.runner.terms.Programs;
import org.tilebench.bench.support.Failure;
import org.tilebench.bench.support.Shell;
import org.tilebench.bench.testing.Python;
import org.tilebench.bench.verify.check.CheckSettings;
import org.tilebench.bench.verify.check.Checker;
import org.tilebench.bench.verify.check.Counterexample;
import org.tilebench.bench.verify.check.SolverReport;
import org.tilebench.bench.verify.check.TrustedSolver;

class ProgramTest {
  private static final List<Instance> SHALLOW =
      Suite.open("quick:1-1000", MoveOrder.DLRU, 1).toList();
  private static final Limits GENEROUS = Limits.NONE.orElse(Duration.ofSeconds(30), 1L << 30);
  private static final Limits TIGHT =
      new Limits(
          Optional.of(Duration.ofSeconds(1)),
          OptionalLong.empty(),
          Optional.of(Duration.ofSeconds(1)));

  @TempDir Path folder;
  private final List<String> notes = new ArrayList<>();
  private final Monitor monitor =
      new Monitor() {
        @Override
        public void note(String message) {
          notes.add(message);
        }
      };

  @BeforeAll
  static void requirePython() {
    Python.require();
  }

  @ParameterizedTest
  @ValueSource(strings = {"none", "windows", "chatter"})
  @Tag("slow")
  void passesARightProgram(String fault) {
    SolverReport report = check(program("hdu3567", fault), SHALLOW);
    assertThat(report.passed()).isTrue();
    assertThat(report.cases()).isEqualTo(1000);
  }

  @Test
  void sendsAllButTheFirstCasesToOneProcess() throws IOException {
    List<Puzzle> puzzles = SHALLOW.stream().map(Instance::puzzle).toList();
    assertThat(solve(program("hdu3567", "none"), GENEROUS, puzzles)).hasSize(1000);
    assertThat(starts()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"array", "overflow"})
  @Tag("slow")
  void isFairToAProgramThatSurvivesOnlyTheJudgesCases(String fault) {
    List<Puzzle> puzzles = SHALLOW.stream().map(Instance::puzzle).toList();
    List<Attempt> attempts = solve(program("hdu3567", fault), GENEROUS, puzzles);
    for (int i = 0; i < puzzles.size(); i++) {
      assertThat(Referee.replay(puzzles.get(i), attempts.get(i).answer())).isEmpty();
    }
    assertThat(notes).singleElement().asString().contains("200 cases at a time");
  }

  @Test
  void obeysABatchSize() throws IOException {
    List<Puzzle> puzzles = SHALLOW.stream().limit(50).map(Instance::puzzle).toList();
    assertThat(solve(batched("none", 10), GENEROUS, puzzles))
        .hasSize(50)
        .allMatch(Attempt::isAnswered);
    assertThat(starts()).isEqualTo(5);
    assertThat(check(batched("overflow", 400), SHALLOW).passed()).isFalse();
  }

  @Test
  @Tag("slow")
  void blamesAHangOnItsCase() {
    blamesAFailureOnItsCase("hdu3567", "hang-once", Status.TIMEOUT);
  }

  @ParameterizedTest
  @CsvSource({"hdu3567,crash,ERROR", "hdu1043,cut,ERROR"})
  void blamesAFailureOnItsCase(String judge, String fault, Status status) {
    List<String> paths = List.of("u", "l", "ul", "lu", "uu", "urdl", "ll", "uul");
    Board goal = Board.parse("12345678X");
    Board culprit = goal.play("uldr");
    List<Puzzle> puzzles =
        paths.stream()
            .map(path -> new Puzzle(path.length() == 4 ? culprit : goal.play(path), goal))
            .toList();
    List<Attempt> attempts =
        solve(program(judge, fault), status == Status.TIMEOUT ? TIGHT : GENEROUS, puzzles);
    assertThat(attempts).extracting(Attempt::length).containsExactly(1, 1, 2, 2, 2, -1, 2, 3);
    assertThat(attempts.get(5).status()).isEqualTo(status);
  }

  @Test
  void convictsACrashThatTakesTwoCases() {
    Counterexample found =
        check(program("hdu3567", "second"), SHALLOW.subList(20, 24)).counterexample().orElseThrow();
    assertThat(found.verdict()).isEqualTo(Verdict.CRASH);
    assertThat(found.run()).hasSize(2);
  }

  @Test
  @Tag("slow")
  void keepsOnlyTheEarlierCaseThatCausesALeak() {
    List<Instance> cases = new ArrayList<>(SHALLOW.subList(0, 60));
    cases.addAll(SHALLOW.subList(900, 901));
    cases.add(20, SHALLOW.get(999));
    Counterexample found = check(program("hdu3567", "stale"), cases).counterexample().orElseThrow();
    assertThat(found.run()).extracting(Instance::id).containsExactly("1000", "901");
    assertThat(found.instance().id()).isEqualTo("901");
  }

  @Test
  @Tag("slow")
  void doesNotTakeAFullBufferForAHang() {
    List<Puzzle> puzzles =
        SHALLOW.subList(9, 33).stream()
            .filter(one -> one.puzzle().isSolvable())
            .map(Instance::puzzle)
            .toList();
    assertThat(solve(program("hdu3567", "slow"), TIGHT, puzzles))
        .hasSize(24)
        .allMatch(Attempt::isAnswered);
  }

  @Test
  @Tag("slow")
  void givesUpOnAProgramThatAlwaysHangs() {
    Limits brief =
        new Limits(
            Optional.of(Duration.ofMillis(50)),
            OptionalLong.empty(),
            Optional.of(Duration.ofMillis(50)));
    SolverReport report = checker(brief).check(List.of(program("hdu3567", "hang")), SHALLOW).get(0);
    assertThat(report.failures()).isEqualTo(Map.of(Verdict.TIMEOUT, 3L));
    assertThat(report.counts().skipped()).isEqualTo(997);
  }

  @ParameterizedTest
  @CsvSource({
    "flood,BAD_OUTPUT,debug",
    "surplus,BAD_OUTPUT,nothing after the last answer",
    "no-empty-line,BAD_OUTPUT,an empty line after 'Case 1: 0'",
    "indent,BAD_OUTPUT,got ' Case 1: 0'",
    "padded,BAD_OUTPUT,got 'Case 1: 00'",
    "exit,CRASH,code 1",
    "memory,MEMOUT,100m"
  })
  @Tag("slow")
  void namesWhatIsWrongWithARun(String fault, Verdict verdict, String words) {
    Limits limits = Limits.NONE.orElse(Duration.ofSeconds(30), 100 << 20);
    Counterexample found =
        checker(limits)
            .check(List.of(program("hdu3567", fault)), SHALLOW.subList(0, 2))
            .get(0)
            .counterexample()
            .orElseThrow();
    assertThat(found.verdict()).isEqualTo(verdict);
    assertThat(found.actual().message()).contains(words);
    assertThat(found.run()).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource({"poj1077,true", "hdu1043,true", "uva652,true", "hdu3567,false", "aizu,false"})
  @Tag("slow")
  void takesAnyValidPathWhereTheJudgeDoes(String judge, boolean passes) {
    List<Instance> cases = boards("12345678X", "1234567X8", "12X453786", "21345678X");
    assertThat(check(program(judge, "none"), cases).passed()).isTrue();
    assertThat(check(program(judge, "detour"), cases).passed()).isEqualTo(passes);
  }

  @Test
  void holdsUva10181ToFiftyMoves() {
    List<Instance> cases =
        boards("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    assertThat(check(program("uva10181", "detour"), cases).passed()).isTrue();
    assertThat(check(program("uva10181", "long"), cases).failures())
        .isEqualTo(Map.of(Verdict.NOT_SHORTEST, 1L));
  }

  @Test
  void noticesAProgramThatPrintsTheSameForEveryBoard() {
    List<Instance> cases = boards("1234567X8", "12X453786");
    assertThat(check(command("echo r", "poj1077"), cases).ignoresInput()).isTrue();
    assertThat(check(command("cat", "poj1077"), cases).ignoresInput()).isFalse();
  }

  @Test
  void refusesACommandThatDoesNotExist() {
    assertThatThrownBy(() -> check(command("./nothing", "hdu3567"), SHALLOW))
        .isInstanceOf(Failure.class)
        .hasMessageContaining("cannot run './nothing'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{\"moves\":\"r\"}|SOLVED|false",
        "{\"id\":1,\"status\":\"solved\",\"moves\":\"r\",\"length\":1,\"more\":[]}|SOLVED|false",
        "{\"status\":\"unsolvable\"}|UNSOLVABLE|false",
        "{\"status\":\"unsupported\"}|UNSUPPORTED|false",
        "{\"status\":\"error\"}|ERROR|false",
        "{\"id\":\"2\",\"moves\":\"r\"}|ERROR|true",
        "{\"moves\":\"r\",\"length\":2}|ERROR|true",
        "{\"moves\":[\"r\"]}|ERROR|true",
        "{\"status\":\"fine\"}|ERROR|true",
        "{\"moves\":\"r\"} more|ERROR|true",
        "null|ERROR|true"
      })
  void readsJsonLines(String reply, Status status, boolean badOutput) {
    Puzzle puzzle = boards("1234567X8").get(0).puzzle();
    Attempt attempt =
        solve(command("echo " + Shell.quote(reply), "jsonl"), GENEROUS, List.of(puzzle)).get(0);
    assertThat(attempt.status()).isEqualTo(status);
    assertThat(attempt.badOutput()).isEqualTo(badOutput);
  }

  @Test
  void hearsAnAnswerOfTwoBytesBeforeACrash() {
    Puzzle puzzle = boards("1234567X8").get(0).puzzle();
    assertThat(solve(command("echo 1; exit 4", "aizu"), GENEROUS, List.of(puzzle)).get(0).message())
        .startsWith("it answered, but then it exited with code 4");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\\357\\273\\277r\\n", "\\377\\376r\\0\\n\\0"})
  void readsOutputWithAByteOrderMark(String bytes) {
    assertThat(check(command("printf '" + bytes + "'", "poj1077"), boards("1234567X8")).passed())
        .isTrue();
  }

  @Test
  void writesJsonLinesAsDocumented() {
    List<Puzzle> asked = List.of(boards("1 2 3/4 0 5").get(0).puzzle());
    assertThat(command("any", "jsonl").inputText(asked, CostModel.parse("heavy")).orElseThrow())
        .contains("\"costs\":");
    assertThat(command("any", "jsonl").inputText(asked, CostModel.UNIT))
        .contains(
            "{\"id\":\"1\",\"rows\":2,\"columns\":3,\"start\":[1,2,3,4,0,5],\"goal\":[1,2,3,4,5,0],\"order\":\"dlru\"}\n");
  }

  @Test
  void quickCasesShareTheTimeOfARun() {
    List<Attempt> silent =
        measure(command("while read -r line; do echo '{\"moves\":\"r\"}'; done", "jsonl"));
    assertThat(silent).extracting(one -> one.get(Metric.BATCH)).containsExactly(2.0, 2.0);
    assertThat(measure(program("hdu3567", "none")))
        .extracting(Attempt::length)
        .containsExactly(1, 2);
  }

  @Test
  void hashesTheFilesThatACommandNames() throws IOException {
    Files.writeString(folder.resolve("my solver.py"), "one");
    Contestant program = command("python3 'my solver.py' 2> log", "jsonl");
    String before = program.codeHash();
    Files.writeString(folder.resolve("log"), "noise");
    assertThat(program.codeHash()).isEqualTo(before);
    Files.writeString(folder.resolve("my solver.py"), "two");
    assertThat(program.codeHash()).isNotEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource({
    "python3 main.py, main.py, from lib import search, lib/search.py",
    "python3 -m main, main.py, import search, search.py",
    "sh go.sh,        go.sh,   python3 lib/search.py, lib/search.py",
    "java -cp out A,  a.txt,   unused, out/B.class"
  })
  void hashesWhatItsSourcesImport(String line, String file, String text, String imported) {
    ProgramFixture work = new ProgramFixture(folder);
    work.write(file, text);
    work.write(imported, "one = 1");
    Contestant program = command(line, "jsonl");
    String before = program.codeHash();
    work.write("rival.py", "other = 1");
    assertThat(program.codeHash()).isEqualTo(before);
    work.write(imported, "two = 2");
    assertThat(program.codeHash()).isNotEqualTo(before);
  }

  private List<Attempt> measure(Contestant contestant) {
    List<Attempt> attempts = new ArrayList<>();
    try (MeasuringSession session = contestant.openMeasuring(GENEROUS, monitor)) {
      session.measure(
          boards("1234567X8", "12X453786").stream().map(Instance::puzzle).toList(), attempts::add);
    }
    return attempts;
  }

  private static List<Instance> boards(String... texts) {
    return Stream.of(texts)
        .map(Board::parse)
        .map(start -> new Puzzle(start, Board.ordered(start.shape(), start.shape().cells() - 1)))
        .map(puzzle -> new Instance("1", puzzle, OptionalInt.empty()))
        .toList();
  }

  private long starts() throws IOException {
    return Files.size(folder.resolve("starts"));
  }

  private Contestant program(String judge, String fault) {
    return command(Python.contestProgram(judge, fault), judge);
  }

  private Contestant command(String command, String format) {
    return command(command, format, OptionalInt.empty());
  }

  private Contestant command(String command, String format, OptionalInt batch) {
    Program program = new Program("test", command, folder, format, batch, Optional.empty());
    return Programs.contestant(program, Letters.BLANK, List.of());
  }

  private Contestant batched(String fault, int size) {
    return command(Python.contestProgram("hdu3567", fault), "hdu3567", OptionalInt.of(size));
  }

  private SolverReport check(Contestant contestant, List<Instance> cases) {
    return checker(GENEROUS).check(List.of(contestant), cases).get(0);
  }

  /** Sends the cases in the order given, as for a user's file. */
  private Checker checker(Limits limits) {
    return new Checker(
        CheckSettings.plain(limits, 1, OptionalLong.empty(), Optional.empty(), monitor),
        TrustedSolver.NONE);
  }

  private List<Attempt> solve(Contestant contestant, Limits limits, List<Puzzle> puzzles) {
    List<Attempt> attempts = new ArrayList<>();
    try (Session session = contestant.open(limits, monitor)) {
      session.solve(puzzles, attempts::add);
    }
    return attempts;
  }
}
