/** JMH microbenchmarks of any solver. */
@NullMarked
package org.tilebench.bench.jmh;

import org.jspecify.annotations.NullMarked;
