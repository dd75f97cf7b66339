package org.tilebench.api.internal.search;

import org.tilebench.api.Board;
import org.tilebench.api.SearchContext;
import org.tilebench.api.Shape;

/**
 * Names each board by a {@code long}, equal boards alike, so that one search loop and one hash
 * table serve every board size.
 */
public sealed interface StateCodec permits PackedCodec, InterningCodec {
  /** Returns a codec for one search. */
  static StateCodec of(Shape shape, SearchContext context) {
    return shape.cells() <= PackedCodec.MAX_CELLS
        ? new PackedCodec()
        : new InterningCodec(shape.cells(), context);
  }

  long encode(Board board);

  int blank(long state);

  int tileAt(long state, int cell);

  /** Returns the state after the tile in {@code from} slides into the blank at {@code to}. */
  long slide(long state, int from, int to);

  default void decode(long state, int[] tiles) {
    for (int cell = 0; cell < tiles.length; cell++) {
      tiles[cell] = tileAt(state, cell);
    }
  }
}
