package org.tilebench.reports.stats;

import java.util.Arrays;

/** Averages of measurements. NaN stands for unknown: no values, or one unknown value, give NaN. */
public final class Averages {
  /** A clock can read zero, which has no logarithm. */
  private static final double RESOLUTION = 1e-9;

  private Averages() {}

  public static double median(double... values) {
    return quantile(0.5, values);
  }

  /** Interpolates linearly between the sorted values. */
  public static double quantile(double fraction, double... values) {
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    if (sorted.length == 0 || Double.isNaN(sorted[sorted.length - 1])) {
      return Double.NaN;
    }
    double position = fraction * (sorted.length - 1);
    int below = (int) position;
    int above = Math.min(below + 1, sorted.length - 1);
    // Infinity, which stands for an unsolved instance, must not turn into NaN.
    return position == below || sorted[below] == sorted[above]
        ? sorted[below]
        : sorted[below] + (position - below) * (sorted[above] - sorted[below]);
  }

  public static double sum(double... values) {
    return values.length == 0 ? Double.NaN : Arrays.stream(values).sum();
  }

  public static double mean(double... values) {
    return sum(values) / values.length;
  }

  public static double geometricMean(double... values) {
    return Math.exp(mean(Arrays.stream(values).map(Averages::log).toArray()));
  }

  /** Returns the natural logarithm, taking zero as one nanosecond. */
  public static double log(double value) {
    return Math.log(Math.max(value, RESOLUTION));
  }
}
