/** Describes the solvers, heuristics, suites and judges that are available. */
@NullMarked
package org.tilebench.bench.listing;

import org.jspecify.annotations.NullMarked;
