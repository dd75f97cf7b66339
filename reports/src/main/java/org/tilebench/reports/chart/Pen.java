package org.tilebench.reports.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import org.knowm.xchart.style.markers.Marker;

/** Draws a {@link Look}. */
final class Pen extends Marker {
  static final int MARKER_SIZE = 8;

  private static final float LINE_WIDTH = 1.8f;
  private static final BasicStroke OUTLINE = new BasicStroke(1.3f);

  private final Look look;

  Pen(Look look) {
    this.look = look;
  }

  Color colour() {
    return new Color(look.rgb());
  }

  Color faded(int alpha) {
    return new Color(alpha << 24 | look.rgb(), true);
  }

  BasicStroke line() {
    float[] dashes = look.hollow() ? new float[] {5, 4} : null;
    return new BasicStroke(LINE_WIDTH, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashes, 0);
  }

  @Override
  public void paint(Graphics2D g, double x, double y, int size) {
    Shape shape = shape(x, y, size / 2.0);
    if (look.hollow()) {
      Color colour = g.getColor();
      g.setColor(Color.WHITE);
      g.fill(shape);
      g.setColor(colour);
      g.setStroke(OUTLINE);
      g.draw(shape);
    } else {
      g.fill(shape);
    }
  }

  private Shape shape(double x, double y, double radius) {
    if (look.corners().isEmpty()) {
      return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }
    Path2D path = new Path2D.Double();
    path.moveTo(x + radius * look.corners().get(0), y + radius * look.corners().get(1));
    for (int i = 2; i < look.corners().size(); i += 2) {
      path.lineTo(x + radius * look.corners().get(i), y + radius * look.corners().get(i + 1));
    }
    path.closePath();
    return path;
  }
}
