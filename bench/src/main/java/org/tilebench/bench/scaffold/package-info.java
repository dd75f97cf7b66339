/** Writes a new plug-in project. */
@NullMarked
package org.tilebench.bench.scaffold;

import org.jspecify.annotations.NullMarked;
