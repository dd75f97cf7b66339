package org.tilebench.bench.experiment.plan;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.tilebench.api.internal.Spec;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.boards.instance.Letters;
import org.tilebench.bench.runner.contestant.Contestant;
import org.tilebench.bench.runner.contestant.Program;
import org.tilebench.bench.runner.contestant.Quantities;
import org.tilebench.bench.runner.plugin.CodeHash;
import org.tilebench.bench.runner.roster.ContestantCatalog;
import org.tilebench.bench.runner.terms.Programs;
import org.tilebench.bench.support.Failure;
import org.tilebench.reports.results.Configuration;

/**
 * An entry that has been looked up, with the provenance under which its results are saved.
 *
 * @param index its place in the line-up
 * @param key its configuration's
 */
public record RecordedContestant(
    int index,
    ContestantSpec entry,
    Contestant contestant,
    Configuration configuration,
    String key) {

  /** Looks up the entries, followed by each plugged-in solver that none of them names. */
  public static List<RecordedContestant> lookUpAll(
      Experiment experiment, List<Instance> boards, ContestantCatalog roster) {
    RunSettings settings = experiment.settings();
    List<ContestantSpec> named = new ArrayList<>(experiment.entries());
    if (named.remove(ContestantSpec.DEFAULTS)) {
      named.addAll(
          0,
          DefaultSolvers.forBoards(boards).stream()
              .filter(spec -> settings.costs().isUnit() || roster.solver(spec).supportsCosts())
              .map(ContestantSpec::of)
              .toList());
    }
    List<String> specs =
        named.stream().map(ContestantSpec::spec).filter(spec -> !spec.isEmpty()).toList();
    List<ContestantSpec> entries = new ArrayList<>(named);
    for (String spec : roster.withPluginSolvers(specs)) {
      if (!specs.contains(spec)) {
        entries.add(ContestantSpec.of(spec));
      }
    }
    Set<String> names = new HashSet<>();
    List<RecordedContestant> solvers = new ArrayList<>();
    for (ContestantSpec entry : entries) {
      if (!names.add(entry.name())) {
        throw Failure.badInput(
            entry.origin()
                + "'"
                + entry.name()
                + "' is entered twice; to compare a solver with"
                + " itself, give one entry in an experiment file its own name, as in"
                + " {name: again, solver: astar}");
      }
      Contestant contestant = lookUp(entry, roster, experiment.libraries());
      Configuration configuration =
          new Configuration(
              entry.name(),
              options(entry, settings),
              contestant.guarantee().toString(),
              entry.files().isEmpty()
                  ? contestant.codeHash()
                  : CodeHash.of(contestant.codeHash(), entry.files()),
              settings.seed(),
              settings.timeLimit().toNanos() / 1e9,
              settings.memoryLimit(),
              Machine.ENVIRONMENT,
              settings.order().toString(),
              entry.program() == null ? Spec.parse(entry.spec()).name() : entry.name(),
              contestant.options(),
              entry.series(),
              contestant.isBuiltIn() && entry.guarantee().isEmpty());
      solvers.add(
          new RecordedContestant(
              solvers.size(), entry, contestant, configuration, configuration.key()));
    }
    return solvers;
  }

  private static Contestant lookUp(
      ContestantSpec entry, ContestantCatalog roster, List<Path> libraries) {
    Program program = entry.program();
    try {
      Contestant found =
          program == null
              ? roster.solver(entry.spec())
              : Programs.contestant(program, Letters.BLANK, libraries);
      return entry.guarantee().map(found::withGuarantee).orElse(found);
    } catch (Failure e) {
      throw e.at(entry.origin());
    }
  }

  /** Whatever changes a measurement is in here, so that a change of it reuses no result. */
  private static Map<String, String> options(ContestantSpec entry, RunSettings settings) {
    Map<String, String> options = new TreeMap<>();
    settings
        .limits()
        .preparation()
        .ifPresent(limit -> options.put("prepare-limit", Quantities.format(limit)));
    settings
        .limits()
        .nodes()
        .ifPresent(limit -> options.put(Configuration.NODE_LIMIT, Long.toString(limit)));
    if (!settings.costs().isUnit()) {
      options.put(Configuration.COSTS, settings.costs().toString());
    }
    Program program = entry.program();
    if (program != null) {
      options.put(Configuration.EXEC, program.command());
      options.put("judge", program.format());
      program.batch().ifPresent(batch -> options.put("batch", Integer.toString(batch)));
      return options;
    }
    options.put(Configuration.SOLVER, entry.spec());
    if (settings.limits().recordsExpansions()) {
      options.put("record-expansions", "yes");
    }
    if (!settings.warmUp().equals(RunSettings.DEFAULT.warmUp())) {
      options.put("warm-up", Quantities.format(settings.warmUp()));
    }
    if (settings.coldTables()) {
      options.put("tables", "cold");
    }
    return options;
  }

  /** Returns whether it takes an instance, under the experiment's costs. */
  public boolean takes(Instance instance) {
    return contestant.accepts(instance)
        && (contestant.supportsCosts() || configuration.costs().equals(Configuration.UNIT_COSTS));
  }

  public String name() {
    return entry.name();
  }
}
