/** All that is precomputed. Reach it by name; the classes are not public API. */
@NullMarked
package org.tilebench.table.internal;

import org.jspecify.annotations.NullMarked;
