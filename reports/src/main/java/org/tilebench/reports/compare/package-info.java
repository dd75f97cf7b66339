/** What changed between two sets of results. */
@NullMarked
package org.tilebench.reports.compare;

import org.jspecify.annotations.NullMarked;
