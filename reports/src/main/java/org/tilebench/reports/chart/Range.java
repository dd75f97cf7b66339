package org.tilebench.reports.chart;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The stretch of an axis that a figure shows. A logarithmic one has no place for zero or for an
 * unsolved run, so it gains a labelled line at the end for each that occurs.
 */
record Range(Axis axis, double min, double max, boolean zero, boolean unsolved) {
  private static final int MOST_LABELS = 8;
  private static final double SLACK = 1e-9;

  static Range of(Axis axis, double[] values) {
    boolean log = axis.scale() == Axis.Scale.LOGARITHMIC;
    DoubleSummaryStatistics seen =
        Arrays.stream(values)
            .filter(v -> Double.isFinite(v) && (!log || v > 0))
            .summaryStatistics();
    double least = seen.getCount() == 0 ? 1 : seen.getMin();
    double most = seen.getCount() == 0 ? 1 : seen.getMax();
    if (!log) {
      double padding =
          switch (axis.scale()) {
            case ROWS -> 0.5;
            case LINEAR -> Math.max(0.5, (most - least) / 20);
            default -> most - least < 2 ? 1 : 0;
          };
      return new Range(axis, Math.max(0, least - padding), most + padding, false, false);
    }
    boolean zero = Arrays.stream(values).anyMatch(v -> v <= 0);
    boolean unsolved = Arrays.stream(values).anyMatch(v -> v == Point.UNSOLVED);
    double from = Math.floor(Math.log10(least) + SLACK);
    double to = Math.max(from + 1, Math.ceil(Math.log10(most) - SLACK));
    // The extra lines keep their distance however many decades there are, to fit their labels.
    double gap = Math.max(1, Math.ceil((to - from) / (MOST_LABELS - 2)));
    return new Range(
        axis,
        Math.pow(10, from - (zero ? gap : 0)),
        Math.pow(10, to + (unsolved ? gap : 0)),
        zero,
        unsolved);
  }

  boolean logarithmic() {
    return axis.scale() == Axis.Scale.LOGARITHMIC;
  }

  /** Returns where a value is drawn. */
  double place(double value) {
    return Math.max(min, Math.min(max, value));
  }

  /** Returns a value past each end, for a line that reaches the frame. */
  double[] beyond() {
    return logarithmic()
        ? new double[] {min / 10, max * 10}
        : new double[] {2 * min - max, 2 * max - min};
  }

  /** Returns how far along the axis a value is drawn, from 0 to 1. */
  double fraction(double value) {
    return logarithmic()
        ? Math.log(place(value) / min) / Math.log(max / min)
        : (place(value) - min) / (max - min);
  }

  /** Returns the ticks of a logarithmic axis that have a label. */
  double[] gridLines() {
    return IntStream.rangeClosed(exponent(min), exponent(max))
        .mapToDouble(exponent -> Math.pow(10, exponent))
        .flatMap(decade -> DoubleStream.of(decade, 2 * decade, 5 * decade))
        .filter(value -> !label(value).isEmpty())
        .toArray();
  }

  /** Returns the text at a tick of a logarithmic axis; most ticks have none. */
  String label(double tick) {
    int decades = exponent(max) - exponent(min);
    int step = (decades + MOST_LABELS - 1) / MOST_LABELS;
    double position = Math.log10(tick);
    double aboveMin = position - exponent(min);
    double belowMax = exponent(max) - position;
    if (zero && aboveMin < step - SLACK) {
      return Math.abs(aboveMin) < SLACK ? "0" : "";
    }
    if (unsolved && belowMax < step - SLACK) {
      return Math.abs(belowMax) < SLACK ? "unsolved" : "";
    }
    int decade = (int) Math.floor(position + SLACK);
    long digit = Math.round(tick / Math.pow(10, decade));
    boolean round = digit == 1 ? decade % step == 0 : decades <= 2 && (digit == 2 || digit == 5);
    return round && aboveMin > -SLACK && belowMax > -SLACK ? axis.format().apply(tick) : "";
  }

  private static int exponent(double powerOfTen) {
    return (int) Math.round(Math.log10(powerOfTen));
  }
}
