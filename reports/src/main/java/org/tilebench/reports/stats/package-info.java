/** Medians, geometric means, and paired ratios with bootstrap intervals. */
@NullMarked
package org.tilebench.reports.stats;

import org.jspecify.annotations.NullMarked;
