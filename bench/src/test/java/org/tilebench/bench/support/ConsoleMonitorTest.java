package org.tilebench.bench.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class ConsoleMonitorTest {
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private long seconds;

  @Test
  void aLogGetsNothingOfShortWork() {
    ConsoleMonitor monitor = monitor(false);
    for (seconds = 0; seconds <= 4; seconds++) {
      monitor.progress("checking", seconds / 4.0);
      monitor.searching(40, 1000, (double) seconds, Double.NaN, Double.NaN);
    }
    assertThat(err.size()).isZero();
  }

  @Test
  void aLogGetsSparseLinesOfLongWork() {
    ConsoleMonitor monitor = monitor(false);
    for (seconds = 0; seconds <= 20; seconds++) {
      monitor.progress("checking", seconds / 20.0);
    }
    assertThat(err.toString(UTF_8).lines())
        .containsExactly(
            "checking [######------------------] 25%, 5 s",
            "checking [##################------] 75%, 15 s");
  }

  @Test
  void aLongProofShowsItsIterationAndTheRest() {
    ConsoleMonitor monitor = monitor(false);
    monitor.searching(104, 1000, 4000, 0.37, 3 * 86_400);
    assertThat(err.toString(UTF_8).lines())
        .containsExactly(
            "searching: at least 104 moves, 37% of the iteration, about 3 days left, 1 h 6 min");
  }

  @Test
  void aTerminalGetsOneLineSoonWhichIsWiped() {
    ConsoleMonitor monitor = monitor(true);
    for (seconds = 0; seconds <= 2; seconds++) {
      monitor.progress("checking", seconds / 2.0);
    }
    String line = "checking [############------------] 50%, 1 s";
    assertThat(err.toString(UTF_8))
        .isEqualTo("\r" + line + "\r" + " ".repeat(line.length()) + "\r");
  }

  private ConsoleMonitor monitor(boolean terminal) {
    return new ConsoleMonitor(
        new PrintStream(err, true, UTF_8), terminal, () -> TimeUnit.SECONDS.toNanos(seconds));
  }
}
