package org.tilebench.bench.grade;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tilebench.api.Monitor;
import org.tilebench.bench.contestant.Contestant;
import org.tilebench.bench.contestant.Limits;
import org.tilebench.bench.plugin.PluginFinder;
import org.tilebench.bench.roster.Roster;
import org.tilebench.bench.support.Failure;
import org.tilebench.bench.support.Printable;

/** A file or a folder that someone handed in. */
public record Submission(Path path) {
  /** Files that are surely meant as work, so that they get a row even if they cannot be run. */
  private static final Pattern WORK =
      Pattern.compile("(?is).*\\.(java|jar|class|zip|py|c|cc|cpp|cxx|rs|go|kt|js|sh|exe|out)");

  /** Files that are no programs, though some file systems mark every file executable. */
  private static final Pattern DOCUMENT =
      Pattern.compile("(?is).*\\.(txt|md|pdf|docx?|xlsx?|csv|tsv|html?|png|jpe?g|ini|db)");

  private static final int DEEPEST = 12;

  /** Lists a folder by name, without hidden files and the folder that takes the results. */
  public static List<Submission> allIn(Path folder, Path out, Monitor monitor) {
    if (!Files.isDirectory(folder)) {
      throw Failure.badInput(folder + " is not a folder; give the one that holds the submissions");
    }
    Path results = out.toAbsolutePath().normalize();
    if (results.equals(folder.toAbsolutePath().normalize())) {
      throw Failure.badInput("the results would mix with the submissions; give another --out");
    }
    List<Submission> submissions = new ArrayList<>();
    try (Stream<Path> entries = Files.list(folder)) {
      for (Path entry : entries.sorted().toList()) {
        if (isHidden(entry.getFileName()) || entry.toAbsolutePath().normalize().equals(results)) {
          continue;
        }
        if (Files.isDirectory(entry)
            || WORK.matcher(entry.toString()).matches()
            || !DOCUMENT.matcher(entry.toString()).matches()) {
          submissions.add(new Submission(entry));
        } else {
          monitor.note(Printable.line(entry.toString()) + " is no submission, and is left out");
        }
      }
    } catch (IOException e) {
      throw Failure.badInput("cannot read " + folder + ": " + e);
    }
    if (submissions.isEmpty()) {
      throw Failure.badInput(
          folder + " holds no submissions: .java files, jars, executables, or folders with one");
    }
    return submissions;
  }

  public String name() {
    return path.getFileName().toString();
  }

  /** Returns who answers for it, or throws a {@link Failure} that says why nobody can. */
  public Contestant load(List<Path> libraries, Limits limits, Function<Path, Contestant> program) {
    Path work = Files.isDirectory(path) ? workInFolder() : path;
    if (Files.isDirectory(work) || PluginFinder.isSource(work) || isJar(work)) {
      return Roster.submission(work, libraries, limits);
    }
    if (!isProgram(work)) {
      throw Failure.badInput(
          work
              + " is not a .java solver, a jar or an executable; compile it, or give a script a #! line and chmod +x");
    }
    return program.apply(work);
  }

  /** Returns the folder itself if it holds sources or classes, else its one jar or executable. */
  private Path workInFolder() {
    List<Path> files;
    try (Stream<Path> tree = Files.walk(path.resolve("."), DEEPEST)) {
      files =
          tree.filter(Files::isRegularFile)
              .map(Path::normalize)
              .filter(file -> !isHidden(path.normalize().relativize(file)))
              .sorted()
              .toList();
    } catch (IOException | UncheckedIOException e) {
      throw Failure.badInput("cannot read " + path + ": " + e.getMessage());
    }
    if (files.stream().anyMatch(PluginFinder::isSource)
        || Files.isDirectory(path.resolve("META-INF"))) {
      return path;
    }
    List<Path> candidates = files.stream().filter(file -> isJar(file) || isProgram(file)).toList();
    if (candidates.size() != 1) {
      throw Failure.badInput(
          path
              + " should hold .java files, one jar or one executable, but it has "
              + (candidates.isEmpty() ? "none" : candidates));
    }
    return candidates.get(0);
  }

  private static boolean isJar(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".jar");
  }

  private static boolean isProgram(Path file) {
    return Files.isRegularFile(file)
        && Files.isExecutable(file)
        && !DOCUMENT.matcher(file.toString()).matches();
  }

  private static boolean isHidden(Path relative) {
    for (Path part : relative) {
      if (part.toString().startsWith(".") || part.toString().equals("__MACOSX")) {
        return true;
      }
    }
    return false;
  }
}
