package org.tilebench.reports.stats;

/**
 * A geometric mean of paired ratios, with its 95% interval. What cannot be estimated is NaN.
 *
 * @param pairs how many instances it rests on
 * @param margin the factor within which two measurements count as practically equal
 */
public record Ratio(double value, double low, double high, int pairs, double margin) {
  /** Returns whether the whole interval lies above the margin. */
  public boolean clearlyAbove() {
    return low > margin;
  }

  /** Returns whether the whole interval lies below the margin. */
  public boolean clearlyBelow() {
    return high < 1 / margin;
  }

  public boolean hasInterval() {
    return !Double.isNaN(low);
  }

  public Ratio inverse() {
    return new Ratio(1 / value, 1 / high, 1 / low, pairs, margin);
  }
}
