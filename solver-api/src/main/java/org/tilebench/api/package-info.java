/**
 * Boards, puzzles, and the two interfaces that plug into tilebench: {@link
 * org.tilebench.api.Solver} and {@link org.tilebench.api.Heuristic}. {@link
 * org.tilebench.api.Runner} runs a solver from your own code.
 *
 * <p>Cells count from 0, row by row. Tile 0 is the blank. A path is a string over {@code dlru}, and
 * each letter is the way the blank moves. The <em>first path</em> is the shortest path that comes
 * earliest in a {@link org.tilebench.api.MoveOrder}; it is unique.
 */
@NullMarked
package org.tilebench.api;

import org.jspecify.annotations.NullMarked;
