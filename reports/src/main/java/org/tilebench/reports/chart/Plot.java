package org.tilebench.reports.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.SeriesMarkers;
import org.tilebench.reports.chart.Figure.Form;

/** The axes and the data of a figure, as an XChart chart. */
final class Plot {
  private static final Color GRID = new Color(0xE6E8EB);
  private static final Color FRAME = new Color(0xA0A6AD);
  private static final BasicStroke THIN = new BasicStroke(1);
  private static final BasicStroke DASHED =
      new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, new float[] {4, 4}, 0);
  private static final int MARKERS_ON_A_CURVE = 8;
  private static final int CROWD = 500;
  private static final int CELLS_ACROSS = 160;
  private static final int FADED = 150;
  // XChart drops a label that overhangs its padding, so it is given more than it is allotted.
  private static final int OVERHANG = 20;

  private final Figure figure;
  private final Range x;
  private final Range y;
  private final XYChart chart;

  Plot(Figure figure, Lettering lettering, int width, int height) {
    this.figure = figure;
    boolean square = figure.form() == Form.SCATTER;
    x = Range.of(figure.x(), square ? both() : values(Point::x, figure.hasRows()).toArray());
    y =
        Range.of(
            figure.y(),
            figure.hasRows()
                ? new double[] {1, figure.series().size()}
                : square ? both() : values(Point::y, true).toArray());
    chart = new XYChart(width + 2 * OVERHANG, height + 2 * OVERHANG);
    chart.setXAxisTitle(Lettering.fit(figure.x().title(), lettering.body(), width - 90));
    chart.setYAxisTitle(Lettering.fit(figure.y().title(), lettering.body(), height - 70));
    style(chart.getStyler(), lettering);
    scale(chart.getStyler());
    addGuides();
    for (int i = 0; i < figure.series().size(); i++) {
      addSeries(i);
    }
  }

  void paint(Graphics2D g) {
    g.translate(-OVERHANG, -OVERHANG);
    chart.paint(g, chart.getWidth(), chart.getHeight());
  }

  int height() {
    return chart.getHeight() - 2 * OVERHANG;
  }

  /** Returns how far below the top a series' row was last painted. */
  double rowPosition(int series) {
    return chart.getScreenYFromChart(row(series)) - OVERHANG;
  }

  private int row(int series) {
    return figure.series().size() - series;
  }

  private double[] both() {
    return DoubleStream.concat(values(Point::x, false), values(Point::y, false)).toArray();
  }

  private DoubleStream values(ToDoubleFunction<Point> coordinate, boolean withBars) {
    return figure.series().stream()
        .flatMap(series -> series.points().stream())
        .mapMultiToDouble(
            (point, values) -> {
              values.accept(coordinate.applyAsDouble(point));
              if (withBars && point.hasBar()) {
                values.accept(point.low());
                values.accept(point.high());
              }
            });
  }

  private void style(XYStyler style, Lettering lettering) {
    style.setLocale(Locale.ROOT);
    style.setChartTitleVisible(false);
    style.setLegendVisible(false);
    style.setChartBackgroundColor(Color.WHITE);
    style.setChartFontColor(Lettering.INK);
    style.setXAxisTitleColor(Lettering.INK);
    style.setYAxisTitleColor(Lettering.INK);
    style.setChartPadding(Drawing.MARGIN + OVERHANG);
    style.setPlotMargin(0);
    style.setPlotContentSize(0.95);
    style.setPlotBorderColor(FRAME);
    style.setPlotGridLinesColor(GRID);
    style.setPlotGridLinesStroke(THIN);
    style.setPlotTicksMarksVisible(false);
    style.setAxisTitleFont(lettering.body());
    style.setAxisTickLabelsFont(lettering.small());
    style.setAxisTickLabelsColor(Lettering.INK);
    style.setAxisTicksMarksVisible(false);

    style.setAxisTicksLineVisible(false);
    style.setAxisTickPadding(4);
    style.setYAxisLabelAlignment(XYStyler.TextAlignment.Right);
    style.setMarkerSize(figure.form() == Form.SCATTER ? 6 : Pen.MARKER_SIZE);
  }

  private void scale(XYStyler style) {
    style.setXAxisMin(x.min());
    style.setXAxisMax(x.max());
    style.setYAxisMin(y.min());
    style.setYAxisMax(y.max());
    // XChart would rule nine lines in each decade, so logarithmic axes get guides instead.
    style.setPlotGridVerticalLinesVisible(!x.logarithmic());
    style.setPlotGridHorizontalLinesVisible(!y.logarithmic() && !figure.hasRows());
    style.setYAxisTicksVisible(!figure.hasRows());
    style.setYAxisTitleVisible(!figure.hasRows());
    if (x.logarithmic()) {
      style.setXAxisLogarithmic(true).setXAxisLogarithmicDecadeOnly(false);
      style.setXAxisTickLabelsFormattingFunction(x::label);
      if (DoubleStream.of(x.gridLines()).anyMatch(tick -> x.label(tick).contains("µ"))) {
        // XChart lines labels up by their lowest ink, which lifts a µ. This aligns their tops.
        style.setXAxisLabelAlignmentVertical(XYStyler.TextAlignment.Right);
      }
    } else {
      // Ticks at least a whole unit apart.
      double unit = 0.75 * chart.getWidth() / Math.max(2, x.max() - x.min());
      style.setXAxisTickMarkSpacingHint((int) Math.max(60, unit));
      style.setXAxisDecimalPattern("#,##0.#");
    }
    if (y.logarithmic()) {
      style.setYAxisLogarithmic(true).setYAxisLogarithmicDecadeOnly(false);
      style.setYAxisTickLabelsFormattingFunction(y::label);
    }
  }

  private void addGuides() {
    if (x.logarithmic()) {
      for (double at : x.gridLines()) {
        boolean border = (x.zero() && at == x.min()) || (x.unsolved() && at == x.max());
        guide(border, new double[] {at, at}, y.beyond());
      }
    }
    if (y.logarithmic()) {
      for (double at : y.gridLines()) {
        boolean border = (y.zero() && at == y.min()) || (y.unsolved() && at == y.max());
        guide(border, x.beyond(), new double[] {at, at});
      }
    }
    if (figure.hasRows()) {
      IntStream.range(0, figure.series().size())
          .forEach(i -> guide(false, x.beyond(), new double[] {row(i), row(i)}));
    }
    if (figure.form() == Form.SCATTER) {
      line(List.of(Point.at(x.min(), y.min()), Point.at(x.max(), y.max())), FRAME, THIN);
    }
  }

  private void guide(boolean border, double[] xs, double[] ys) {
    stroke(add(xs, ys), border ? FRAME : GRID, border ? DASHED : THIN);
  }

  private void addSeries(int index) {
    Series series = figure.series().get(index);
    Pen pen = new Pen(series.look());
    List<Point> points = thin(series.points());
    if (points.isEmpty()) {
      return;
    }
    if (figure.hasRows()) {
      points =
          points.stream().map(p -> Point.at(p.x(), row(index)).between(p.low(), p.high())).toList();
    }
    points.stream().filter(Point::hasBar).forEach(point -> addBar(point, pen));
    if (figure.form() == Form.LINES || figure.form() == Form.CURVES) {
      line(points, pen.colour(), pen.line());
    }
    XYSeries dots = add(figure.form() == Form.CURVES ? spaced(points, index) : points);
    dots.setLineStyle(SeriesLines.NONE);
    dots.setMarker(pen);
    dots.setMarkerColor(figure.form() == Form.SCATTER ? pen.faded(FADED) : pen.colour());
  }

  /** XChart's own error bars are symmetric, and fail on a logarithmic axis if they reach zero. */
  private void addBar(Point point, Pen pen) {
    boolean across = figure.hasRows();
    double middle = across ? point.y() : point.x();
    double cap = across ? (y.max() - y.min()) / 60 : (x.max() - x.min()) / 200;
    List<Point> strokes = new ArrayList<>();
    for (double end : new double[] {point.low(), point.high()}) {
      for (double side : new double[] {middle, middle - cap, middle + cap, middle}) {
        strokes.add(across ? Point.at(end, side) : Point.at(side, end));
      }
    }
    line(strokes, pen.faded(across ? 255 : FADED), THIN);
  }

  /** Drops the points of a crowd that would be drawn on top of an earlier one. */
  private List<Point> thin(List<Point> points) {
    if (points.size() <= CROWD) {
      return points;
    }
    Set<Long> taken = new HashSet<>();
    List<Point> kept = new ArrayList<>();
    for (int i = 0; i < points.size(); i++) {
      long column = Math.round(x.fraction(points.get(i).x()) * CELLS_ACROSS);
      long row = Math.round(y.fraction(points.get(i).y()) * CELLS_ACROSS);
      if (taken.add(column << 32 | row) || i == points.size() - 1) {
        kept.add(points.get(i));
      }
    }
    return kept;
  }

  /** Picks a few points and the last, staggered so that curves that coincide all show. */
  private List<Point> spaced(List<Point> points, int index) {
    int step = Math.max(1, points.size() / MARKERS_ON_A_CURVE);
    int offset = index * step / figure.series().size();
    return IntStream.range(0, points.size())
        .filter(i -> i % step == offset || i == points.size() - 1)
        .mapToObj(points::get)
        .toList();
  }

  private void line(List<Point> points, Color colour, BasicStroke stroke) {
    stroke(add(points), colour, stroke);
  }

  private static void stroke(XYSeries line, Color colour, BasicStroke stroke) {
    line.setMarker(SeriesMarkers.NONE);
    line.setLineColor(colour);
    line.setLineStyle(stroke);
  }

  private XYSeries add(double[] xs, double[] ys) {
    return chart.addSeries("series " + chart.getSeriesCollection().size(), xs, ys);
  }

  private XYSeries add(List<Point> points) {
    return add(
        points.stream().mapToDouble(p -> x.logarithmic() ? x.place(p.x()) : p.x()).toArray(),
        points.stream().mapToDouble(p -> y.place(p.y())).toArray());
  }
}
