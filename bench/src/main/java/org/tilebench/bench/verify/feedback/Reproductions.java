package org.tilebench.bench.verify.feedback;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.CostModel;
import org.tilebench.api.Monitor;
import org.tilebench.api.Puzzle;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.boards.instance.InstanceFile;
import org.tilebench.bench.boards.instance.Stated;
import org.tilebench.bench.runner.contestant.Contestant;
import org.tilebench.bench.runner.plugin.CodeHash;
import org.tilebench.bench.support.Printable;
import org.tilebench.bench.support.Shell;
import org.tilebench.bench.verify.check.Counterexample;
import org.tilebench.bench.verify.check.HeuristicReport;
import org.tilebench.bench.verify.check.SolverReport;

/** Saves failing cases as files, and words the commands that run them. */
public final class Reproductions {
  private static final int LONGEST_NAME = 40;

  private final Path folder;
  private final List<String> options;
  private final Monitor monitor;

  /** The options are those of the check that bear on a verdict, such as its order and limits. */
  public Reproductions(Path folder, List<String> options, Monitor monitor) {
    this.folder = folder;
    this.options = options;
    this.monitor = monitor;
  }

  /** Saves a solver's counterexample, if it has one and the folder can be written. */
  public Optional<Reproduction> save(SolverReport report) {
    return report
        .counterexample()
        .flatMap(found -> save(report.contestant(), report.costs(), cases(found)));
  }

  public Optional<Reproduction> save(HeuristicReport report) {
    return report
        .flaw()
        .flatMap(
            flaw ->
                save(
                    report.contestant(),
                    report.costs(),
                    List.of(
                        stating(
                            flaw.instance(),
                            report.costs().isUnit() ? (int) flaw.distance() : -1,
                            null))));
  }

  private static List<Instance> cases(Counterexample found) {
    return found.needsCompany()
        ? found.run()
        : List.of(stating(found.instance(), found.shortest(), found.judgement().best().path()));
  }

  /** The path lets the command convict where the reference cannot reach. */
  private static Instance stating(Instance instance, int length, @Nullable String path) {
    OptionalInt best = length < 0 ? OptionalInt.empty() : OptionalInt.of(length);
    return new Instance(
        instance.id(), instance.puzzle(), best, new Stated(best, Optional.ofNullable(path)));
  }

  private Optional<Reproduction> save(
      Contestant contestant, CostModel costs, List<Instance> cases) {
    List<Puzzle> puzzles = cases.stream().map(Instance::puzzle).toList();
    String stem =
        stem(contestant.name())
            + "-"
            + CodeHash.of(contestant.name() + puzzles, List.of()).substring(0, 6);
    try {
      Files.createDirectories(folder);
      StringWriter table = new StringWriter();
      InstanceFile.write(
          table,
          "a counterexample for " + Printable.line(contestant.name()),
          // A control character in an id would have the file taken for binary data.
          cases.stream().map(one -> one.withId(Printable.line(one.id()))).toList());
      Path file = write(stem, ".tsv", table.toString());
      Optional<String> direct = Optional.empty();
      Optional<String> text = contestant.inputText(puzzles, costs);
      if (text.isPresent() && contestant.directCommand().isPresent()) {
        Path input = write(stem, ".in", text.get());
        String command = contestant.directCommand().get();
        String whole = command.matches("(?s).*[;|&\n].*") ? "(" + command + ")" : command;
        direct = Optional.of(whole + " < " + Shell.quote(input.toString()));
      }
      return Optional.of(new Reproduction(file, command(contestant, file, cases.size()), direct));
    } catch (IOException e) {
      monitor.note(
          "cannot save a counterexample in "
              + folder
              + " ("
              + e.getMessage()
              + "); choose another folder with --out");
      return Optional.empty();
    }
  }

  /** A file that holds anything else stays as it is, and the text goes under the next free name. */
  private Path write(String stem, String extension, String text) throws IOException {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    for (int copy = 1; ; copy++) {
      Path file = folder.resolve(stem + (copy == 1 ? "" : "-" + copy) + extension);
      try {
        return Files.write(file, bytes, StandardOpenOption.CREATE_NEW);
      } catch (FileAlreadyExistsException e) {
        if (Files.isRegularFile(file)
            && Files.size(file) == bytes.length
            && Arrays.equals(Files.readAllBytes(file), bytes)) {
          return file;
        }
      }
    }
  }

  private String command(Contestant contestant, Path file, int cases) {
    List<String> words = new ArrayList<>(List.of("check"));
    words.addAll(contestant.arguments());
    // Options come in pairs, and a program's arguments may hold its judge already.
    for (int i = 0; i < options.size(); i += 2) {
      if (!words.contains(options.get(i))) {
        words.addAll(options.subList(i, i + 2));
      }
    }
    if (cases > 1) {
      words.addAll(List.of("--jobs", "1"));
    }
    words.add(file.toString().startsWith("-") ? "./" + file : file.toString());
    return Shell.launcher() + " " + Shell.line(words);
  }

  private static String stem(String name) {
    String plain = name.replaceAll("[^A-Za-z0-9]+", "-");
    String end =
        plain.substring(Math.max(0, plain.length() - LONGEST_NAME)).replaceAll("^-|-$", "");
    return end.isEmpty() ? "solver" : end;
  }
}
