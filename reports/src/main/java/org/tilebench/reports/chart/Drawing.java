package org.tilebench.reports.chart;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tilebench.reports.chart.Figure.Form;

/**
 * Lays a figure out: the title, the plot, and the solvers' names. XChart's own legend neither wraps
 * nor lists a solver without points, so the names are set here.
 */
final class Drawing {
  static final int WIDTH = 640;
  static final int MARGIN = 12;

  private static final int TITLE_HEIGHT = 26;
  private static final int PLOT_HEIGHT = 370;
  private static final int SCATTER_HEIGHT = 480;
  private static final int AXIS_HEIGHT = 70;
  private static final int ROW_HEIGHT = 30;
  private static final int LINE_HEIGHT = 20;
  private static final int KEY_WIDTH = 32;
  private static final int GAP = 18;
  // Room for the label of the last tick.
  private static final int RIGHT_ROOM = 12;

  private final Figure figure;
  private final Lettering lettering;
  private final Plot plot;
  private final int nameWidth;
  private final List<Point2D> legend = new ArrayList<>();

  Drawing(Figure figure, Lettering lettering) {
    this.figure = figure;
    this.lettering = lettering;
    double widest = figure.series().stream().mapToDouble(this::entryWidth).max().orElse(0) + 1;
    if (figure.hasRows()) {
      nameWidth = (int) Math.min(widest, WIDTH * 0.45);
      int height = Math.max(PLOT_HEIGHT, AXIS_HEIGHT + ROW_HEIGHT * figure.series().size());
      plot = new Plot(figure, lettering, WIDTH - RIGHT_ROOM - MARGIN - nameWidth, height);
    } else {
      nameWidth = (int) Math.min(widest, WIDTH - 2 * MARGIN - KEY_WIDTH);
      int height = figure.form() == Form.SCATTER ? SCATTER_HEIGHT : PLOT_HEIGHT;
      plot = new Plot(figure, lettering, WIDTH - RIGHT_ROOM, height);
      layOutLegend();
    }
  }

  /** Sets the names in one line if they fit, else in columns, else as running text. */
  private void layOutLegend() {
    double room = WIDTH - 2 * MARGIN + GAP;
    double column = KEY_WIDTH + nameWidth + GAP;
    double[] widths =
        figure.series().stream()
            .mapToDouble(series -> KEY_WIDTH + Math.min(nameWidth, entryWidth(series)) + GAP)
            .toArray();
    if (Arrays.stream(widths).sum() > room && 2 * column <= room) {
      Arrays.fill(widths, column);
    }
    double x = 0;
    double y = TITLE_HEIGHT + plot.height() + LINE_HEIGHT / 3.0;
    double used = 0;
    for (double width : widths) {
      if (x > 0 && x + width > room) {
        x = 0;
        y += LINE_HEIGHT;
      }
      legend.add(new Point2D.Double(x, y));
      x += width;
      used = Math.max(used, x);
    }
    double indent = MARGIN + (room - used) / 2;
    legend.forEach(place -> place.setLocation(indent + place.getX(), place.getY()));
  }

  int height() {
    return legend.isEmpty()
        ? TITLE_HEIGHT + plot.height()
        : (int) legend.get(legend.size() - 1).getY() + LINE_HEIGHT;
  }

  void paint(Graphics2D g) {
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    g.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    g.setColor(Color.WHITE);
    g.fillRect(0, 0, WIDTH, height());
    int left = figure.hasRows() ? MARGIN + nameWidth : 0;
    Graphics2D inner = (Graphics2D) g.create();
    inner.translate(left, TITLE_HEIGHT);
    plot.paint(inner);
    inner.dispose();
    String title = Lettering.fit(figure.heading().title(), lettering.title(), WIDTH - 2 * MARGIN);
    write(g, title, lettering.title(), Lettering.INK, MARGIN, TITLE_HEIGHT - 2);
    List<Series> all = figure.series();
    for (int i = 0; i < all.size(); i++) {
      if (figure.hasRows()) {
        writeName(g, all.get(i), MARGIN, TITLE_HEIGHT + plot.rowPosition(i));
      } else {
        Point2D place = legend.get(i);
        drawKey(g, new Pen(all.get(i).look()), place.getX(), place.getY());
        writeName(g, all.get(i), place.getX() + KEY_WIDTH, place.getY());
      }
    }
  }

  private double entryWidth(Series series) {
    return Lettering.width(series.name(), lettering.body()) + remarkWidth(series);
  }

  private double remarkWidth(Series series) {
    return series.remark().isEmpty()
        ? 0
        : Lettering.width("  " + series.remark(), lettering.small());
  }

  private void drawKey(Graphics2D g, Pen pen, double x, double y) {
    g.setColor(pen.colour());
    if (figure.form() == Form.LINES || figure.form() == Form.CURVES) {
      g.setStroke(pen.line());
      g.draw(new Line2D.Double(x, y, x + KEY_WIDTH - 8, y));
    }
    pen.paint(g, x + (KEY_WIDTH - 8) / 2.0, y, Pen.MARKER_SIZE);
  }

  private void writeName(Graphics2D g, Series series, double x, double middle) {
    String name = Lettering.fit(series.name(), lettering.body(), nameWidth - remarkWidth(series));
    double baseline = middle + 5;
    write(g, name, lettering.body(), Lettering.INK, x, baseline);
    if (!series.remark().isEmpty()) {
      double after = x + Lettering.width(name + "  ", lettering.body());
      write(g, series.remark(), lettering.small(), Lettering.QUIET_INK, after, baseline);
    }
  }

  private static void write(Graphics2D g, String text, Font font, Color ink, double x, double y) {
    g.setFont(font);
    g.setColor(ink);
    g.drawString(text, (float) x, (float) y);
  }
}
