package org.tilebench.bench.grade.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilebench.api.Board;
import org.tilebench.api.Puzzle;
import org.tilebench.api.internal.result.Attempt;
import org.tilebench.api.internal.result.Metric;
import org.tilebench.bench.grade.assignment.Assignment;
import org.tilebench.bench.runner.contestant.Contestant;
import org.tilebench.bench.runner.terms.ProgramFixture;
import org.tilebench.bench.testing.Python;
import org.tilebench.bench.testing.Tilebench;

class ExtraRulesTest {
  private static final String[] BOARDS = {"12345678X", "12X453786", "21345678X"};

  @TempDir Path folder;

  /** The figures are those that the course gives its students. */
  @ParameterizedTest
  @CsvSource({
    "false,312045678,1,1,1",
    "true,312045678,1,1,1",
    "false,125340678,3,10,4",
    "true,125340678,3,181437,66125",
    "false,618402735,20,54094,21",
    "true,618402735,46142,51015,46142",
    "true,864213570,9612,9869,9612"
  })
  void countsAsColumbiaDoes(boolean dfs, String board, int moves, int expanded, int maxDepth) {
    ColumbiaSearch search = ColumbiaSearch.run(Board.parse(board), dfs, 200_000).orElseThrow();
    assertThat(List.of(search.path().length(), search.expanded(), search.maxDepth()))
        .containsExactly(moves, expanded, maxDepth);
  }

  @Test
  @Tag("slow")
  void findsTheSmallestWrongCountOfAColumbiaDriver() throws IOException {
    Python.require();
    ProgramFixture work = new ProgramFixture(folder);
    work.write(
        "one/driver.py",
        resource("driver.py")
            .replace("(expanded,", "(expanded + (method == 'dfs' and expanded > 1),"));
    work.write("one/output.txt", "path_to_goal: ['Down']");
    Contestant driver = work.submission("one", "columbia");
    Puzzle puzzle = new Puzzle(Board.parse("125340678"), Board.parse("012345678"));
    Attempt attempt = ProgramFixture.solve(driver, ProgramFixture.LIMITS, List.of(puzzle)).get(0);
    assertThat(ProgramFixture.said(attempt) + (long) attempt.get(Metric.EXPANDED))
        .isEqualTo("ull3");
    assertThat(summary("columbia", driver))
        .containsExactly(
            "bfs_path passed",
            "bfs_counts passed",
            "dfs_path passed",
            "dfs_counts 3 1 2/6 4 5/0 7 8 gave nodes_expanded: 3, max_search_depth: 2",
            "ast_counts passed",
            "search_depth passed",
            "resources passed",
            "output_file passed");
  }

  @Test
  @Tag("slow")
  void findsTheSmallestCounterexampleOfEachPrincetonMethod() throws IOException {
    Contestant faulty =
        princeton(
            true,
            text ->
                text.replace("tiles[i] != 0 && tiles[i] != i + 1", "tiles[i] != i + 1")
                    .replace("apart(i, tiles[i] - 1)", "apart(i, (byte) tiles[i] - 1)")
                    .replace(
                        "apart(i, blank()) == 1",
                        "Math.abs(i - blank()) == 1 || Math.abs(i - blank()) == n")
                    .replace("blank() < 2 ? swap(2, 3) : swap(0, 1)", "swap(0, 1)")
                    .replace("other instanceof Board", "other != null"));
    assertThat(summary("princeton", faulty))
        .satisfiesExactly(
            line -> assertThat(line).isEqualTo("hamming 1 2/3 0 gave 1"),
            line ->
                assertThat(line).matches("manhattan 1 2 3 4 5 6 7 8 9 10 11 12/.* 143 0 gave \\d+"),
            line -> assertThat(line).isEqualTo("neighbors 1 2/0 3 gave 0 2/1 3, 1 0/2 3, 1 2/3 0"),
            line -> assertThat(line).isEqualTo("twin 1 0/3 2 gave 0 1/3 2"),
            line -> assertThat(line).startsWith("equals 1 2/3 0 gave it threw java.lang.ClassCast"),
            line -> assertThat(line).isEqualTo("to_string passed"),
            line -> assertThat(line).isEqualTo("solution passed"),
            line -> assertThat(line).isEqualTo("is_goal 1 2/3 0 gave false"),
            line -> assertThat(line).isEqualTo("dimension passed"),
            line -> assertThat(line).isEqualTo("immutable passed"),
            line -> assertThat(line).isEqualTo("null_argument passed"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  @Tag("slow")
  void passesBothVersionsOfPrincetonsApi(boolean twins) throws IOException {
    Contestant right = princeton(twins, UnaryOperator.identity());
    assertThat(ProgramFixture.solve(right, BOARDS))
        .extracting(ProgramFixture::said)
        .containsExactly("", "dd", "unsolvable");
    assertThat(summary("princeton", right))
        .containsExactly(
            "hamming passed",
            "manhattan passed",
            "neighbors passed",
            twins ? "twin passed" : "twin does not apply",
            "equals passed",
            "to_string passed",
            "solution passed",
            "is_goal passed",
            "dimension passed",
            "immutable passed",
            "null_argument passed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Arrays.toString(tiles); | Arrays.toString(tiles).replaceAll("\\\\b0", " "); | to_string 1 2/3 0
          Arrays.toString(tiles); | Arrays.toString(tiles).replace(", ", "");        | to_string 1 2/3 0
          Arrays.toString(tiles); | tiles[-1];                                       | to_string 1 2/3 0
          String toString()       | String text()                                    | to_string 1 2/3 0
          null : path;            | null : path.subList(1, path.size());             | solution 1 2 3/4 5 6/7 8 0
          return n;               | return 0;                                        | dimension 1 2/3 0
          initial == null         | false                                            | null_argument
          path.addFirst(board)    | path.addLast(board)                              | solution 1 2 3/4 5 6/7 0 8
          """)
  @Tag("slow")
  void oneFaultOfAPrincetonSubmissionBreaksOneRule(String right, String wrong, String broken)
      throws IOException {
    Contestant faulty =
        princeton(
            true,
            text ->
                text.replaceFirst("board.toString\\(\\).matches.*", "board.manhattan() == 0;")
                    .replace(right, wrong));
    assertThat(ProgramFixture.solve(faulty, BOARDS))
        .extracting(ProgramFixture::said)
        .containsExactly("", "dd", "unsolvable");
    assertThat(summary("princeton", faulty))
        .filteredOn(line -> !line.endsWith(" passed"))
        .singleElement()
        .asString()
        .startsWith(broken);
  }

  @Test
  @Tag("slow")
  void findsABoardThatKeepsItsCallersArray() {
    ProgramFixture work = new ProgramFixture(folder);
    work.write("one/Solver.java", "class Solver { Board board; }");
    work.write("one/Board.java", "class Board { int[][] t; Board(int[][] in) { t = in; } }");
    assertThat(summary("princeton", work.submission("one", "princeton")))
        .contains(
            "immutable 1 2/3 0 gave 2 1/3 0", "hamming 1 2/3 0 gave Board has no method hamming()");
  }

  @Test
  void saysHowAPrincetonSolverContradictsItself() throws IOException {
    Contestant faulty = princeton(true, text -> text.replace("path.size() - 1", "path.size()"));
    assertThat(ProgramFixture.solve(faulty, BOARDS))
        .allMatch(Attempt::badOutput)
        .extracting(Attempt::message)
        .endsWith(
            "moves() is 3, but solution() makes 2",
            "isSolvable() is false, but moves() is 0, not -1");
  }

  private Contestant princeton(boolean twins, UnaryOperator<String> fault) throws IOException {
    ProgramFixture work = new ProgramFixture(folder);
    String board =
        resource("Board.java")
            .replaceFirst(twins ? "public boolean isSolvable.*" : "public Board twin.*", "");
    String solver =
        resource("Solver.java")
            .replaceFirst(twins ? "if \\(!initial.*" : "public boolean isSolvable.*", "");
    work.write("one/hw/Board.java", fault.apply(board));
    work.write("one/hw/Solver.java", fault.apply(solver));
    work.write("one/hw/SolverVisualizer.java", "class SolverVisualizer extends Missing {}");
    return work.submission("one", "princeton");
  }

  private List<String> summary(String preset, Contestant contestant) {
    return ExtraRules.check(Assignment.of(preset, folder), contestant, ProgramFixture.LIMITS)
        .stream()
        .map(
            result ->
                result.rule().name()
                    + result
                        .smallest()
                        .map(found -> " " + found.board() + " gave " + found.actual())
                        .orElse(result.cases() == 0 ? " does not apply" : " passed"))
        .toList();
  }

  private static String resource(String name) throws IOException {
    return Files.readString(
        Tilebench.ROOT.resolve(
            "bench/src/test/resources/org/tilebench/bench/grade/course/" + name + ".txt"));
  }
}
