/** Reads boards and paths as people type and save them. */
@NullMarked
package org.tilebench.bench.input;

import org.jspecify.annotations.NullMarked;
