package org.tilebench.api;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of the 24 alphabets that rank paths of equal length. Immutable. */
public final class MoveOrder {
  /** Alphabetical order, which HDU 3567 asks for. */
  public static final MoveOrder DLRU = new MoveOrder("dlru");

  private final String letters;
  private final List<Move> moves;

  private MoveOrder(String letters) {
    this.letters = letters;
    List<Move> inOrder = new ArrayList<>();
    for (int i = 0; i < letters.length(); i++) {
      inOrder.add(Move.of(letters.charAt(i)));
    }
    moves = List.copyOf(inOrder);
  }

  /** Reads an order such as {@code ulrd}, earliest move first. */
  public static MoveOrder parse(String letters) {
    if (!isOrder(letters)) {
      throw new IllegalArgumentException(
          "'" + letters + "' is not a move order; write each of d, l, r and u once");
    }
    return new MoveOrder(letters);
  }

  /** Returns all 24 orders, alphabetically. */
  public static List<MoveOrder> all() {
    List<MoveOrder> orders = new ArrayList<>();
    for (int digits = 0; digits < 256; digits++) {
      StringBuilder letters = new StringBuilder();
      for (int shift = 6; shift >= 0; shift -= 2) {
        letters.append(DLRU.letters.charAt((digits >> shift) & 3));
      }
      if (isOrder(letters.toString())) {
        orders.add(new MoveOrder(letters.toString()));
      }
    }
    return List.copyOf(orders);
  }

  private static boolean isOrder(String letters) {
    return letters.length() == 4
        && letters.contains("d")
        && letters.contains("l")
        && letters.contains("r")
        && letters.contains("u");
  }

  /** Returns the four moves, earliest first. */
  public List<Move> moves() {
    return moves;
  }

  /** Compares two paths, shorter first and then by this order: the first path is the least. */
  public int compare(String path, String other) {
    int difference = path.length() - other.length();
    for (int i = 0; difference == 0 && i < path.length(); i++) {
      difference = letters.indexOf(path.charAt(i)) - letters.indexOf(other.charAt(i));
    }
    return difference;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MoveOrder order && letters.equals(order.letters);
  }

  @Override
  public int hashCode() {
    return letters.hashCode();
  }

  /** Returns the four letters, as {@link #parse} reads them. */
  @Override
  public String toString() {
    return letters;
  }
}
