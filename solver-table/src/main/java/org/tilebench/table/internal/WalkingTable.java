package org.tilebench.table.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One axis of {@link WalkingDistance}: every state's distance and successors. Immutable.
 *
 * <p>A state's key has the blank's line as its lowest digit, then a digit for each line and home
 * line that counts the tiles. The last line's digits follow from the rest, so they are left out.
 */
final class WalkingTable {
  private final int lines;
  private final int length;
  private final int goalBlankLine;
  private final long[] weights;
  private final Map<Long, Integer> states = new HashMap<>();
  private byte[] distances = new byte[1024];
  private int[] successors;

  WalkingTable(int lines, int length, int goalBlankLine) {
    this.lines = lines;
    this.length = length;
    this.goalBlankLine = goalBlankLine;
    weights = new long[lines * lines];
    for (int i = 0; i < lines * (lines - 1); i++) {
      weights[i] = i == 0 ? lines : weights[i - 1] * (length + 1);
    }
    successors = new int[distances.length * 2 * lines];
    long goal = goalBlankLine;
    for (int line = 0; line < lines; line++) {
      goal += weight(line, line) * tilesOfHome(line);
    }
    List<Long> queue = new ArrayList<>(List.of(goal));
    states.put(goal, 0);
    for (int state = 0; state < queue.size(); state++) {
      addSuccessors(state, true, queue);
      addSuccessors(state, false, queue);
    }
  }

  /** Returns what one tile in a line adds to the key. */
  long weight(int line, int homeLine) {
    return weights[line * lines + homeLine];
  }

  int state(long key) {
    return Objects.requireNonNull(states.get(key));
  }

  int distance(int state) {
    return distances[state];
  }

  /** Returns the state after the blank trades places with a tile of the next or previous line. */
  int next(int state, boolean forwards, int homeLine) {
    return successors[slot(state, forwards, homeLine)];
  }

  private void addSuccessors(int state, boolean forwards, List<Long> queue) {
    long key = queue.get(state);
    int blank = (int) (key % lines);
    int line = forwards ? blank + 1 : blank - 1;
    for (int home = 0; line >= 0 && line < lines && home < lines; home++) {
      if (count(key, line, home) == 0) {
        continue;
      }
      long next = key + (line - blank) - weight(line, home) + weight(blank, home);
      if (states.putIfAbsent(next, queue.size()) == null) {
        if (queue.size() == distances.length) {
          distances = Arrays.copyOf(distances, 2 * distances.length);
          successors = Arrays.copyOf(successors, 2 * successors.length);
        }
        distances[queue.size()] = (byte) (distances[state] + 1);
        queue.add(next);
      }
      successors[slot(state, forwards, home)] = state(next);
    }
  }

  private int count(long key, int line, int home) {
    if (line < lines - 1) {
      return (int) (key / weight(line, home) % (length + 1));
    }
    int left = tilesOfHome(home);
    for (int other = 0; other < line; other++) {
      left -= count(key, other, home);
    }
    return left;
  }

  private int tilesOfHome(int home) {
    return home == goalBlankLine ? length - 1 : length;
  }

  private int slot(int state, boolean forwards, int homeLine) {
    return (2 * state + (forwards ? 1 : 0)) * lines + homeLine;
  }
}
