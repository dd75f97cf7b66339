/** The bidirectional searches. Reach them by name; the classes are not public API. */
@NullMarked
package org.tilebench.bidir.internal;

import org.jspecify.annotations.NullMarked;
