package org.tilebench.bench.experiment.jmh;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import org.tilebench.api.Board;
import org.tilebench.api.CostModel;
import org.tilebench.api.MoveOrder;
import org.tilebench.api.Puzzle;

/**
 * What a fork is to measure. It travels in a file that the environment names, because JMH splits
 * its parameters at commas, and a solver's options hold commas.
 *
 * @param pluginIndex from the roster, since forks see only tilebench's own class path
 * @param puzzles of one shape and one move order
 * @param expected how many puzzles the solver is told are coming
 * @param coldCache a table cache to empty before preparing, or ""
 */
record ForkConfig(
    String pluginIndex,
    String spec,
    List<Puzzle> puzzles,
    CostModel costs,
    long expected,
    String coldCache) {
  static final String VARIABLE = "TILEBENCH_JMH_CONFIG";

  /** Returns a context without limits: the same boards have just been solved within them. */
  BareContext context() {
    return new BareContext(expected, costs.on(puzzles.get(0).shape()));
  }

  void write(Path file) throws IOException {
    Properties fields = new Properties();
    fields.setProperty("plugins", pluginIndex);
    fields.setProperty("spec", spec);
    fields.setProperty("expected", Long.toString(expected));
    fields.setProperty("costs", costs.toString());
    fields.setProperty("cold", coldCache);

    fields.setProperty("order", puzzles.get(0).order().toString());
    for (int i = 0; i < puzzles.size(); i++) {
      fields.setProperty("start" + i, puzzles.get(i).start().toString());
      fields.setProperty("goal" + i, puzzles.get(i).goal().toString());
    }
    try (Writer out = Files.newBufferedWriter(file)) {
      fields.store(out, null);
    }
  }

  /** Also silences this JVM: JMH keeps on disk whatever a solver prints, millions of times over. */
  static ForkConfig enterFork() throws IOException {
    PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    System.setOut(nowhere);
    System.setErr(nowhere);
    return read(Path.of(Objects.requireNonNull(System.getenv(VARIABLE), VARIABLE)));
  }

  private static ForkConfig read(Path file) throws IOException {
    Properties fields = new Properties();
    try (Reader in = Files.newBufferedReader(file)) {
      fields.load(in);
    }

    MoveOrder order = MoveOrder.parse(fields.getProperty("order", ""));
    List<Puzzle> puzzles = new ArrayList<>();
    for (int i = 0; fields.containsKey("start" + i); i++) {
      Board start = Board.parse(fields.getProperty("start" + i, ""));
      puzzles.add(new Puzzle(start, Board.parse(fields.getProperty("goal" + i, "")), order));
    }
    return new ForkConfig(
        fields.getProperty("plugins", ""),
        fields.getProperty("spec", ""),
        puzzles,
        CostModel.parse(fields.getProperty("costs", "")),
        Long.parseLong(fields.getProperty("expected", "")),
        fields.getProperty("cold", ""));
  }
}
