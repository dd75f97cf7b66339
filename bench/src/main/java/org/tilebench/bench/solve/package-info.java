/** Streams boards through one contestant, and prints the answers in input order. */
@NullMarked
package org.tilebench.bench.solve;

import org.jspecify.annotations.NullMarked;
