/** The offline HTML page. */
@NullMarked
package org.tilebench.reports.page;

import org.jspecify.annotations.NullMarked;
