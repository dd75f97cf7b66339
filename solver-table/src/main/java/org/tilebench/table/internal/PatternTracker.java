package org.tilebench.table.internal;

import org.tilebench.api.Board;

/** Follows one pattern's tiles through a search, in the frame of its table. */
final class PatternTracker {
  /** The state is one word, so that a search can save it cheaply: these fields, low to high. */
  private static final int DISTANCE_MASK = 0xff;

  private static final int MANHATTAN_SHIFT = 8;
  private static final int RANK_SHIFT = 16;
  private static final int OCCUPIED_SHIFT = 32;

  /** Rows of {@link #homeDistances} have a fixed length, so that finding one takes a shift. */
  private static final int ROW = 32;

  private final PatternTable table;
  private final PatternSpace space;
  private final int[] tableCells;

  /** The pattern's tiles, in the order of their homes in the table's frame. */
  private final int[] tiles;

  private final byte[] homeDistances;
  private final int[] order;
  private long state;

  PatternTracker(Board target, Pattern pattern, PatternTable table) {
    this.table = table;
    space = table.space();
    tableCells = new int[target.shape().cells()];
    tiles = new int[pattern.tiles()];
    order = new int[tiles.length];
    homeDistances = new byte[tableCells.length * ROW];
    for (int home = 0; home < tableCells.length; home++) {
      tableCells[home] = pattern.symmetry().of(home);
      if ((pattern.homes() >>> tableCells[home] & 1) != 0) {
        int tile = target.tileAt(home);
        tiles[CellSets.position(pattern.homes(), tableCells[home])] = tile;
        for (int cell = 0; cell < tableCells.length; cell++) {
          homeDistances[tile * ROW + cell] = (byte) target.shape().distance(cell, home);
        }
      }
    }
  }

  int[] tiles() {
    return tiles;
  }

  long state() {
    return state;
  }

  /** Takes each tile's cell, and returns the pattern's distance. */
  int jumpTo(int[] cells) {
    int occupied = 0;
    int manhattan = 0;
    for (int tile : tiles) {
      occupied |= 1 << tableCells[cells[tile]];
      manhattan += homeDistances[tile * ROW + cells[tile]];
    }
    for (int i = 0; i < tiles.length; i++) {
      order[CellSets.position(occupied, tableCells[cells[tiles[i]]])] = i;
    }
    int rank = Permutations.rank(order, order.length, order.length);
    state = lookUp(occupied, tableCells[cells[0]], rank, manhattan);
    return (int) state & DISTANCE_MASK;
  }

  /** Slides one of this pattern's tiles, and returns what the distance gained. */
  int slide(int tile, int from, int to) {
    int source = tableCells[from];
    int target = tableCells[to];
    int before = (int) (state >>> OCCUPIED_SHIFT);
    int after = before ^ (1 << source) ^ (1 << target);
    char[] ranks =
        space.rotation(CellSets.position(before, source), CellSets.position(after, target));
    int manhattan =
        (((int) state >>> MANHATTAN_SHIFT) & 0xff)
            - homeDistances[tile * ROW + from]
            + homeDistances[tile * ROW + to];
    return restore(lookUp(after, source, ranks[(int) state >>> RANK_SHIFT], manhattan));
  }

  /** Takes on a state, and returns what the distance gained. */
  int restore(long other) {
    int gain = ((int) other & DISTANCE_MASK) - ((int) state & DISTANCE_MASK);
    state = other;
    return gain;
  }

  private long lookUp(int occupied, int blank, int rank, int manhattan) {
    return ((long) occupied << OCCUPIED_SHIFT)
        | ((long) rank << RANK_SHIFT)
        | (manhattan << MANHATTAN_SHIFT)
        | table.distance(occupied, blank, rank, manhattan);
  }
}
