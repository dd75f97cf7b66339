/** The figures: their data, and their drawing with XChart. */
@NullMarked
package org.tilebench.reports.chart;

import org.jspecify.annotations.NullMarked;
