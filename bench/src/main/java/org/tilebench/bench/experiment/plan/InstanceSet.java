package org.tilebench.bench.experiment.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.CostModel;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Shape;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.support.Failure;
import org.tilebench.reports.results.Fingerprint;
import org.tilebench.reports.results.Plan;
import org.tilebench.reports.results.Run;

/** Every instance of an experiment, numbered, under a suite and an id that no other has. */
public final class InstanceSet {
  /**
   * One instance.
   *
   * @param index its place in the whole workload
   */
  public record Case(int index, String suite, Instance instance, String fingerprint) {
    public Puzzle puzzle() {
      return instance.puzzle();
    }
  }

  private final CostModel costs;
  private final List<Case> cases = new ArrayList<>();
  private final Map<String, Map<String, Case>> suites = new LinkedHashMap<>();

  public InstanceSet(List<SourceSpec> sources, RunSettings settings) {
    costs = settings.costs();
    Map<String, String> names = new HashMap<>();
    Set<String> taken = new HashSet<>();
    for (SourceSpec source : sources) {
      String suite = names.computeIfAbsent(source.identity(), key -> unique(source.name(), taken));
      List<Instance> instances = source.read(settings);
      if (instances.isEmpty()) {
        throw Failure.badInput(source.name() + " holds no boards");
      }
      instances.stream()
          .map(one -> one.puzzle().shape())
          .distinct()
          .forEach(shape -> requireFit(costs, shape));
      Map<String, Integer> copies = new HashMap<>();
      instances.forEach(instance -> add(suite, instance, copies));
    }
  }

  public static void requireFit(CostModel costs, Shape shape) {
    Failure.reading("costs", () -> costs.on(shape));
  }

  private static String unique(String name, Set<String> taken) {
    String candidate = name;
    for (int copy = 2; !taken.add(candidate); copy++) {
      candidate = name + " (" + copy + ")";
    }
    return candidate;
  }

  /** Selections from one suite may overlap, and a file may use an id twice. */
  private void add(String suite, Instance instance, Map<String, Integer> copies) {
    Map<String, Case> known = suites.computeIfAbsent(suite, name -> new LinkedHashMap<>());
    String id = instance.id();
    Case earlier = known.get(id);
    if (earlier != null && earlier.puzzle().equals(instance.puzzle())) {
      return;
    }
    while (known.containsKey(id)) {
      id = instance.id() + "#" + (copies.merge(instance.id(), 1, Integer::sum) + 1);
    }
    Instance named = instance.withId(id);
    Case added = new Case(cases.size(), suite, named, fingerprint(instance.puzzle(), costs));
    known.put(id, added);
    cases.add(added);
  }

  public static String fingerprint(Puzzle puzzle, CostModel costs) {
    String boards =
        Fingerprint.ofPuzzle(
            puzzle.shape().rows(),
            puzzle.shape().columns(),
            puzzle.start().tiles(),
            puzzle.goal().tiles(),
            puzzle.order().toString());
    return Fingerprint.underCosts(boards, costs.toString());
  }

  public List<Case> cases() {
    return cases;
  }

  public Map<String, List<Case>> bySuite() {
    Map<String, List<Case>> lists = new LinkedHashMap<>();
    suites.forEach((name, byId) -> lists.put(name, List.copyOf(byId.values())));
    return lists;
  }

  /** Returns the case that a saved run is about, or null if that is no longer part of the work. */
  public @Nullable Case find(Run run) {
    Case found = suites.getOrDefault(run.suite(), Map.of()).get(run.instance());
    return found != null && found.fingerprint().equals(run.puzzle()) ? found : null;
  }

  List<Plan.Suite> suites() {
    List<Plan.Suite> described = new ArrayList<>();
    suites.forEach(
        (name, byId) ->
            described.add(
                new Plan.Suite(
                    name,
                    List.copyOf(byId.keySet()),
                    byId.values().stream().map(Case::fingerprint).toList())));
    return described;
  }
}
