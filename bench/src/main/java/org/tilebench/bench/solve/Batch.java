package org.tilebench.bench.solve;

import java.util.ArrayList;
import java.util.List;
import org.tilebench.bench.instance.Instance;

/** Consecutive boards, and what is still to be printed about them. One thread has it at a time. */
final class Batch {
  /** How many boards of the input come before it. */
  final long offset;

  final List<Instance> instances;
  final StringBuilder text = new StringBuilder();
  final List<Remark> remarks = new ArrayList<>();

  Batch(long offset, List<Instance> instances) {
    this.offset = offset;
    this.instances = instances;
  }

  long end() {
    return offset + instances.size();
  }
}
