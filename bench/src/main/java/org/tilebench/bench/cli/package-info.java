/** The commands and their options. Each command parses, delegates and prints. */
@NullMarked
package org.tilebench.bench.cli;

import org.jspecify.annotations.NullMarked;
