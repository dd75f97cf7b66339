/** A*, weighted A* and IDA*. Reach them by name; the classes are not public API. */
@NullMarked
package org.tilebench.astar.internal;

import org.jspecify.annotations.NullMarked;
