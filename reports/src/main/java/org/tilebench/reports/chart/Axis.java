package org.tilebench.reports.chart;

import java.util.function.DoubleFunction;
import org.tilebench.reports.export.Units;

/**
 * What one direction of a figure measures.
 *
 * @param column its header in the figure's CSV, which names the unit of the raw numbers
 * @param format writes a tick of a logarithmic scale, with its unit
 */
record Axis(String title, String column, Scale scale, DoubleFunction<String> format) {
  /** A row for each series, named after it. */
  static final Axis ROWS = new Axis("", "", Scale.ROWS, Units::count);

  static final Axis DEPTH = whole("Solution depth (moves)", "depth");

  enum Scale {
    LOGARITHMIC,
    WHOLE_NUMBERS,
    LINEAR,
    ROWS
  }

  static Axis seconds(String title, String column) {
    return new Axis(title, column, Scale.LOGARITHMIC, Units::seconds);
  }

  static Axis bytes(String title, String column) {
    return new Axis(title, column, Scale.LOGARITHMIC, Units::bytes);
  }

  static Axis amount(String title, String column) {
    return new Axis(title, column, Scale.LOGARITHMIC, Units::amount);
  }

  static Axis whole(String title, String column) {
    return new Axis(title, column, Scale.WHOLE_NUMBERS, Units::count);
  }

  static Axis linear(String title, String column) {
    return new Axis(title, column, Scale.LINEAR, Units::significant);
  }
}
