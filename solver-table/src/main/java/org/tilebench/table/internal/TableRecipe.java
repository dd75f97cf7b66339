package org.tilebench.table.internal;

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
}
