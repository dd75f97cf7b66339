/** Makes seeded sets of instances. */
@NullMarked
package org.tilebench.bench.generate;

import org.jspecify.annotations.NullMarked;
