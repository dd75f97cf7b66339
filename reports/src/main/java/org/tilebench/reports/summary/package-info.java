/** What the results say, as sentences and tables. */
@NullMarked
package org.tilebench.reports.summary;

import org.jspecify.annotations.NullMarked;
