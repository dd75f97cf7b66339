package org.tilebench.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTest {
  private static final Shape EIGHT = new Shape(3, 3);

  @Provide
  Arbitrary<Board> boards() {
    return Boards.shapes().flatMap(Boards::of);
  }

  @Provide
  Arbitrary<String> letters() {
    return Arbitraries.strings().withChars("dlru").ofMaxLength(60);
  }

  @Provide
  Arbitrary<String> scraps() {
    return Arbitraries.strings().withChars("0123xX /\t-").ofMaxLength(12);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "12X453786",
        "12x453786",
        "120/453/786",
        " 1 2 0 / 4 5 3 / 7 8 6\n",
        "1 2 X 4 5 3 7 8 6"
      })
  void readsEveryNotation(String text) {
    assertThat(Board.parse(text)).isEqualTo(Board.of(EIGHT, 1, 2, 0, 4, 5, 3, 7, 8, 6));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          11345678X      | tile 1 is repeated and tile 2 is missing
          123456788      | tile 8 is repeated and the blank is missing
          X2345678X      | the blank is repeated and tile 1 is missing
          12345679X      | tile 9 is out of range: tiles are 1 to 8
          1234567a0      | 'a' is not a tile
          1 2 3/4 0      | differ in length
          1 2/3 4 5 0    | differ in length
          1 0            | boards are 2x2 to 16x16
          """)
  void namesWhatIsWrong(String text, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Board.parse(text))
        .withMessageContaining(cause);
  }

  @Test
  void rejectsWrongTilesOnLargeBoardsToo() {
    Shape shape = new Shape(16, 16);
    int[] tiles = Board.ordered(shape, 0).tiles();
    for (int wrong : new int[] {-1, 200, 256}) {
      tiles[255] = wrong;
      assertThatIllegalArgumentException().isThrownBy(() -> Board.of(shape, tiles));
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Board.of(EIGHT, 1, 0))
        .withMessageContaining("has 9 cells, but this one has 2");
  }

  @Test
  void lettersNameTheMovesOfTheBlank() {
    Board centre = Board.ordered(EIGHT, 4);
    assertThat(centre).hasToString("1 2 3/4 0 5/6 7 8");
    assertThat(centre.play("d")).hasToString("1 2 3/4 7 5/6 0 8");
    assertThat(centre.play("l")).hasToString("1 2 3/0 4 5/6 7 8");
    assertThat(centre.play("r")).hasToString("1 2 3/4 5 0/6 7 8");
    assertThat(centre.play("u")).hasToString("1 0 3/4 2 5/6 7 8");
  }

  @ParameterizedTest
  @ValueSource(strings = {"dd", "ll", "rr", "uu", "D", "d "})
  void refusesIllegalPaths(String path) {
    assertThatIllegalArgumentException().isThrownBy(() -> Board.ordered(EIGHT, 4).play(path));
  }

  @Test
  void shapeIsPartOfTheValue() {
    Board wide = Board.ordered(new Shape(2, 3), 0);
    Board tall = Board.ordered(new Shape(3, 2), 0);
    assertThat(wide).isNotEqualTo(tall);
    assertThat(wide.canReach(tall)).isFalse();
  }

  @Test
  void sharesNoArrayWithItsCaller() {
    int[] tiles = {1, 2, 3, 0};
    Board board = Board.of(new Shape(2, 2), tiles);
    tiles[0] = 9;
    board.tiles()[1] = 9;
    board.move(Move.UP);
    board.play("l");
    assertThat(board).hasToString("1 2/3 0");
  }

  @Property(seed = "1", tries = 200)
  void textReadsBack(@ForAll("boards") Board board) {
    assertThat(Board.parse(board.toString())).isEqualTo(board).hasSameHashCodeAs(board);
  }

  @Property(seed = "2", tries = 5000)
  void anyTextGivesABoardOrACleanError(@ForAll("scraps") String text) {
    try {
      assertThat(Board.parse(text).shape().cells()).isEqualTo(text.replaceAll("\\W", "").length());
    } catch (IllegalArgumentException e) {
      assertThat(e).isExactlyInstanceOf(IllegalArgumentException.class);
    }
  }

  @Property(seed = "3", tries = 200)
  void cellsInvertTiles(@ForAll("boards") Board board) {
    int[] cells = board.cells();
    assertThat(cells[0]).isEqualTo(board.blank());
    for (int tile = 0; tile < cells.length; tile++) {
      assertThat(board.tileAt(cells[tile])).isEqualTo(tile);
    }
  }

  @Property(seed = "4", tries = 300)
  void walksKeepTheParityAndCanBeUndone(
      @ForAll("boards") Board start, @ForAll("letters") String letters) {
    String path = Boards.legalPart(start, letters);
    Board end = start.play(path);
    // Made anew, so that its parity is computed and not inherited.
    Board board = Board.of(end.shape(), end.tiles());
    assertThat(start.canReach(board)).isTrue();
    assertThat(end.blank()).isEqualTo(board.blank());
    for (int i = path.length() - 1; i >= 0; i--) {
      board = board.move(Move.of(path.charAt(i)).opposite());
    }
    assertThat(board).isEqualTo(start);
  }

  @Property(seed = "5", tries = 300)
  void swappingTwoTilesChangesTheParity(@ForAll("boards") Board board) {
    int[] tiles = board.tiles();
    tiles[board.cells()[1]] = 3;
    tiles[board.cells()[3]] = 1;
    assertThat(board.canReach(Board.of(board.shape(), tiles))).isFalse();
  }
}
