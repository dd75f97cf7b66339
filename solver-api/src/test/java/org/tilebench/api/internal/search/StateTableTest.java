package org.tilebench.api.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.tilebench.api.internal.testing.Notebook;

class StateTableTest {
  private final StateTable table = new StateTable();

  @Test
  void addingRunsAgreesWithAHashMapWhileTheTableGrows() {
    Random random = new Random(1);
    Map<Long, Integer> expected = new HashMap<>();
    for (int run = 0; run < 1000; run++) {
      int count = random.nextInt(256);
      long[] keys = random.longs(count, -50_000, 50_000).map(key -> key << 20).toArray();
      int[] values = random.ints(count, 1, 1000).toArray();
      int[] known = new int[count];
      for (int i = 0; i < count; i++) {
        Integer before = expected.putIfAbsent(keys[i], values[i]);
        known[i] = Objects.requireNonNullElse(before, StateTable.ABSENT);
      }
      table.addAbsent(keys, values, count, new Notebook());
      assertThat(values).isEqualTo(known);
    }
    assertThat(table.hasGrown()).isTrue();
    expected.forEach((key, value) -> assertThat(table.find(key)).isEqualTo(value));
  }

  @Test
  void clearingForgetsWhatARunAdded() {
    table.addAbsent(new long[] {0, -1}, new int[] {7, 8}, 2, new Notebook());
    assertThat(table.find(-1)).isEqualTo(8);
    table.clear();
    assertThat(table.find(0)).isEqualTo(StateTable.ABSENT);
    assertThat(table.find(-1)).isEqualTo(StateTable.ABSENT);
  }
}
