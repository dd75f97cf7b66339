package org.tilebench.reports.data;

/** A puzzle under its name. The fingerprint tells apart two puzzles that had the same name. */
public record Instance(String suite, String id, String puzzle) {}
