package org.tilebench.bench.experiment;

import org.jspecify.annotations.Nullable;
import org.tilebench.bench.contestant.Program;

/**
 * A solver or a program that an experiment names, not yet looked up.
 *
 * @param spec as {@code --solver} takes it; empty for a program
 * @param origin what goes in front of its errors: a file and line, or nothing
 */
public record Entrant(String name, String spec, @Nullable Program program, String origin) {
  public static Entrant of(String spec) {
    return new Entrant(spec.strip(), spec.strip(), null, "");
  }

  public static Entrant of(Program program) {
    return new Entrant(program.name(), "", program, "");
  }
}
