package org.tilebench.reports.stats;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * A seeded bootstrap of a paired geometric-mean ratio, over instances and over repetitions.
 *
 * <p>Resampling instances alone is not enough. Whatever makes one process slower than another (what
 * the JIT chose, where the heap lies, a busy neighbour) moves all its instances together, so with
 * enough instances any two processes would differ "significantly". Whole repetitions are therefore
 * resampled too, and a margin covers what a few repetitions cannot show.
 */
public final class Bootstrap {
  /** Times closer than this factor count as equal. */
  public static final double MARGIN = 1.10;

  /** The margin when a side has one repetition, so that its noise is unknown. */
  public static final double MARGIN_UNREPEATED = 1.25;

  private static final int RESAMPLES = 2000;
  private static final int MOST_DRAWS = 1000;
  private static final long SEED = 3567;
  private static final double NORMAL_975 = 1.96;
  private static final double[] STUDENT_975 = {12.706, 4.303, 3.182};

  private Bootstrap() {}

  /**
   * Estimates the ratio of two sides that were measured apart.
   *
   * @param logRatios for each instance, the logarithm of top over bottom
   * @param topShifts for each repetition of the top side, its mean log distance from the others
   * @param bottomShifts the same for the bottom side
   */
  public static Ratio ratio(double[] logRatios, double[] topShifts, double[] bottomShifts) {
    return estimate(logRatios, topShifts, bottomShifts);
  }

  /**
   * Estimates the ratio of two sides that took turns, so that a slow spell of the machine cancels.
   *
   * @param shiftGaps for each repetition, the top side's shift less the bottom side's
   */
  public static Ratio interleavedRatio(double[] logRatios, double[] shiftGaps) {
    return estimate(logRatios, shiftGaps);
  }

  private static Ratio estimate(double[] logRatios, double[]... shifts) {
    boolean repeated = Arrays.stream(shifts).allMatch(side -> side.length > 1);
    double margin = repeated ? MARGIN : MARGIN_UNREPEATED;
    double centre = Averages.mean(logRatios);
    int pairs = logRatios.length;
    if (pairs == 0 || (pairs == 1 && !repeated)) {
      return new Ratio(Math.exp(centre), Double.NaN, Double.NaN, pairs, margin);
    }
    SplittableRandom random = new SplittableRandom(SEED);
    double[] errors = new double[RESAMPLES];
    int freedom = Arrays.stream(shifts).mapToInt(side -> Math.max(0, side.length - 1)).sum();
    addErrors(errors, logRatios, pairs - 1, random);
    for (double[] side : shifts) {
      addErrors(errors, side, freedom, random);
    }
    // A symmetric interval, so that swapping the sides cannot change the conclusion's strength.
    double reach = Averages.quantile(0.95, Arrays.stream(errors).map(Math::abs).toArray());
    return new Ratio(
        Math.exp(centre), Math.exp(centre - reach), Math.exp(centre + reach), pairs, margin);
  }

  /** Adds to each error how far the mean of one resample falls from the mean of the values. */
  private static void addErrors(
      double[] errors, double[] values, int freedom, SplittableRandom random) {
    int n = values.length;
    if (n < 2) {
      return;
    }
    // Large samples draw m out of n and rescale. Small ones are widened, because a plain
    // bootstrap of three values is far too sure of itself.
    int draws = Math.min(n, MOST_DRAWS);
    double scale = Math.sqrt(draws / (n - 1.0)) * student975(freedom) / NORMAL_975;
    double mean = Averages.mean(values);
    for (int resample = 0; resample < errors.length; resample++) {
      double sum = 0;
      for (int draw = 0; draw < draws; draw++) {
        sum += values[random.nextInt(n)];
      }
      errors[resample] += scale * (sum / draws - mean);
    }
  }

  /** Returns Student's 97.5% quantile: from a table, then by its series in 1/freedom. */
  static double student975(int freedom) {
    return freedom <= STUDENT_975.length
        ? STUDENT_975[freedom - 1]
        : NORMAL_975 + (2.372 + (2.823 + 2.556 / freedom) / freedom) / freedom;
  }
}
