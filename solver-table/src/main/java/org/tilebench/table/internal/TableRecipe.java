package org.tilebench.table.internal;

import java.nio.ByteBuffer;
import java.util.function.DoubleConsumer;
import org.tilebench.api.SearchContext;

/** A table that the cache can ask for. */
interface TableRecipe {
  /** Returns a file name that determines the content. */
  String name();

  /** Returns the finished table's size. */
  int bytes();

  /** Returns the memory that building takes besides the table itself. */
  long workingBytes();

  /** Builds the table, reporting the fraction done. */
  byte[] build(SearchContext context, DoubleConsumer progress);

  /** Returns the table from the cache, unless it is so small that a file would save no time. */
  default ByteBuffer load(int minBytesOnDisk, SearchContext context) {
    return bytes() < minBytesOnDisk
        ? ByteBuffer.wrap(build(context, fraction -> {}))
        : TableCache.standard().load(this, context);
  }
}
