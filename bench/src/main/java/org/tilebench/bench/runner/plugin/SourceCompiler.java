package org.tilebench.bench.runner.plugin;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.tools.JavaCompiler;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.tilebench.api.Solver;
import org.tilebench.bench.support.Failure;
import org.tilebench.bench.support.TextInput;

/** Compiles a plug-in's source with the JDK's compiler, unless that has been done before. */
public final class SourceCompiler {
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final long MAX_SOURCE_BYTES = 16 << 20;

  /** Annotation processors are off, because they would run the user's code in this JVM. */
  private static final List<String> OPTIONS = List.of("-proc:none", "-g", "-implicit:none");

  private static final Pattern TEST_IMPORT =
      Pattern.compile("(?m)^import +(static +)?org\\.(junit|tilebench\\.api\\.contract)\\.");

  private SourceCompiler() {}

  /** Returns the class folder, or throws a {@link Failure} that holds javac's messages. */
  public static Path compile(Path origin, List<Path> sources, List<Path> libraries) {
    return compile(origin, sources, libraries, SourceCompiler::read);
  }

  /** The same, where the caller has read the sources. */
  public static Path compile(
      Path origin, List<Path> sources, List<Path> libraries, Function<Path, String> texts) {
    List<Source> units = new ArrayList<>();
    for (Path source : sources) {
      units.add(new Source(source, texts.apply(source)));
    }
    if (!units.stream().allMatch(Source::isTest)) {
      units.removeIf(Source::isTest);
    }
    Path api = CodeHash.location(Solver.class);
    ClassCache cache = ClassCache.standard();
    String key = key(units, api, libraries);
    ClassFiles classes = cache.find(key).orElse(null);
    if (classes == null) {
      classes = javac(origin, units, Stream.concat(Stream.of(api), libraries.stream()).toList());
      cache.store(key, classes);
    }
    return classes.toFolder();
  }

  /** Returns the class that a source makes of what is outside its classes: that of its name. */
  public static String implicitClass(Path source) {
    String name = String.valueOf(source.getFileName()).replaceFirst("(?i)\\.java$", "");
    return SourceVersion.isName(name) && !name.contains(".") ? name : "Main";
  }

  private static String read(Path path) {
    try {
      if (Files.size(path) > MAX_SOURCE_BYTES) {
        throw Failure.badInput(path + " is over " + (MAX_SOURCE_BYTES >> 20) + " MB, the limit");
      }
      return TextInput.read(path);
    } catch (IOException e) {
      throw Failure.badInput("cannot read " + path + ": " + e);
    }
  }

  /** Names all that the classes depend on. The API goes by its date, which is quicker to read. */
  private static String key(List<Source> units, Path api, List<Path> libraries) {
    StringBuilder inputs = new StringBuilder().append(Runtime.version()).append(OPTIONS);
    inputs
        .append(api)
        .append(api.toFile().lastModified())
        .append(' ')
        .append(api.toFile().length());
    for (Source unit : units) {
      inputs.append('\n').append(unit.path.getFileName());
      inputs.append('\n').append(unit.text.length()).append('\n').append(unit.text);
    }
    return CodeHash.of(inputs.toString(), libraries);
  }

  private static ClassFiles javac(Path origin, List<Source> units, List<Path> classPath) {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw Failure.environment(
          "this Java has no compiler for " + origin + "; use a full JDK, or give a jar");
    }
    ClassFiles classes = new ClassFiles();
    StringWriter messages = new StringWriter();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      if (!finishes(
          origin, javac.getTask(messages, classes.collecting(files), null, OPTIONS, null, units))) {
        throw Failure.badInput(origin + " does not compile:\n" + messages.toString().strip());
      }
      return classes;
    } catch (IOException e) {
      throw Failure.environment("cannot compile " + origin + ": " + e);
    }
  }

  private static boolean finishes(Path origin, Callable<Boolean> compilation) {
    FutureTask<Boolean> task = new FutureTask<>(compilation);
    Thread thread = new Thread(task, "javac");
    thread.setDaemon(true);
    thread.start();
    try {
      // Counted in steps, so that a suspension costs one step and not all the time.
      for (long step = 0; step < PATIENCE.toSeconds() && !task.isDone(); step++) {
        thread.join(1000);
      }
      return task.get(0, TimeUnit.SECONDS);
    } catch (ExecutionException | TimeoutException e) {
      for (Throwable cause = e; cause != null; cause = cause.getCause()) {
        if (cause instanceof OutOfMemoryError || cause instanceof IOException) {
          throw Failure.environment("cannot compile " + origin + ": " + cause);
        }
      }
      throw Failure.badInput(origin + " does not compile: javac gave up with " + e);
    } catch (InterruptedException e) {
      throw Failure.interrupted();
    }
  }

  /** A file that may have any name, since submissions get renamed after their authors. */
  private static final class Source extends SimpleJavaFileObject {
    private final Path path;
    private final String text;

    Source(Path path, String text) {
      super(path.resolveSibling(implicitClass(path) + Kind.SOURCE.extension).toUri(), Kind.SOURCE);
      this.path = path;
      // Javac takes neither no-break spaces nor what is left of a code page's letters.
      this.text =
          text.replaceAll("(?<=\\w)\\x{fffd}+(?=\\w)", "_").replaceAll("[\\xa0\\x{fffd}]", " ");
    }

    boolean isTest() {
      return TEST_IMPORT.matcher(text).find();
    }

    @Override
    public String getName() {
      return path.toString();
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info") || path.endsWith(simpleName + kind.extension);
    }
  }
}
