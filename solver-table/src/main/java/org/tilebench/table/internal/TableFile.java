package org.tilebench.table.internal;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * One table on disk: its bytes, then a trailer of magic number, version, length and CRC-32C. The
 * checksum covers the file's name too, so a renamed table is never taken for another.
 */
final class TableFile {
  /** Raise it when any table's layout changes. Releases with different versions share a cache. */
  static final int VERSION = 1;

  static final String EXTENSION = ".tbl";
  static final String PARTIAL = ".partial";

  private static final long MAGIC = 0x54494c45424e4348L; // "TILEBNCH"
  private static final int TRAILER_BYTES = Long.BYTES + 3 * Integer.BYTES;

  /** A channel copies each heap buffer off the heap whole, so write in slices. */
  private static final int SLICE_BYTES = 1 << 22;

  private TableFile() {}

  static Path in(Path folder, String name) {
    return folder.resolve(name + ".v" + VERSION + EXTENSION);
  }

  /** Maps a file and checks every byte of it. Returns null if it is missing or not intact. */
  static @Nullable ByteBuffer map(Path file) {
    try (FileChannel channel = FileChannel.open(file)) {
      long length = channel.size() - TRAILER_BYTES;
      if (length < 0 || channel.size() > Integer.MAX_VALUE) {
        return null;
      }
      ByteBuffer whole = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
      ByteBuffer table = whole.slice(0, (int) length);
      return whole.slice((int) length, TRAILER_BYTES).equals(trailer(file, table)) ? table : null;
    } catch (IOException e) {
      return null;
    }
  }

  /** Writes beside the file and renames, so that readers see all of it or nothing. */
  static void write(Path file, byte[] table) throws IOException {
    Path partial = file.resolveSibling(file.getFileName() + PARTIAL);
    try {
      try (FileChannel channel = FileChannel.open(partial, CREATE, TRUNCATE_EXISTING, WRITE)) {
        for (int at = 0; at < table.length; ) {
          at += channel.write(ByteBuffer.wrap(table, at, Math.min(SLICE_BYTES, table.length - at)));
        }
        for (ByteBuffer trailer = trailer(file, ByteBuffer.wrap(table)); trailer.hasRemaining(); ) {
          channel.write(trailer);
        }
      }
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  private static ByteBuffer trailer(Path file, ByteBuffer table) {
    CRC32C checksum = new CRC32C();
    checksum.update(file.getFileName().toString().getBytes(StandardCharsets.UTF_8));
    checksum.update(table.duplicate());
    return ByteBuffer.allocate(TRAILER_BYTES)
        .putLong(MAGIC)
        .putInt(VERSION)
        .putInt(table.remaining())
        .putInt((int) checksum.getValue())
        .flip();
  }
}
