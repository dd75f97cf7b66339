/** Shared by tilebench's own modules. Not public API: anything here may change in any release. */
@NullMarked
package org.tilebench.api.internal;

import org.jspecify.annotations.NullMarked;
