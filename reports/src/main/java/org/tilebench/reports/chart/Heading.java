package org.tilebench.reports.chart;

/**
 * What a figure is called.
 *
 * @param id the name of its files, without the extension
 * @param caption how to read it
 */
public record Heading(String id, String title, String caption) {}
