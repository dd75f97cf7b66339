package org.tilebench.api.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The tables on disk, as the {@code tables} command sees them. Found by {@code ServiceLoader}. */
public interface TableShelf {
  /** Begins the note that says a table was built but could not be saved. */
  String NOT_SAVED = "could not save ";

  Path folder();

  /** Returns the table files, by name. */
  List<Path> files() throws IOException;

  /** Reads a whole file, and returns whether this release would use it. */
  boolean isIntact(Path file);

  /** Deletes the tables and what killed builds left behind. Returns the bytes freed. */
  long clear() throws IOException;
}
