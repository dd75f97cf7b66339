package org.tilebench.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuaranteeTest {
  @Test
  void namesAreFixedAndReadBack() {
    List<Guarantee> all =
        List.of(Guarantee.VALID, Guarantee.bounded(1.5), Guarantee.SHORTEST, Guarantee.FIRST);
    assertThat(all).hasToString("[valid, bounded:1.5, shortest, first]").doesNotHaveDuplicates();
    all.forEach(one -> assertThat(Guarantee.parse(one.toString())).isEqualTo(one));
    assertThat(all).map(Guarantee::isShortest).containsExactly(false, false, true, true);
    assertThat(all).map(Guarantee::isFirst).containsExactly(false, false, false, true);
    assertThat(Guarantee.bounded(1)).isEqualTo(Guarantee.SHORTEST);
  }

  @Test
  void onlyValidAllowsADetourAtTheGoal() {
    assertThat(Guarantee.VALID.allows(2, 0)).isTrue();
    assertThat(Guarantee.bounded(100).allows(2, 0)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "best", "bounded", "bounded:", "bounded:0.5", "bounded:NaN"})
  void refusesWhatIsNoGuarantee(String text) {
    assertThatIllegalArgumentException().isThrownBy(() -> Guarantee.parse(text));
  }

  @Property(seed = "1")
  void anyBoundReadsBack(@ForAll @DoubleRange(min = 1, max = 1e12) double factor) {
    Guarantee bounded = Guarantee.bounded(factor);
    assertThat(Guarantee.parse(bounded.toString())).isEqualTo(bounded).hasSameHashCodeAs(bounded);
  }

  @Property(seed = "2")
  void boundsAgreeWithExactArithmetic(
      @ForAll @IntRange(min = 100, max = 500) int percent, @ForAll @IntRange(max = 200) int best) {
    Guarantee bounded = Guarantee.bounded(percent / 100.0);
    int longest = percent * best / 100;
    assertThat(bounded.allows(longest, best)).isTrue();
    assertThat(bounded.allows(longest + 1, best)).isFalse();
  }
}
