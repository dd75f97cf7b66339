package org.tilebench.astar.internal.deepening;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.tilebench.api.Board;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Shape;
import org.tilebench.api.internal.Catalog;
import org.tilebench.api.internal.testing.Notebook;

class MilestonesTest {
  private record Report(long expanded, double share) {}

  private static final class Log extends Notebook {
    final Map<Integer, Long> expandedAtBound = new TreeMap<>();
    final List<Report> reports = new ArrayList<>();
    long expanded;

    @Override
    public void count(long more, long generated) {
      expanded += more;
    }

    @Override
    public void lowerBound(int length) {
      expandedAtBound.put(length, expanded);
    }

    @Override
    public void iterated(double share) {
      reports.add(new Report(expanded, share));
    }
  }

  @Test
  void theShareThatIsReportedIsNearTheTrueOne() {
    Puzzle korf1 =
        new Puzzle(
            Board.parse("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3"),
            Board.ordered(new Shape(4, 4), 0));
    Log log = new Log();
    log.solveWithin(
        Catalog.installed().solver("idastar"),
        korf1,
        (expanded, generated) -> !log.expandedAtBound.containsKey(55));
    long begin = log.expandedAtBound.get(53);
    long end = log.expandedAtBound.get(55);
    assertThat(log.reports.stream().filter(one -> one.expanded > begin && one.expanded <= end))
        .hasSizeGreaterThan(100)
        .allSatisfy(
            one ->
                assertThat(one.share)
                    .isCloseTo((double) (one.expanded - begin) / (end - begin), within(0.1)));
  }
}
