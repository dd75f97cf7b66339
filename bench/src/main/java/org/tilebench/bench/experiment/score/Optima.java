package org.tilebench.bench.experiment.score;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tilebench.api.Monitor;
import org.tilebench.api.internal.table.TableCache;
import org.tilebench.api.internal.verify.BestKnown;
import org.tilebench.api.internal.verify.Referee;
import org.tilebench.bench.experiment.plan.InstanceSet.Case;
import org.tilebench.bench.runner.contestant.Limits;
import org.tilebench.bench.runner.contestant.Session;
import org.tilebench.bench.runner.roster.ContestantCatalog;
import org.tilebench.bench.solve.SolveRequest;
import org.tilebench.bench.support.ConsoleMonitor;
import org.tilebench.bench.verify.check.CrossChecker;
import org.tilebench.reports.results.Fingerprint;

/** Finds least costs with the fastest built-in solver, and keeps them in the cache folder. */
final class Optima {
  private static final String TASK = "finding optima";

  /**
   * What a search showed.
   *
   * @param path a cheapest one, or empty if the limit came first
   * @param seconds the limit that it had
   */
  private record Found(String path, double lowerBound, double seconds) {}

  private final Path file = TableCache.standard().folder().resolve("optima-1.tsv");
  private final Map<String, Found> byPuzzle = new HashMap<>();
  private final Referee referee;
  private final Monitor monitor;

  /** Searches whatever is not yet proved, or searched for as long, by a suite or an earlier run. */
  Optima(List<Case> cases, Limits limits, Referee referee, Monitor monitor) {
    this.referee = referee;
    this.monitor = monitor;
    load(cases.stream().map(Case::fingerprint).collect(Collectors.toSet()));
    double seconds = limits.time().orElseThrow().toNanos() / 1e9;
    Set<String> seen = new HashSet<>();
    List<Case> open =
        cases.stream()
            .filter(item -> seen.add(item.fingerprint()) && item.puzzle().isSolvable())
            .filter(item -> !best(item).optimal())
            .filter(item -> found(item).seconds < seconds)
            .toList();
    if (open.isEmpty()) {
      return;
    }
    try (Session session =
        ContestantCatalog.builtIn()
            .solver(SolveRequest.defaultSolver(1) + ",ties=any")
            .open(limits, ConsoleMonitor.barsOnly(monitor))) {
      session.expect(open.size());
      ListIterator<Case> next = open.listIterator();
      session.solve(
          open.stream().map(Case::puzzle).toList(),
          attempt -> {
            String path = attempt.reason() == null ? attempt.moves() : null;
            keep(
                next.next(),
                new Found(path == null ? "" : path, attempt.trace().lowerBound(), seconds));
            monitor.progress(TASK, (double) next.nextIndex() / open.size());
            return true;
          });
    }
  }

  /** Returns the optimum with a path, or else what the source of the board proves. */
  BestKnown best(Case item) {
    BestKnown kept = referee.shownBy(item.puzzle(), found(item).path);
    return kept.path() == null
        ? CrossChecker.fromSource(item.instance(), referee)
        : new BestKnown(kept.path(), kept.cost(), true);
  }

  /** Returns what no path can cost less than, or NaN. */
  double lowerBound(Case item) {
    return found(item).lowerBound;
  }

  private Found found(Case item) {
    return byPuzzle.getOrDefault(item.fingerprint(), new Found("", Double.NaN, 0));
  }

  private void load(Set<String> wanted) {
    try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
      lines
          .map(line -> line.split("\t", -1))
          .filter(cells -> cells.length == 5 && wanted.contains(cells[0]))
          .filter(cells -> cells[4].equals(Fingerprint.of(Arrays.copyOf(cells, 4))))
          .forEach(
              cells ->
                  byPuzzle.put(
                      cells[0],
                      new Found(
                          cells[1], Double.parseDouble(cells[2]), Double.parseDouble(cells[3]))));
    } catch (IOException | UncheckedIOException e) {
      // Nothing is kept yet. If nothing can be, keep says so.
    }
  }

  /** Appends a line and its checksum, so that neither a stop nor a second run does harm. */
  private void keep(Case item, Found found) {
    byPuzzle.put(item.fingerprint(), found);
    String[] cells = {item.fingerprint(), found.path, "" + found.lowerBound, "" + found.seconds};
    try {
      Files.createDirectories(TableCache.standard().folder());
      String line = String.join("\t", cells) + "\t" + Fingerprint.of(cells) + "\n";
      Files.writeString(file, line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (IOException e) {
      monitor.note("cannot keep the optima in " + file + "; TILEBENCH_CACHE names another folder");
    }
  }
}
