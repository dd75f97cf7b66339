/** The independent reference and the verdicts. Not public API. */
@NullMarked
package org.tilebench.api.internal.verify;

import org.jspecify.annotations.NullMarked;
