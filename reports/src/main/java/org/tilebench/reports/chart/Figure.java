package org.tilebench.reports.chart;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.tilebench.reports.export.Csv;
import org.tilebench.reports.export.Units;

/** The data of one chart, apart from its drawing. */
record Figure(Heading heading, Form form, Axis x, Axis y, List<Series> series) {
  enum Form {
    /** Joined points, each with a marker. */
    LINES,
    /** Lines through many points, of which a few have markers. */
    CURVES,
    DOTS,
    /** Dots on two equal axes, with the diagonal. */
    SCATTER
  }

  /** Returns whether there is nothing to draw. */
  boolean isEmpty() {
    return series.stream().allMatch(one -> one.points().isEmpty());
  }

  boolean hasRows() {
    return y.scale() == Axis.Scale.ROWS;
  }

  /** Writes every point, even those that the drawing leaves out because they coincide. */
  void writeCsv(Writer out) throws IOException {
    boolean bars = series.stream().flatMap(s -> s.points().stream()).anyMatch(Point::hasBar);
    boolean named =
        series.stream().flatMap(s -> s.points().stream()).anyMatch(p -> !p.instance().isEmpty());
    List<String> header = new ArrayList<>(List.of(form == Form.SCATTER ? "faster" : "solver"));
    if (named) {
      header.add("instance");
    }
    header.addAll(hasRows() ? List.of(x.column()) : List.of(x.column(), y.column()));
    if (bars) {
      header.addAll(List.of("low", "high"));
    }
    out.write(Csv.line(header));
    for (Series one : series) {
      String name = Csv.cell(one.name());
      for (Point point : one.points()) {
        out.write(name);
        out.write(named ? "," + Csv.cell(point.instance()) : "");
        out.write(cell(point.x()));
        out.write(hasRows() ? "" : cell(point.y()));
        out.write(bars ? cell(point.low()) + cell(point.high()) : "");
        out.write('\n');
      }
    }
  }

  private static String cell(double value) {
    return "," + (value == Point.UNSOLVED ? "inf" : Units.plain(value));
  }
}
