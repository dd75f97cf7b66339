/** Tables as CSV, Markdown, LaTeX and plain text, in which users' names stay text. */
@NullMarked
package org.tilebench.reports.export;

import org.jspecify.annotations.NullMarked;
