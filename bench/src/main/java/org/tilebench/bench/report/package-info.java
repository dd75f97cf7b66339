/** The command line's way to saved results and what is drawn from them. */
@NullMarked
package org.tilebench.bench.report;

import org.jspecify.annotations.NullMarked;
