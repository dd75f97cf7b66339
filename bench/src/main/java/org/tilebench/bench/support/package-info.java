/** Small pieces that every part of the command line needs. */
@NullMarked
package org.tilebench.bench.support;

import org.jspecify.annotations.NullMarked;
