package org.tilebench.table.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilebench.api.Answer;
import org.tilebench.api.Board;
import org.tilebench.api.CostModel;
import org.tilebench.api.Costs;
import org.tilebench.api.Outcome;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Reason;
import org.tilebench.api.Runner;
import org.tilebench.api.Shape;
import org.tilebench.api.Solver;
import org.tilebench.api.TableRecipe;
import org.tilebench.api.internal.Catalog;
import org.tilebench.api.internal.testing.Notebook;
import org.tilebench.api.internal.testing.Samples;

class FindThenProveTest {
  private final Catalog catalog = Catalog.installed();

  @Test
  void theProofEndsAtTheBeamsPathWithoutItsLastIteration() {
    List<Integer> bounds = new ArrayList<>();
    Notebook context =
        new Notebook() {
          @Override
          public void lowerBound(int length) {
            bounds.add(length);
          }
        };
    Answer answer =
        new FindThenProve(catalog::solver, 1, Samples.KORF_2, context)
            .run(catalog.solver("idastar"));
    assertThat(Samples.KORF_2.start().play(answer.moves())).isEqualTo(Samples.KORF_2.goal());
    assertThat(answer.moves()).hasSameSizeAs(Samples.KORF_2_PATH).isNotEqualTo(Samples.KORF_2_PATH);
    assertThat(bounds).endsWith(answer.moves().length());
  }

  @ParameterizedTest
  @CsvSource({"unit,5000", "unit,500000", "heavy,500000"})
  void aLimitGivesThePathAndTheBoundSoFar(String model, long nodes) {
    Board goal = Board.ordered(new Shape(6, 6), 0);
    Puzzle puzzle = new Puzzle(Samples.walk(goal, 3000, new Random(1)), goal);
    CostModel costs = CostModel.parse(model);
    Outcome outcome = Runner.of("auto:ties=any").costs(costs).nodeLimit(nodes).solve(puzzle);
    String path = outcome.answer().orElseThrow().moves();
    assertThat(outcome.reason()).contains(Reason.NODE_LIMIT);
    assertThat(puzzle.start().play(path)).isEqualTo(goal);
    assertThat((long) outcome.lowerBound())
        .isBetween(100L, costs.on(goal.shape()).of(puzzle.start(), path) - 1);
  }

  @ParameterizedTest
  @CsvSource({"3x3,heavy", "3x4,sqrt", "4x4,reverse", "5x5,heavy"})
  void underCostsItsPathIsAsCheapAsTheFirst(String size, String name) {
    CostModel model = CostModel.parse(name);
    Costs costs = model.on(Shape.parse(size));
    Runner any = Runner.of("auto:ties=any").costs(model);
    Runner first = Runner.of("astar").costs(model);
    for (Puzzle puzzle : Samples.walks(size, 22)) {
      assertThat(costs.of(puzzle.start(), any.solve(puzzle).toString()))
          .isEqualTo(costs.of(puzzle.start(), first.solve(puzzle).toString()));
    }
  }

  @Test
  void cachedTablesAreTheStrongestOnDiskAndNoneIsBuilt() {
    assertThat(expandedWith("nothing")).isEqualTo(expandedBy("linear-conflict"));
    assertThat(expandedWith("pdb-4x4-cells(\\d+\\.){5}\\d+-.*")).isEqualTo(expandedBy("pdb-663"));
  }

  private long expandedWith(String cachedNames) {
    long[] total = {0};
    Notebook context =
        new Notebook() {
          @Override
          public boolean hasTable(TableRecipe recipe) {
            return recipe.name().matches(cachedNames);
          }

          @Override
          public void count(long expanded, long generated) {
            total[0] += expanded;
          }
        };
    Solver solver = catalog.solver("auto:tables=cached");
    solver.prepare(Samples.KORF_12.goal(), Samples.KORF_12.order(), context);
    assertThat(solver.solve(Samples.KORF_12, context)).hasToString(Samples.KORF_12_PATH);
    return total[0];
  }

  private static long expandedBy(String heuristic) {
    return Runner.of("idastar:pruning=fsm,heuristic=" + heuristic)
        .solve(Samples.KORF_12)
        .expanded();
  }
}
