package org.tilebench.reports.export;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** RFC 4180 cells that a spreadsheet never takes for a formula. */
public final class Csv {
  private static final String FORMULA_STARTS = "=+-@\t\r\n＝＋－＠";
  // Semicolons and tabs too, because spreadsheets in many locales split on them.
  private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\t\r\n]");

  private Csv() {}

  /** Escapes one cell. An apostrophe goes before text that starts as a formula does. */
  public static String cell(String text) {
    String safe = startsFormula(text) || startsFormula(text.stripLeading()) ? "'" + text : text;
    return NEEDS_QUOTES.matcher(safe).find() ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
  }

  /** Escapes and joins the cells of one row, and ends it with a line feed. */
  public static String line(List<String> cells) {
    return cells.stream().map(Csv::cell).collect(Collectors.joining(",", "", "\n"));
  }

  private static boolean startsFormula(String text) {
    return !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0;
  }
}
