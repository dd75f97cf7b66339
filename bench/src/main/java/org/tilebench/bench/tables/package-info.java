/** Builds, lists, verifies and clears the tables on disk. */
@NullMarked
package org.tilebench.bench.tables;

import org.jspecify.annotations.NullMarked;
