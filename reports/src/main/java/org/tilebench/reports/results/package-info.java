/** The saved records and their files, as docs/results-format.md describes them. */
@NullMarked
package org.tilebench.reports.results;

import org.jspecify.annotations.NullMarked;
