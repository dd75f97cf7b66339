package org.tilebench.reports.export;

import java.util.List;
import java.util.function.DoubleFunction;

/**
 * A table that can be written as HTML, Markdown, LaTeX or plain text.
 *
 * @param id its file name, without the extension
 */
public record Table(
    String id, String title, String note, List<String> columns, List<List<Cell>> rows) {

  /** How a cell stands out. */
  public enum Tone {
    PLAIN,
    GOOD,
    BAD,
    QUIET
  }

  /**
   * One cell.
   *
   * @param value what a numeric cell sorts by; NaN if unknown
   * @param solver the index of the solver that it names, or -1
   */
  public record Cell(String text, boolean numeric, double value, Tone tone, int solver) {
    public static Cell of(String text) {
      return new Cell(text, false, Double.NaN, Tone.PLAIN, -1);
    }

    public static Cell of(double value, DoubleFunction<String> format) {
      return new Cell(format.apply(value), true, value, Tone.PLAIN, -1);
    }

    public static Cell count(long count) {
      return of((double) count, Units::count);
    }

    public Cell in(Tone other) {
      return new Cell(text, numeric, value, other, solver);
    }
  }

  /** Returns whether the column is aligned to the right. */
  public boolean isNumeric(int column) {
    return !rows.isEmpty() && rows.get(0).get(column).numeric();
  }
}
