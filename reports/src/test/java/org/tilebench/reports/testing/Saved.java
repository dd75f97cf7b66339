package org.tilebench.reports.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.tilebench.reports.results.Check;
import org.tilebench.reports.results.Configuration;
import org.tilebench.reports.results.Counterexample;
import org.tilebench.reports.results.Entry;
import org.tilebench.reports.results.Plan;
import org.tilebench.reports.results.Preparation;
import org.tilebench.reports.results.ResultWriter;
import org.tilebench.reports.results.Run;
import org.tilebench.reports.results.RunStatus;

/** Makes up a results file. Records belong to the latest solver, and instance i has depth i. */
public final class Saved {
  public static final Counterexample TIE =
      new Counterexample(
          "not-first",
          3,
          3,
          List.of(0, 6, 2, 1, 5, 3, 4, 7, 8),
          List.of(1, 2, 3, 4, 5, 6, 7, 8, 0),
          "ddruurdldr",
          "drurdlldrr",
          null);

  private final List<Entry> entries = new ArrayList<>();
  private String suite = "demo";
  private String prefix = "";
  private String cpu = "Example CPU";
  private String code = "c0de";
  private String key = "";

  public Saved suite(String name, String instancePrefix) {
    suite = name;
    prefix = instancePrefix;
    return this;
  }

  public Saved cpu(String name) {
    cpu = name;
    return this;
  }

  public Saved code(String hash) {
    code = hash;
    return this;
  }

  public Saved solver(String name) {
    return solver(name, "first");
  }

  public Saved solver(String name, String guarantee) {
    var where = new Configuration.Environment("1.0.0", "JVM 17", "Linux", cpu, 2, "node");
    var configuration = new Configuration(name, Map.of(), guarantee, code, 1, 10.0, null, where);
    key = configuration.key();
    return add(configuration);
  }

  public String key() {
    return key;
  }

  public Saved add(Entry entry) {
    entries.add(entry);
    return this;
  }

  public Saved passed() {
    return add(new Check(key, "quick", 100, Map.of(), true, null));
  }

  public Saved failed(Counterexample example) {
    return add(new Check(key, "quick", 100, Map.of(example.verdict(), 7L), true, example));
  }

  public Saved prepares(double seconds) {
    return add(new Preparation(key, suite, seconds));
  }

  public Saved planned(int instances) {
    List<String> ids = IntStream.rangeClosed(1, instances).mapToObj(i -> prefix + i).toList();
    return add(new Plan("plan", List.of(key), List.of(new Plan.Suite(suite, ids, ids)), 1));
  }

  /** Solves instances 1 to {@code count} in each repetition. */
  public Saved solves(int count, int repetitions, IntToDoubleFunction seconds) {
    return solves(count, seconds, DoubleStream.generate(() -> 1).limit(repetitions).toArray());
  }

  /** The same, with one repetition for each factor by which all its solves are slowed. */
  public Saved solves(int count, IntToDoubleFunction seconds, double... slowdowns) {
    for (int repetition = 1; repetition <= slowdowns.length; repetition++) {
      for (int i = 1; i <= count; i++) {
        Run.Cost cost = cost(10L * i, seconds.applyAsDouble(i) * slowdowns[repetition - 1]);
        run(i, repetition, RunStatus.SOLVED, null, "d".repeat(i), cost);
      }
    }
    return this;
  }

  public Saved answers(int instance, String moves, long expanded) {
    return run(instance, 1, RunStatus.SOLVED, null, moves, cost(expanded, 0.001));
  }

  public Saved wrong(int instance, String verdict) {
    return run(instance, 1, RunStatus.SOLVED, verdict, "u", cost(1, 0.001));
  }

  public Saved ends(int instance, RunStatus status) {
    return run(instance, 1, status, null, null, Run.Cost.UNKNOWN);
  }

  private static Run.Cost cost(long expanded, double seconds) {
    return new Run.Cost(expanded, 2 * expanded, 0.0, seconds, seconds, 100 * expanded, 1);
  }

  private Saved run(
      int i, int repetition, RunStatus status, String verdict, String moves, Run.Cost cost) {
    Integer length = moves == null ? null : moves.length();
    String id = prefix + i;
    return add(
        new Run(key, suite, id, id, repetition, status, verdict, length, moves, i, null, cost));
  }

  /** Saves the records as one more file of the folder, and returns the folder. */
  public Path in(Path folder) {
    try (ResultWriter writer = ResultWriter.create(folder)) {
      writer.appendAll(entries);
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
