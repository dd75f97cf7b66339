/** What the built-in solvers' tests share. Not public API. */
package org.tilebench.api.internal.testing;
