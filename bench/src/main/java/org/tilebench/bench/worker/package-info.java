/** Solvers in JVMs of their own: both ends of the protocol. */
@NullMarked
package org.tilebench.bench.worker;

import org.jspecify.annotations.NullMarked;
