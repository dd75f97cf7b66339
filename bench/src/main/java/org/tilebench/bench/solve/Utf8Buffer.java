package org.tilebench.bench.solve;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.tilebench.bench.support.StandardOutput;

/**
 * Output being gathered, in UTF-8. With a {@code StringBuilder} in its place, a long run spends
 * more time compiling the appends than running them.
 */
final class Utf8Buffer {
  private static final int MAX_DIGITS = 19;

  private byte[] bytes;
  private int size;

  Utf8Buffer(int capacity) {
    bytes = new byte[capacity];
  }

  Utf8Buffer append(String text) {
    return append(text.getBytes(StandardCharsets.UTF_8));
  }

  Utf8Buffer append(byte[] more) {
    makeRoom(more.length);
    System.arraycopy(more, 0, bytes, size, more.length);
    size += more.length;
    return this;
  }

  /** Appends a number that is not negative. */
  Utf8Buffer number(long value) {
    makeRoom(MAX_DIGITS);
    int digits = 1;
    for (long rest = value; rest >= 10; rest /= 10) {
      digits++;
    }
    long rest = value;
    for (int at = size + digits - 1; at >= size; at--, rest /= 10) {
      bytes[at] = (byte) ('0' + rest % 10);
    }
    size += digits;
    return this;
  }

  /** Appends the moves in the low bits of a word. Writing all 32 spares a mispredicted branch. */
  void moves(long path, int length, byte[] alphabet) {
    makeRoom(Long.SIZE / 2);
    long rest = path << (Long.SIZE - 2 * length);
    for (int i = 0; i < Long.SIZE / 2; i++, rest <<= 2) {
      bytes[size + i] = alphabet[(int) (rest >>> (Long.SIZE - 2))];
    }
    size += length;
  }

  Utf8Buffer endLine() {
    makeRoom(1);
    bytes[size++] = '\n';
    return this;
  }

  /** Writes what has gathered, and forgets it. */
  void drainTo(StandardOutput out) {
    out.write(bytes, 0, size);
    size = 0;
  }

  private void makeRoom(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * size + more);
    }
  }
}
