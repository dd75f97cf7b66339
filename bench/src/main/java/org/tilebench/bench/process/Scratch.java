package org.tilebench.bench.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.tilebench.bench.support.Failure;

/** This JVM's private temporary folder, which goes when the JVM does. */
public final class Scratch {
  /** The path of a Unix socket may hold about 100 bytes, and sockets are made in here. */
  private static final int LONGEST_PARENT = 50;

  private static final AtomicLong NEXT = new AtomicLong();
  private static @Nullable Path folder;

  private Scratch() {}

  /** Returns a path that nothing has used yet. */
  public static Path newPath(String suffix) {
    Reaper.start();
    return folder().resolve(NEXT.incrementAndGet() + suffix);
  }

  /** Deletes a file or a tree, as far as that is possible. */
  public static void delete(Path path) {
    File[] children = Files.isSymbolicLink(path) ? null : path.toFile().listFiles();
    for (File child : children == null ? new File[0] : children) {
      delete(child.toPath());
    }
    path.toFile().delete();
  }

  static synchronized Path folder() {
    if (folder == null) {
      Path parent = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
      if (parent.toString().length() > LONGEST_PARENT && Files.isWritable(Path.of("/tmp"))) {
        parent = Path.of("/tmp");
      }
      try {
        folder = Files.createTempDirectory(parent, "tilebench-");
      } catch (IOException e) {
        throw Failure.environment("cannot make a temporary folder in " + parent + ": " + e);
      }
    }
    return folder;
  }
}
