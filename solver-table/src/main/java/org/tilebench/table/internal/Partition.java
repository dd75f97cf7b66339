package org.tilebench.table.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tilebench.api.Shape;

/**
 * A split of the tiles into groups, drawn as a picture of the goal: {@code -aaa/aaaa/bbbb/bbbb},
 * with one letter a group and a dash for the blank. Immutable.
 */
final class Partition {
  private static final char BLANK = '-';

  /** With its regions, a table of more placements could outgrow one mapped file. */
  private static final long MAX_PLACEMENTS = 600_000_000;

  private final Shape shape;
  private final int[] groups;
  private final int blank;

  private Partition(Shape shape, int[] groups, int blank) {
    this.shape = shape;
    this.groups = groups;
    this.blank = blank;
  }

  /** Reads a picture, or throws an {@link IllegalArgumentException} worded for users. */
  static Partition parse(String picture) {
    String[] rows = picture.split("/", -1);
    String cells = picture.replace("/", "");
    if (!cells.matches("[a-z]*-[a-z]*")
        || rows.length < Shape.MIN_SIDE
        || Arrays.stream(rows).anyMatch(row -> row.length() != rows[0].length())) {
      throw new IllegalArgumentException(
          "partition '"
              + picture
              + "' must draw the goal row by row, with a small letter for each tile's group and"
              + " one '-' for the blank, as in -aaa/aaaa/bbbb/bbbb");
    }
    if (cells.length() > PatternSpace.MAX_CELLS) {
      throw new IllegalArgumentException(
          "a partition has at most " + PatternSpace.MAX_CELLS + " cells, not " + cells.length());
    }
    int[] groups = cells.chars().toArray();
    for (int group : groups) {
      int tiles = Integer.bitCount(cellsOf(group, groups));
      if (tiles > PatternSpace.MAX_TILES
          || PatternSpace.placements(groups.length, tiles) > MAX_PLACEMENTS) {
        throw new IllegalArgumentException(
            "group '"
                + (char) group
                + "' of the partition has "
                + tiles
                + " tiles, too many for one table");
      }
    }
    return new Partition(new Shape(rows.length, rows[0].length()), groups, cells.indexOf(BLANK));
  }

  /** Returns compact groups of at most six tiles, in strips across the board's shorter side. */
  static Partition standard(Shape shape) {
    int tiles = shape.cells() - 1;
    int most = shape.cells() <= 25 ? 6 : 5;
    int count = (tiles + most - 1) / most;
    int[] groups = new int[shape.cells()];
    groups[0] = BLANK;
    for (int i = 1; i <= tiles; i++) {
      boolean byRows = shape.columns() <= shape.rows();
      int cell = byRows ? i : i % shape.rows() * shape.columns() + i / shape.rows();
      groups[cell] = 'a' + (tiles - i) * count / tiles;
    }
    return new Partition(shape, groups, 0);
  }

  Shape shape() {
    return shape;
  }

  /**
   * Returns the patterns for a goal, then those of this partition's mirror image if it has another.
   * The picture is turned to bring its blank nearest the goal's, which then slides the rest of the
   * way.
   */
  List<List<Pattern>> patterns(int goalBlank) {
    Symmetry toPicture = Symmetry.towards(shape, goalBlank, blank);
    int target = toPicture.of(goalBlank);
    List<List<Pattern>> views = new ArrayList<>();
    views.add(patterns(toPicture.pullBack(withBlankAt(target)), goalBlank));
    for (Symmetry mirror : Symmetry.all(shape).subList(1, Symmetry.all(shape).size())) {
      if (mirror.of(blank) == blank) {
        int[] mirrored = mirror.pullBack(withBlankAt(mirror.of(target)));
        views.add(patterns(toPicture.pullBack(mirrored), goalBlank));
        break;
      }
    }
    return views;
  }

  private int[] withBlankAt(int target) {
    int[] slid = groups.clone();
    int columns = shape.columns();
    for (int at = blank; at != target; ) {
      int sideways = Integer.signum(target % columns - at % columns);
      int next = at + (sideways != 0 ? sideways : Integer.signum(target - at) * columns);
      slid[at] = slid[next];
      slid[next] = BLANK;
      at = next;
    }
    return slid;
  }

  private List<Pattern> patterns(int[] groupOfCell, int goalBlank) {
    return Arrays.stream(groupOfCell)
        .filter(group -> group != BLANK)
        .distinct()
        .mapToObj(group -> Pattern.of(shape, cellsOf(group, groupOfCell), goalBlank))
        .toList();
  }

  private static int cellsOf(int group, int[] groupOfCell) {
    int cells = 0;
    for (int cell = 0; cell < groupOfCell.length; cell++) {
      cells |= groupOfCell[cell] == group ? 1 << cell : 0;
    }
    return cells;
  }
}
