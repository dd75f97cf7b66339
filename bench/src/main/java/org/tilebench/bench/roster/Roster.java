package org.tilebench.bench.roster;

import java.nio.file.Path;
import java.util.List;
import org.tilebench.api.internal.Catalog;
import org.tilebench.bench.contestant.Contestant;
import org.tilebench.bench.contestant.Program;
import org.tilebench.bench.support.Failure;

/** The built-in solvers and the user's plug-ins, by name. Mistakes throw a {@link Failure}. */
public final class Roster {
  private final Catalog builtIn = Catalog.installed();

  private Roster() {}

  /** Returns the built-in solvers alone. */
  public static Roster builtIn() {
    return new Roster();
  }

  public static Roster of(List<Path> plugins) {
    return of(plugins, List.of());
  }

  public static Roster of(List<Path> plugins, List<Path> libraries) {
    if (!plugins.isEmpty() || !libraries.isEmpty()) {
      throw Failure.environment("plug-ins are not available in this build");
    }
    return new Roster();
  }

  public static Contestant program(Program program) {
    throw Failure.environment(program.name() + ": programs are not available in this build");
  }

  public List<String> builtInSolvers() {
    return builtIn.solverNames();
  }

  public List<String> pluginSolvers() {
    return List.of();
  }

  public List<String> pluginHeuristics() {
    return List.of();
  }

  public List<String> withPluginSolvers(List<String> specs) {
    return List.copyOf(specs);
  }

  public String pluginIndex() {
    return "";
  }

  public Contestant solver(String spec) {
    try {
      return new BuiltInSolver(spec, builtIn);
    } catch (IllegalArgumentException e) {
      throw Failure.badInput(String.valueOf(e.getMessage()));
    }
  }
}
