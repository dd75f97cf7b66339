package org.tilebench.reports.chart;

import java.util.List;
import java.util.stream.Collectors;

/**
 * How a solver is drawn, in every figure and on the page.
 *
 * @param corners x and y of each corner of the marker, within 1.3 of its centre; none for a circle
 * @param variant counts the rounds through the colours: odd ones are hollow and dashed
 */
public record Look(int rgb, List<Double> corners, int variant) {
  /** For what belongs to no solver. */
  static final Look NEUTRAL = new Look(0x767676, List.of(), 1);

  /** Okabe and Ito's colour-blind-safe palette, less the yellow, which is faint on white. */
  private static final int[] COLOURS = {
    0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x222222
  };

  /** Six markers against seven colours, so that a pair recurs only after 42 solvers. */
  private static final List<List<Double>> MARKERS =
      List.of(
          List.of(),
          List.of(-0.9, -0.9, 0.9, -0.9, 0.9, 0.9, -0.9, 0.9),
          List.of(0.0, -1.25, 1.2, 0.85, -1.2, 0.85),
          List.of(0.0, -1.3, 1.15, 0.0, 0.0, 1.3, -1.15, 0.0),
          List.of(0.0, 1.25, 1.2, -0.85, -1.2, -0.85),
          List.of(
              0.0, -0.55, 1.15, -1.15, 0.55, 0.0, 1.15, 1.15, 0.0, 0.55, -1.15, 1.15, -0.55, 0.0,
              -1.15, -1.15));

  /** Returns the look of the solver at this place in the report. */
  public static Look of(int solver) {
    return new Look(
        COLOURS[solver % COLOURS.length],
        MARKERS.get(solver % MARKERS.size()),
        solver / COLOURS.length);
  }

  boolean hollow() {
    return variant % 2 == 1;
  }

  /** Returns the marker as a small SVG document. */
  public String swatch() {
    String shape =
        corners.isEmpty()
            ? "circle r='1'"
            : corners.stream()
                .map(String::valueOf)
                .collect(Collectors.joining(" ", "polygon points='", "'"));
    String colour = "rgb(" + (rgb >> 16) + "," + (rgb >> 8 & 0xFF) + "," + (rgb & 0xFF) + ")";
    String paint = hollow() ? "fill='white' stroke-width='.35' stroke='" : "fill='";
    return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-1.5 -1.5 3 3'><"
        + (shape + " " + paint + colour)
        + "'/></svg>";
  }
}
