/** Experiments: their files, their plans, and measuring them fairly. */
@NullMarked
package org.tilebench.bench.experiment;

import org.jspecify.annotations.NullMarked;
