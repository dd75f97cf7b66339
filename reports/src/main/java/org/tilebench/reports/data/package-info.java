/** Saved records merged into one consistent set: stale ones set aside, duplicates dropped. */
@NullMarked
package org.tilebench.reports.data;

import org.jspecify.annotations.NullMarked;
