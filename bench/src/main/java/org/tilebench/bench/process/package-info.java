/** Child processes that never outlive tilebench. */
@NullMarked
package org.tilebench.bench.process;

import org.jspecify.annotations.NullMarked;
