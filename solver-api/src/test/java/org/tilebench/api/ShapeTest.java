package org.tilebench.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShapeTest {
  @Provide
  Arbitrary<Shape> shapes() {
    return Boards.shapes();
  }

  @Test
  void rowsComeFirst() {
    assertThat(Shape.parse("3X4")).isEqualTo(new Shape(3, 4)).isNotEqualTo(new Shape(4, 3));
    assertThat(new Shape(3, 4).neighbour(1, Move.DOWN)).isEqualTo(5);
    assertThat(new Shape(3, 4).distance(3, 8)).isEqualTo(5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "3", "1x5", "5x1", "17x2", "2x17", "3x3x3", "-3x3", "99999999999x2"})
  void refusesOtherSizes(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Shape.parse(text))
        .withMessageContaining(text);
  }

  @Property(seed = "1", tries = 100)
  void neighboursFormAGrid(@ForAll("shapes") Shape shape) {
    assertThat(Shape.parse(shape.toString())).isEqualTo(shape).hasSameHashCodeAs(shape);
    int exits = 0;
    for (int cell = 0; cell < shape.cells(); cell++) {
      for (Move move : Move.values()) {
        int next = shape.neighbour(cell, move);
        if (next < 0) {
          exits++;
        } else {
          assertThat(shape.distance(cell, next)).isOne();
          assertThat(shape.neighbour(next, move.opposite())).isEqualTo(cell);
        }
      }
    }
    assertThat(exits).isEqualTo(2 * (shape.rows() + shape.columns()));
  }
}
