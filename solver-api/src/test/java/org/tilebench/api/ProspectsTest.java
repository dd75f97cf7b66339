package org.tilebench.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;

/** The searches here take 5 times the nodes so far for each 2 on the bound. */
class ProspectsTest {
  private static final long AT_90 = 1_000_000;

  private final Prospects prospects = new Prospects();

  @Test
  void oneBoundGivesNoEstimate() {
    prospects.bounded(90, AT_90);
    assertThat(prospects.nodesLeft(100, 2 * AT_90)).isNaN();
  }

  @Test
  void theGrowthSoFarIsCarriedToTheBestPath() {
    prospects.bounded(90, AT_90);
    prospects.bounded(92, 5 * AT_90);
    assertThat(prospects.nodesLeft(0, 6 * AT_90)).isCloseTo(19e6, withinPercentage(1e-6));
    assertThat(prospects.nodesLeft(98, 6 * AT_90)).isCloseTo(619e6, withinPercentage(1e-6));
  }

  @Test
  void theShareThatIsDoneCorrectsTheIteration() {
    prospects.bounded(90, AT_90);
    prospects.bounded(92, 5 * AT_90);
    prospects.iterated(0.25);
    assertThat(prospects.nodesLeft(94, 15 * AT_90)).isCloseTo(30e6, withinPercentage(1e-6));
    prospects.bounded(94, 45 * AT_90);
    assertThat(prospects.done()).isNaN();
  }

  @Test
  void aSearchThatBeginsAnewIsEstimatedFromItsOwnNodes() {
    long weakSearch = 700 * AT_90;
    prospects.bounded(90, AT_90);
    prospects.bounded(92, 100 * AT_90);
    prospects.bounded(80, weakSearch);
    assertThat(prospects.nodesLeft(98, weakSearch + 1)).isNaN();
    prospects.bounded(90, weakSearch + AT_90);
    prospects.bounded(92, weakSearch + 5 * AT_90);
    assertThat(prospects.nodesLeft(98, weakSearch + 6 * AT_90))
        .isCloseTo(619e6, withinPercentage(1e-6));
  }
}
