package org.tilebench.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MoveOrderTest {
  @Test
  void thereAreTwentyFourAndEachReadsBack() {
    List<MoveOrder> all = MoveOrder.all();
    assertThat(all).hasSize(24).doesNotHaveDuplicates().startsWith(MoveOrder.DLRU);
    assertThat(all.stream().map(MoveOrder::toString).toList()).isSorted();
    for (MoveOrder order : all) {
      assertThat(MoveOrder.parse(order.toString())).isEqualTo(order).hasSameHashCodeAs(order);
    }
  }

  @Test
  void ranksByLengthAndThenByLetter() {
    MoveOrder order = MoveOrder.parse("ulrd");
    assertThat(order.moves()).containsExactly(Move.UP, Move.LEFT, Move.RIGHT, Move.DOWN);
    assertThat(Stream.of("dl", "uuu", "ud", "d", "", "ul", "lu").sorted(order::compare))
        .containsExactly("", "d", "ul", "ud", "lu", "dl", "uuu");
    assertThat(order.compare("dl", "dl")).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "dlr", "dlrr", "dlrud", "abcd"})
  void refusesWhatIsNoOrder(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MoveOrder.parse(text))
        .withMessageContaining("is not a move order");
  }
}
