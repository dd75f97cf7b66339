package org.tilebench.table.internal;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Board;
import org.tilebench.api.Costs;
import org.tilebench.api.Estimator;
import org.tilebench.api.Heuristic;
import org.tilebench.api.Option;
import org.tilebench.api.SearchContext;
import org.tilebench.api.Settings;
import org.tilebench.api.Shape;
import org.tilebench.api.TableRecipe;

/**
 * Additive pattern databases with reflection (Korf and Felner 2002), in the zero-aware form of
 * Clausecker and Reinefeld (2019), and the maximum over several partitions (Holte et al. 2004).
 *
 * <p>Each table counts only its own tiles' moves, so no move is counted twice and the sum is a
 * lower bound. Each also knows the blank's region: a move then changes the mover's table by at most
 * what it costs, and no other, so the sum is consistent. So is the largest of several sums. Under
 * costs a mirror image has other weights, and so tables of its own.
 */
public abstract class PatternHeuristic implements Heuristic {
  private static final int MIN_BYTES_ON_DISK = 200_000;

  /** Under costs every goal has its own tables, so only the latest are kept. */
  private static final int MAX_TABLES_KEPT = 256;

  private final String name;
  private final String description;
  private final Map<String, PatternSpace> spaces = new HashMap<>();
  private final Map<String, PatternTable> tables = new LinkedHashMap<>(16, 0.75f, true);

  private final Map<Set<PatternTable>, Optional<SlideTables>> slideTables = new HashMap<>();

  /** None stands for the standard partition of whatever board comes. */
  List<String> pictures;

  private List<Partition> drawn = List.of();

  private PatternHeuristic(String name, String description, String... pictures) {
    this.name = name;
    this.description = pictures.length == 1 ? description + " " + pictures[0] : description;
    this.pictures = List.of(pictures);
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final String description() {
    return description;
  }

  @Override
  public final boolean isConsistent() {
    return true;
  }

  @Override
  public final boolean supportsCosts() {
    return true;
  }

  @Override
  public final boolean supports(Shape shape) {
    return shape.cells() <= PatternSpace.MAX_CELLS
        && (pictures.isEmpty() || !partitions(shape).isEmpty());
  }

  @Override
  public final Estimator aimAt(Board target, SearchContext context) {
    Costs costs = context.costs();
    List<List<Pattern>> sums = patterns(target, costs);
    PatternCatalogue catalogue =
        new PatternCatalogue(
            target.shape().cells(), sums, pattern -> tracker(pattern, target, context));
    boolean packs = costs.isUnit() && PackedSumBatch.fits(target.shape(), catalogue);
    return new PatternEstimator(
        target, costs, catalogue, packs ? slideTables(target.shape(), catalogue) : null);
  }

  private @Nullable SlideTables slideTables(Shape shape, PatternCatalogue catalogue) {
    Set<PatternTable> needed =
        Arrays.stream(catalogue.trackers())
            .filter(tracker -> !tracker.isLone())
            .map(PatternTracker::table)
            .collect(Collectors.toSet());
    return slideTables
        .computeIfAbsent(needed, unused -> SlideTables.of(shape, List.copyOf(needed)))
        .orElse(null);
  }

  private PatternTracker tracker(Pattern pattern, Board target, SearchContext context) {
    Costs costs = context.costs();
    PatternTable table = table(pattern, recipe(pattern, target, costs), context);
    int scale = costs.isUnit() ? 1 : 2 * PatternWeights.of(pattern, target, costs).scale();
    return new PatternTracker(target, pattern, table, scale);
  }

  /** Returns what users type for this heuristic. */
  String spec() {
    return name;
  }

  /** Returns the patterns of each sum. */
  final List<List<Pattern>> patterns(Board target, Costs costs) {
    List<Partition> fitting = partitions(target.shape());
    List<List<Pattern>> sums = new ArrayList<>();
    for (Partition partition : costs.isUnit() ? fitting : underCosts(fitting)) {
      sums.addAll(partition.patterns(target.blank()));
    }
    return sums;
  }

  /** Returns the partitions that are worth their tables when no two patterns share one. */
  List<Partition> underCosts(List<Partition> all) {
    return all;
  }

  final TableRecipe recipe(Pattern pattern, Board target, Costs costs) {
    return costs.isUnit()
        ? new UnitPatternBuilder(pattern, () -> space(pattern))
        : new WeightedPatternBuilder(
            pattern, PatternWeights.of(pattern, target, costs), () -> space(pattern));
  }

  private List<Partition> partitions(Shape shape) {
    if (pictures.isEmpty()) {
      return List.of(Partition.standard(shape));
    }
    if (drawn.isEmpty()) {
      drawn = pictures.stream().map(Partition::parse).toList();
    }
    List<Partition> fitting = new ArrayList<>();
    for (Partition partition : drawn) {
      if (partition.shape().equals(shape)) {
        fitting.add(partition);
      }
    }
    return fitting;
  }

  private PatternSpace space(Pattern pattern) {
    return spaces.computeIfAbsent(
        pattern.shape() + "/" + pattern.tiles(),
        key -> new PatternSpace(pattern.shape(), pattern.tiles()));
  }

  private PatternTable table(Pattern pattern, TableRecipe recipe, SearchContext context) {
    PatternTable table = tables.get(recipe.name());
    if (table == null) {
      table = context.preparing(() -> load(pattern, recipe, context));
      if (tables.size() == MAX_TABLES_KEPT) {
        tables.remove(tables.keySet().iterator().next());
      }
      tables.put(recipe.name(), table);
    }
    return table;
  }

  private PatternTable load(Pattern pattern, TableRecipe recipe, SearchContext context) {
    ByteBuffer entries = TableLoader.load(recipe, MIN_BYTES_ON_DISK, context);
    return context.costs().isUnit()
        ? new UnitPatternTable(space(pattern), entries)
        : new WeightedPatternTable(space(pattern), entries);
  }

  /** Three groups of five on 4x4. */
  public static final class Pdb555 extends PatternHeuristic {
    public Pdb555() {
      super("pdb-555", "pattern databases", "-aaa/bbaa/bbcc/bccc");
    }
  }

  /** Two groups of six and one of three on 4x4. */
  public static final class Pdb663 extends PatternHeuristic {
    public Pdb663() {
      super("pdb-663", "pattern databases", "-aaa/bbcc/bbcc/bbcc");
    }
  }

  /** Korf and Felner's two halves of 4x4. */
  public static final class Pdb78 extends PatternHeuristic {
    public Pdb78() {
      super("pdb-78", "pattern databases", "-aaa/aaaa/bbbb/bbbb");
    }
  }

  /** Korf and Felner's four groups of six on 5x5. */
  public static final class Pdb6666 extends PatternHeuristic {
    public Pdb6666() {
      super("pdb-6666", "pattern databases", "-aabb/aaabb/ccabb/ccddd/ccddd");
    }
  }

  /**
   * Korf and Felner's partition of 4x4 or 5x5, and others that cut across it. The groups on 5x5 are
   * from Clausecker's catalogues. Of the partitions that they form, these save the most nodes for
   * each look-up, on samples of the search trees of 100 random boards.
   */
  public static final class Max extends PatternHeuristic {
    public Max() {
      super(
          "pdb-max",
          "the largest of several sums of pattern databases, on 4x4 and 5x5",
          "-aaa/aaaa/bbbb/bbbb",
          "-aab/aabb/aabb/abbb",
          "-aabb/aaabb/ccabb/ccddd/ccddd",
          "-aaaa/aabbb/ccbbb/ccddd/ccddd",
          "-aabb/aaabb/accbb/ccddd/ccddd",
          "-aabb/aaabb/accbb/dcccc/ddddd");
    }

    @Override
    List<Partition> underCosts(List<Partition> all) {
      return all.subList(0, 2);
    }
  }

  /** The user's partitions, or a standard one for any board. */
  public static final class Custom extends PatternHeuristic {
    private static final Option PARTITION =
        Option.of(
            "partition",
            "standard",
            "a picture of the goal's groups, such as -aa/abb/abb; join several with +");

    public Custom() {
      super("pdb", "pattern databases for any board of up to 30 cells");
    }

    static Custom of(String partitions) {
      Custom custom = new Custom();
      custom.draw(partitions);
      return custom;
    }

    @Override
    String spec() {
      return pictures.isEmpty() ? name() : name() + ":partition=" + String.join("+", pictures);
    }

    @Override
    public List<Option> options() {
      return List.of(PARTITION);
    }

    @Override
    public void configure(Settings settings) {
      if (!settings.text(PARTITION).equals(PARTITION.defaultValue())) {
        draw(settings.text(PARTITION));
      }
    }

    private void draw(String partitions) {
      pictures = List.of(partitions.split("\\+", -1));
      pictures.forEach(Partition::parse); // Refuses a bad picture before any work.
    }
  }
}
