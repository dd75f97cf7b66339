/** Allocation-free pieces that several solvers need. Not public API, and not thread-safe. */
@NullMarked
package org.tilebench.api.internal.search;

import org.jspecify.annotations.NullMarked;
