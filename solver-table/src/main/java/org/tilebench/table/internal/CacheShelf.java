package org.tilebench.table.internal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.tilebench.api.internal.TableShelf;

/** Lists, verifies and clears the cache. It touches no file that tilebench did not name. */
public final class CacheShelf implements TableShelf {
  private static final String TABLE = "(table|pdb)-.*\\.v[0-9]+\\" + TableFile.EXTENSION;

  private final TableCache cache;

  public CacheShelf() {
    this(TableCache.standard());
  }

  CacheShelf(TableCache cache) {
    this.cache = cache;
  }

  @Override
  public Path folder() {
    return cache.folder();
  }

  @Override
  public List<Path> files() throws IOException {
    return named(TABLE);
  }

  @Override
  public boolean isIntact(Path file) {
    return TableFile.map(file) != null;
  }

  @Override
  public long clear() throws IOException {
    List<Path> files = named(TABLE + "(\\" + TableFile.PARTIAL + ")?");
    if (files.isEmpty()) {
      return 0;
    }
    try (FileChannel lock = cache.openLock()) {
      if (lock.tryLock() == null) {
        throw new IOException("another process is building a table in " + folder());
      }
      long freed = 0;
      for (Path file : files) {
        freed += Files.size(file);
        Files.delete(file);
      }
      return freed;
    }
  }

  private List<Path> named(String pattern) throws IOException {
    if (!Files.isDirectory(folder())) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder())) {
      return files.filter(file -> file.getFileName().toString().matches(pattern)).sorted().toList();
    }
  }
}
