package org.tilebench.bench.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Guarantee;
import org.tilebench.bench.boards.instance.Letters;
import org.tilebench.bench.grade.assignment.Assignment;
import org.tilebench.bench.grade.course.Coursework;
import org.tilebench.bench.grade.intake.Submission;
import org.tilebench.bench.runner.contestant.Limits;
import org.tilebench.bench.runner.contestant.Program;
import org.tilebench.bench.runner.plugin.PluginFinder;
import org.tilebench.bench.runner.source.Recipe;
import org.tilebench.bench.runner.terms.Programs;
import org.tilebench.bench.runner.terms.Terms;
import org.tilebench.bench.support.Failure;
import picocli.CommandLine.Option;

/** The options that say how to talk to an external program. */
final class FormatOptions {
  @Option(
      names = "--judge",
      paramLabel = "FORMAT",
      description =
          "An online judge: hdu3567 (the default for programs), poj1077, hdu1043, uva652, uva10181,"
              + " aizu, luogu1379 or acwing845. For programs also jsonl, tilebench's own protocol;"
              + " the assignments princeton, columbia and leetcode773; or an assignment file.")
  private @Nullable String format;

  @Option(
      names = "--batch",
      paramLabel = "N",
      description = "Cases for each process of a program. Default: as many as it survives.")
  private @Nullable Integer batch;

  @Option(
      names = "--guarantee",
      paramLabel = "KIND",
      description =
          "What a program promises, and what check and grade hold everyone to: valid, bounded:W,"
              + " shortest or first. Default: what the format asks for, or the solver declares.")
  private @Nullable String guarantee;

  private @Nullable Assignment assignment;

  /** Returns what {@code --judge} asks for, if it is given. */
  Optional<Terms> terms() {
    return format == null ? Optional.empty() : Optional.of(termsOrDefault());
  }

  /** Refuses mistakes in the options, so that none is put down to a submission. */
  void requireTools(List<Path> libraries) {
    PluginFinder.requireLibraries(libraries);
    guarantee();
    Programs.requireBatchFits(termsOrDefault(), batch());
  }

  /** Returns what the assignment says a submission is. */
  Recipe recipe() {
    return termsOrDefault().recipe();
  }

  /** Returns as much of a student's work as can be run, or throws a {@link Failure}. */
  Coursework coursework(Submission work, Letters letters, List<Path> libraries, Limits limits) {
    Program program = program(work.path().toString(), work.path().toString(), Path.of(""));
    return Coursework.of(
        work,
        assignment(),
        terms -> Programs.submission(program, terms, letters, libraries, limits),
        limits);
  }

  /** Returns the judge that was named, which the JSON-lines protocol is not. */
  Optional<String> judge() {
    return format == null || format().equalsIgnoreCase(Program.JSON_LINES)
        ? Optional.empty()
        : Optional.of(format());
  }

  /** Returns whether an option is set that means nothing without a program. */
  boolean needsProgram() {
    return batch != null || format().equalsIgnoreCase(Program.JSON_LINES);
  }

  /** Where no option sets a class's guarantee, what a student declares must not. */
  void holdToOneGuarantee() {
    if (guarantee == null && judge().isEmpty()) {
      guarantee = Guarantee.FIRST.toString();
    }
  }

  Optional<Guarantee> guarantee() {
    return Failure.reading("--guarantee", guarantee, Guarantee::parse);
  }

  Program program(String name, String command, Path directory) {
    return new Program(name, command, directory, format(), batch(), guarantee());
  }

  private OptionalInt batch() {
    if (batch != null && batch < 1) {
      throw Failure.badInput("--batch must be at least 1, not " + batch);
    }
    return batch == null ? OptionalInt.empty() : OptionalInt.of(batch);
  }

  /** Returns the assignment that {@code --judge} names, or a plain one of its format. */
  synchronized Assignment assignment() {
    if (assignment == null) {
      assignment = Assignment.of(format(), Path.of(""));
    }
    return assignment;
  }

  private Terms termsOrDefault() {
    return assignment().terms();
  }

  private String format() {
    return format == null ? Program.DEFAULT_FORMAT : format;
  }
}
