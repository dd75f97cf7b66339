/** The built-in sets of instances. */
@NullMarked
package org.tilebench.bench.suite;

import org.jspecify.annotations.NullMarked;
