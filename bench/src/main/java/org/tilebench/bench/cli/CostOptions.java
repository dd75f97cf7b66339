package org.tilebench.bench.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.CostModel;
import org.tilebench.bench.runner.contestant.Limits;
import org.tilebench.bench.support.Failure;
import picocli.CommandLine.Option;

/** The option that weighs the tiles. */
final class CostOptions {
  @Option(
      names = "--costs",
      paramLabel = "MODEL",
      description =
          "What moving a tile costs: unit (default), heavy, sqrt, inverse, reverse,"
              + " reverse-inverse, or a list such as 3,1,4,1,5.")
  private @Nullable String text;

  /** Returns the model, if the user named one. */
  Optional<CostModel> given() {
    return Failure.reading("--costs", text, CostModel::parse);
  }

  CostModel model() {
    return given().orElse(CostModel.UNIT);
  }

  /** Returns limits with the model that was named, if one was. */
  Limits over(Limits base) {
    return given().map(base::withCosts).orElse(base);
  }
}
