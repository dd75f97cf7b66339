package org.tilebench.bench.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.tilebench.bench.support.Failure;
import org.tilebench.bench.support.Printable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The entry point: picks the command, and turns every failure into one line and an exit code. */
@Command(
    name = "tilebench",
    description = "Compare search algorithms on sliding-tile puzzles.",
    footer = {
      "%nExamples:",
      "  tilebench solve 8672543X1",
      "  tilebench check --plugin Mine.java",
      "  tilebench grade --help"
    },
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    sortOptions = false,
    scope = ScopeType.INHERIT)
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(run(args));
  }

  /** Runs a command, and returns its exit code. */
  public static int run(String... args) {
    try {
      Integer quick = QuickSolve.run(args);
      return quick != null ? quick : commandLine(args).execute(args);
    } catch (RuntimeException e) {
      return report(e);
    } catch (OutOfMemoryError e) {
      return report(
          Failure.environment("the Java heap is full; raise it, as in TILEBENCH_JAVA_OPTS=-Xmx8g"));
    }
  }

  private static Map<String, Supplier<Object>> commands() {
    Map<String, Supplier<Object>> commands = new TreeMap<>();
    commands.put("compare", CompareCommand::new);
    commands.put("check", CheckCommand::new);
    commands.put("grade", GradeCommand::new);
    commands.put("completion", CompletionCommand::new);
    commands.put("jmh", JmhCommand::new);
    commands.put("generate", GenerateCommand::new);
    commands.put("list", ListCommand::new);
    commands.put("new-solver", NewSolverCommand::new);
    commands.put("report", ReportCommand::new);
    commands.put("run", RunCommand::new);
    commands.put("score", ScoreCommand::new);
    commands.put("tables", TablesCommand::new);
    commands.put("solve", SolveCommand::new);
    return commands;
  }

  /** Builds only the command that the arguments name: reflecting on all of them is slow. */
  static CommandLine commandLine(String... args) {
    CommandLine line = new CommandLine(new Main());
    Map<String, Supplier<Object>> commands = commands();
    boolean named = args.length > 0 && commands.containsKey(args[0]);
    commands.forEach(
        (name, command) -> {
          if (!named || name.equals(args[0])) {
            line.addSubcommand(name, command.get());
          }
        });
    return line.setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((e, arguments) -> reportUsage(e))
        .setExecutionExceptionHandler((e, command, parsed) -> report(e));
  }

  private static int reportUsage(ParameterException e) {
    String command = e.getCommandLine().getCommandSpec().qualifiedName();
    Set<String> commands = e.getCommandLine().getSubcommands().keySet();
    String choices = commands.size() > 1 ? "; the commands are " + String.join(", ", commands) : "";
    System.err.println(
        "tilebench: " + e.getMessage() + choices + " (see '" + command + " --help')");
    return Failure.BAD_INPUT;
  }

  static int report(Exception e) {
    if (e instanceof Failure failure) {
      System.err.println("tilebench: " + Printable.lines(String.valueOf(failure.getMessage())));
      return failure.exitCode();
    }
    boolean io = e instanceof IOException || e instanceof UncheckedIOException;
    System.err.println("tilebench: " + (io ? e.getMessage() : "internal error: " + e));
    return Failure.LIMIT_OR_ENVIRONMENT;
  }

  /** Reads the version from the jar's manifest. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"tilebench " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
