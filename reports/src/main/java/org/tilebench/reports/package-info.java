/** The entry points: draw a report from saved results, or compare two sets of them. */
@NullMarked
package org.tilebench.reports;

import org.jspecify.annotations.NullMarked;
