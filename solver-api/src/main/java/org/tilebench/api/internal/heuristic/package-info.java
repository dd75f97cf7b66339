/** The heuristics that need no table. Reach them by name; the classes are not public API. */
@NullMarked
package org.tilebench.api.internal.heuristic;

import org.jspecify.annotations.NullMarked;
