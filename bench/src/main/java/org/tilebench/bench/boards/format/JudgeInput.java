package org.tilebench.bench.boards.format;

import java.util.OptionalLong;
import org.tilebench.api.MoveOrder;
import org.tilebench.bench.boards.input.Lines;
import org.tilebench.bench.boards.input.TextSource;
import org.tilebench.bench.boards.instance.InstanceSource;

/** A text in a judge's input format. */
public record JudgeInput(Judge judge, TextSource origin, MoveOrder order)
    implements InstanceSource {
  @Override
  public String name() {
    return origin.name();
  }

  @Override
  public OptionalLong size() {
    return OptionalLong.empty();
  }

  @Override
  public CaseReader open() {
    return new CaseReader(judge, new Lines(origin), order);
  }
}
