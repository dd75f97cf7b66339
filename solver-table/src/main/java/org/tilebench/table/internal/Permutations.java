package org.tilebench.table.internal;

/** Numbers the orderings of up to 12 items alphabetically, by their Lehmer code. */
final class Permutations {
  private Permutations() {}

  static int factorial(int n) {
    int product = 1;
    for (int i = 2; i <= n; i++) {
      product *= i;
    }
    return product;
  }

  /** Ranks the first {@code length} entries of an ordering of the items 0 to {@code n - 1}. */
  static int rank(int[] items, int length, int n) {
    int unused = (1 << n) - 1;
    int rank = 0;
    for (int i = 0; i < length; i++) {
      rank = rank * (n - i) + Integer.bitCount(unused & ((1 << items[i]) - 1));
      unused ^= 1 << items[i];
    }
    return rank;
  }

  /** The inverse of {@link #rank}. */
  static void unrank(int rank, int[] items, int length, int n) {
    int rest = rank;
    for (int i = length - 1; i >= 0; i--) {
      items[i] = rest % (n - i);
      rest /= n - i;
    }
    for (int i = length - 2; i >= 0; i--) {
      for (int later = i + 1; later < length; later++) {
        items[later] += items[later] >= items[i] ? 1 : 0;
      }
    }
  }
}
