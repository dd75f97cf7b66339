package org.tilebench.bench.judge;

import java.util.OptionalLong;
import org.tilebench.api.MoveOrder;
import org.tilebench.bench.input.Lines;
import org.tilebench.bench.input.Origin;
import org.tilebench.bench.instance.InstanceCursor;
import org.tilebench.bench.instance.InstanceSource;

/** A text in a judge's input format. */
public record JudgeInput(Judge judge, Origin origin, MoveOrder order) implements InstanceSource {
  @Override
  public String name() {
    return origin.name();
  }

  @Override
  public OptionalLong size() {
    return OptionalLong.empty();
  }

  @Override
  public InstanceCursor open() {
    return new CaseReader(judge, new Lines(origin), order);
  }
}
