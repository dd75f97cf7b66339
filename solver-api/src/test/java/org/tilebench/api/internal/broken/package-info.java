/** Solvers with the classic faults, which prove that the checks can fail. Not public API. */
package org.tilebench.api.internal.broken;
