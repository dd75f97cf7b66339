package org.tilebench.bench.grade;

import java.util.List;
import org.tilebench.bench.feedback.Finding;

/** The result of one submission. */
public sealed interface Grade extends Finding permits Checked, Unusable {
  /** Returns {@code passed}, {@code failed} or {@code unusable}. */
  String status();

  /** Returns the gradebook's cells from the guarantee to the last rule. */
  List<String> cells();

  /** Says in a few words what went wrong; empty if nothing did. */
  String problem();
}
