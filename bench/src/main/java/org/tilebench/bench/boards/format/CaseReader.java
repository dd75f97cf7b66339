package org.tilebench.bench.boards.format;

import java.util.ArrayDeque;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Board;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Shape;
import org.tilebench.bench.boards.input.Line;
import org.tilebench.bench.boards.input.Lines;
import org.tilebench.bench.boards.input.Prose;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.boards.instance.InstanceCursor;
import org.tilebench.bench.support.Failure;

/**
 * Streams a judge's input. A line holds one row of a board, or whole boards. Inside, a board is a
 * word of four bits a cell, the first cell lowest, so that millions of cases need no objects.
 */
public final class CaseReader implements InstanceCursor {
  private static final Shape EIGHT = new Shape(3, 3);
  private static final Shape FIFTEEN = new Shape(4, 4);
  private static final long NONE = 0;
  private static final int UNREAD = -2;
  private static final int UNTIL_THE_END = -1;

  private final Judge judge;
  private final Lines lines;
  private final MoveOrder order;
  private final ArrayDeque<Long> restOfLine = new ArrayDeque<>();
  private long start;
  private long goal;
  private int count = UNREAD;
  private int countLine;
  private long cases;

  CaseReader(Judge judge, Lines lines, MoveOrder order) {
    this.judge = judge;
    this.lines = lines;
    this.order = order;
  }

  @Override
  public @Nullable Instance next() {
    return advance()
        ? new Instance(
            Long.toString(cases),
            new Puzzle(unpack(start), unpack(goal), order),
            OptionalInt.empty())
        : null;
  }

  /** Moves to the next case, or returns false at the end. */
  public boolean advance() {
    if (count == UNREAD) {
      count = judge.startsWithCount() ? readCount() : judge.isSingleCase() ? 1 : UNTIL_THE_END;
    }
    if (cases == count) {
      if (!restOfLine.isEmpty() || nextLine() != null) {
        throw mistake("too many cases: " + promise() + ", but there is more; " + recount());
      }
      return false;
    }
    start = board();
    if (start == NONE) {
      if (count == UNTIL_THE_END && cases > 0) {
        return false;
      }
      throw judge.startsWithCount()
          ? mistake(
              "too few cases: " + promise() + ", but it ends after " + cases + "; " + recount())
          : empty();
    }
    if (judge == Judge.HDU3567) {
      goal = board();
    } else if (goal == NONE) {
      goal = pack(judge.fixedGoal(unpack(start).shape()));
    }
    if (goal == NONE) {
      throw mistake("case " + (cases + 1) + " has a start but no goal; each case has two boards");
    }
    cases++;
    return true;
  }

  public long start() {
    return start;
  }

  public long goal() {
    return goal;
  }

  @Override
  public OptionalLong expected() {
    return count < 0 ? OptionalLong.empty() : OptionalLong.of(count);
  }

  @Override
  public void beforeWaiting(Runnable action) {
    lines.beforeWaiting(action);
  }

  @Override
  public void close() {
    lines.close();
  }

  private int readCount() {
    Line line = nextLine();
    if (line == null) {
      throw empty();
    }
    countLine = line.number();
    int value = line.size() == 1 ? Line.numberOf(line.word(0)) : -1;
    if (value < 0 || plainBoard() != NONE) {
      throw mistake(
          judge.label() + " starts with the number of cases, not " + line + "; add that line");
    }
    return value;
  }

  private long board() {
    while (restOfLine.isEmpty() && lines.advance()) {
      long plain = plainBoard();
      if (plain != NONE) {
        return plain;
      }
      Line line = significantLine();
      if (line != null) {
        readBoards(tiles(line));
      }
    }
    return restOfLine.isEmpty() ? NONE : restOfLine.remove();
  }

  private static long pack(Board board) {
    long packed = 0;
    for (int cell = 0; cell < board.shape().cells(); cell++) {
      packed |= (long) board.tileAt(cell) << (4 * cell);
    }
    return packed;
  }

  private static Board unpack(long board) {
    Shape shape = board >>> (4 * EIGHT.cells()) == 0 ? EIGHT : FIFTEEN;
    int[] tiles = new int[shape.cells()];
    for (int cell = 0; cell < tiles.length; cell++) {
      tiles[cell] = (int) (board >>> (4 * cell)) & 15;
    }
    return Board.of(shape, tiles);
  }

  /** The usual line, nine characters with or without spaces, read without making any string. */
  private long plainBoard() {
    int step = lines.length() == EIGHT.cells() ? 1 : 2;
    if ((step == 2 && lines.length() != 2 * EIGHT.cells() - 1) || judge == Judge.UVA10181) {
      return NONE;
    }
    int seen = 0;
    long board = 0;
    for (int cell = 0; cell < 9; cell++) {
      // Arithmetic, since a branch on where the blank stands would be mispredicted on every line.
      int c = lines.charAt(cell * step);
      int notBlank = -((c | ' ') ^ 'x') >> 31;
      int tile = (c - '0') & notBlank & 0xffff;
      board |= (long) tile << (4 * cell);
      seen |= 1 << Math.min(tile, 9);
    }
    for (int gap = 1; step == 2 && gap < lines.length(); gap += 2) {
      seen = lines.charAt(gap) == ' ' ? seen : 0;
    }
    return seen == (1 << EIGHT.cells()) - 1 ? board : NONE;
  }

  private void readBoards(int[] tiles) {
    boolean small = !judge.takesSide(4) || (judge.takesSide(3) && tiles.length % 4 != 0);
    Shape shape = small ? EIGHT : FIFTEEN;
    int[] board = new int[shape.cells()];
    if (tiles.length == shape.columns()) {
      System.arraycopy(tiles, 0, board, 0, tiles.length);
      for (int cell = tiles.length; cell < board.length; cell += tiles.length) {
        System.arraycopy(nextRow(shape), 0, board, cell, tiles.length);
      }
      add(shape, board);
    } else if (tiles.length % board.length == 0) {
      for (int from = 0; from < tiles.length; from += board.length) {
        System.arraycopy(tiles, from, board, 0, board.length);
        add(shape, board);
      }
    } else {
      throw mistake(
          "%s has %d cells, but a board of %s is %s; write its %d cells, or a row of %d"
              .formatted(
                  Line.quote(lines.text()),
                  tiles.length,
                  judge.label(),
                  shape,
                  board.length,
                  shape.columns()));
    }
  }

  private int[] nextRow(Shape shape) {
    Line line = nextLine();
    if (line == null) {
      throw mistake(
          "the input ends within a board; a " + shape + " board has " + shape.rows() + " rows");
    }
    int[] row = tiles(line);
    if (row.length != shape.columns()) {
      throw mistake(
          line + " has " + row.length + " cells; a row of this board needs " + shape.columns());
    }
    return row;
  }

  private void add(Shape shape, int[] tiles) {
    try {
      restOfLine.add(pack(Board.of(shape, tiles)));
    } catch (IllegalArgumentException e) {
      throw mistake(e.getMessage() + "; a board holds each tile and the blank once");
    }
  }

  private int[] tiles(Line line) {
    StringBuilder joined = new StringBuilder();
    boolean compact = judge.takesSide(3);
    for (int i = 0; i < line.size(); i++) {
      compact &= line.word(i).length() >= EIGHT.columns() && !line.word(i).endsWith(".0");
      joined.append(line.word(i));
    }
    int[] tiles = new int[compact ? joined.length() : line.size()];
    for (int i = 0; i < tiles.length; i++) {
      tiles[i] = compact ? Line.tileOf(joined.charAt(i)) : line.tile(i);
      if (tiles[i] == Line.NO_TILE) {
        String word = compact ? joined.substring(i, i + 1) : line.word(i);
        throw mistake(Line.quote(word) + " is not a tile; write numbers, and 0 or x for the blank");
      }
    }
    return tiles;
  }

  private @Nullable Line nextLine() {
    Line line = null;
    while (line == null && lines.advance()) {
      line = significantLine();
    }
    return line;
  }

  private @Nullable Line significantLine() {
    if (lines.length() == 0) {
      return null;
    }
    Line line = new Line(lines.number(), lines.text());
    if (line.size() == 1 && isDigits(line.word(0))) {
      return line; // Asking Prose about the count would compile its patterns, and slow a short run.
    }
    // Without a count, nothing else would show that a board was passed over.
    boolean title = Prose.isTitle(line) && !(count == UNTIL_THE_END && Prose.mayHideBoard(line));
    return line.isEmpty() || title ? null : line;
  }

  private static boolean isDigits(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return false;
      }
    }
    return true;
  }

  private String promise() {
    return judge.startsWithCount()
        ? "line " + countLine + " says that the input has " + count
        : judge.label() + " has one board a run";
  }

  private String recount() {
    return judge.startsWithCount() ? "correct the count" : "leave out --judge to solve many";
  }

  private Failure empty() {
    String first = judge.startsWithCount() ? "the number of cases" : "a board";
    return mistake("the input is empty; " + judge.label() + " starts with " + first);
  }

  private Failure mistake(String cause) {
    return lines.mistake(lines.number(), cause);
  }
}
