/** The results of a check, as text that teaches, as JSON and as JUnit XML. */
@NullMarked
package org.tilebench.bench.feedback;

import org.jspecify.annotations.NullMarked;
