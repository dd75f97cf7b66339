package org.tilebench.api.internal;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Heuristic;
import org.tilebench.api.Option;
import org.tilebench.api.Settings;
import org.tilebench.api.Solver;

/** A spec's values, checked against the options that a plug-in declares. */
final class SpecSettings implements Settings {
  private final Spec spec;
  private final @Nullable Heuristic heuristic;
  private final Catalog catalog;

  SpecSettings(Spec spec, List<Option> options, @Nullable Heuristic heuristic, Catalog catalog) {
    this.spec = spec;
    this.heuristic = heuristic;
    this.catalog = catalog;
    List<String> keys = new ArrayList<>();
    for (Option option : options) {
      keys.add(option.key());
      if (!option.choices().isEmpty() && !option.choices().contains(text(option))) {
        throw misfit(option, "one of " + String.join(", ", option.choices()));
      }
    }
    for (String key : spec.values().keySet()) {
      if (!keys.contains(key)) {
        String valid = keys.isEmpty() ? "it takes none" : "its keys are " + String.join(", ", keys);
        throw new IllegalArgumentException(spec.name() + " has no key '" + key + "'; " + valid);
      }
    }
  }

  @Override
  public String text(Option option) {
    return spec.values().getOrDefault(option.key(), option.defaultValue());
  }

  @Override
  public int integer(Option option, int min, int max) {
    try {
      int value = Integer.parseInt(text(option));
      if (value >= min && value <= max) {
        return value;
      }
    } catch (NumberFormatException e) {
      // Reported below, with the range.
    }
    throw misfit(option, "a whole number from " + min + " to " + max);
  }

  @Override
  public double number(Option option, double min, double max) {
    try {
      double value = new BigDecimal(text(option)).doubleValue();
      if (value >= min && value <= max) {
        return value;
      }
    } catch (NumberFormatException e) {
      // Reported below, with the range.
    }
    throw misfit(option, "a number from " + min + " to " + max);
  }

  @Override
  public Heuristic heuristic() {
    if (heuristic == null) {
      throw new IllegalArgumentException(
          spec.name() + " asks for a heuristic, but its options() lack Option.HEURISTIC");
    }
    return heuristic;
  }

  @Override
  public Solver solver(String otherSpec) {
    return catalog.solver(otherSpec);
  }

  private IllegalArgumentException misfit(Option option, String expected) {
    return new IllegalArgumentException(
        spec.name()
            + ": "
            + option.key()
            + " must be "
            + expected
            + ", not '"
            + text(option)
            + "'");
  }
}
