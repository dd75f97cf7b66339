package org.tilebench.bench.worker;

/**
 * What a worker is to run.
 *
 * @param pluginIndex a saved index, or "" when only built-in code is needed
 * @param isHeuristic whether the spec names a heuristic, which then answers with {@link Readings}
 */
public record Assignment(String pluginIndex, String spec, boolean isHeuristic) {}
