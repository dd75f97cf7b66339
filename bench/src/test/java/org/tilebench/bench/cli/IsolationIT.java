package org.tilebench.bench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilebench.api.Solver;
import org.tilebench.bench.runner.plugin.CodeHash;
import org.tilebench.bench.testing.Plugins;
import org.tilebench.bench.testing.Result;
import org.tilebench.bench.testing.Running;
import org.tilebench.bench.testing.Tilebench;

/** Whatever a plug-in does, it gets the right verdict and the others go on. */
class IsolationIT {
  private static final String HANG = "while (depth > -9) {}";

  @TempDir Path folder;

  @Test
  @Tag("slow")
  void eachAccidentGetsItsVerdict() throws IOException {
    String once = "if (depth == 2) ";
    Path file =
        Plugins.write(
            folder.resolve("Accidents.java"),
            Plugins.solver("A", "exit", once + "System.exit(0);", ""),
            Plugins.solver("B", "stack", once + "dive();", "int dive() { return dive() + 1; }"),
            Plugins.solver(
                "C",
                "memory",
                once + "for (;;) hoard.add(new long[9999]);",
                "static java.util.List<long[]> hoard = new java.util.ArrayList<>();"),
            Plugins.solver(
                "D",
                "flood",
                "String s = \"x\".repeat(5_000_000); System.out.println(s); System.err.println(s);",
                ""),
            Plugins.solver("E", "nothing", once + "return null;", ""),
            Plugins.solver(
                "F", "unborn", "", "F() { throw new IllegalStateException(\"no table\"); }"),
            Plugins.solver("G", "leak", "if (calls > 2) return Answer.path(\"\");", ""),
            Plugins.solver("H", "sound", "", ""));
    Path boards = Files.writeString(folder.resolve("boards"), "1234567X8\n12X453786\n1X2453786\n");
    Map<String, JsonNode> solvers =
        check(
            "--plugin", file, boards, "--jobs", 1, "--memory-limit", "64m", "--time-limit", "60s");
    assertThat(solvers.get("exit").get("failures")).hasToString("{\"crash\":1}");
    assertThat(solvers.get("stack").get("failures")).hasToString("{\"crash\":1}");
    assertThat(solvers.get("memory").get("failures")).hasToString("{\"memout\":1}");
    assertThat(solvers.get("nothing").get("failures")).hasToString("{\"bad-output\":1}");
    assertThat(solvers.get("leak").get("failures")).hasToString("{\"wrong-board\":1}");
    assertThat(message(solvers.get("stack"))).contains("StackOverflowError");
    assertThat(message(solvers.get("F"))).contains("constructor", "no table");
    assertThat(solvers.get("F").at("/counterexample/verdict").asText()).isEqualTo("crash");
    assertThat(message(solvers.get("leak"))).contains("passes alone", "state leaks");
    assertThat(solvers.get("flood").get("passed").asBoolean()).isTrue();
    assertThat(solvers.get("sound").get("passed").asBoolean()).isTrue();
    assertThat(solvers.values()).allMatch(solver -> solver.get("cases").asInt() == 3);
  }

  @Test
  @Tag("slow")
  void aSolverThatAlwaysHangsCostsAFewLimitsAndLosesItsChildren() throws IOException {
    Path file =
        Plugins.write(
            folder.resolve("Hang.java"), Plugins.solver("Hang", "hang", spawn() + HANG, ""));
    Map<String, JsonNode> solvers =
        check("--plugin", file, "--solver", "table", "--jobs", 1, "--time-limit", "1s");
    assertThat(solvers.get("hang").get("failures")).hasToString("{\"timeout\":3}");
    assertThat(solvers.get("table").get("passed").asBoolean()).isTrue();
    assertThat(solvers.get("hang").get("skipped").asInt())
        .isEqualTo(solvers.get("table").get("cases").asInt() - 3);
    assertAllEnd();
  }

  @ParameterizedTest
  @Tag("slow")
  @ValueSource(strings = {"INT", "KILL"})
  void aSignalLeavesNoProcessOfAPlugin(String signal) throws IOException {
    Path file =
        Plugins.write(
            folder.resolve("Hang.java"), Plugins.solver("Hang", "hang", spawn() + HANG, ""));
    interrupt(signal, "--plugin", file);
  }

  @Test
  void aSignalLeavesNoProcessOfAProgram() throws IOException {
    String daemon = "(setsid sh -c 'echo $$ > daemon; exec sleep 600' &)";
    String wait = "until [ -s daemon ]; do sleep 0.05; done";
    interrupt(
        "TERM",
        "--exec",
        daemon + "; " + wait + "; sleep 600 & echo $! $$ $(cat daemon) > pids; wait");
  }

  @Test
  @Tag("slow")
  void aFullTemporaryFolderIsNoCompilerError() throws IOException {
    Path file = Plugins.write(folder.resolve("Mine.java"), Plugins.solver("Mine", "mine", "", ""));
    // No file may grow, so the output leaves through a pipe.
    String script = "(ulimit -f 0; \"$@\" 2>&1; echo \"exit $?\") | cat";
    List<Object> words = new ArrayList<>(List.of("sh", "-c", script, "sh"));
    words.addAll(Tilebench.javaCommand());
    words.addAll(List.of("check", "--submission", file, "12X453786"));
    assertThat(Tilebench.program(words.toArray()).in(folder).run().stdout())
        .contains("set TMPDIR", "exit 3")
        .doesNotContain("does not compile");
  }

  @Test
  @Tag("slow")
  void aWorkerIsSparedALongTemporaryFolderAndInheritedOptions() throws IOException {
    String print =
        "System.out.println(\"heap \" + (Runtime.getRuntime().maxMemory() > 400 << 20));";
    Path file =
        Plugins.write(folder.resolve("Mine.java"), Plugins.solver("Mine", "mine", print, ""));
    Path deep = Files.createDirectory(folder.resolve("t".repeat(120)));
    Result result =
        Tilebench.command(
                "solve", "--plugin", file, "12X453786", "--memory-limit=512m", "--show-output")
            .env("TMPDIR", deep)
            .env("_JAVA_OPTIONS", "-Xmx100m")
            .run()
            .expectExit(0);
    assertThat(result.stderr()).contains("heap true");
    assertThat(result.stdout()).contains("dd").doesNotContain("heap");
  }

  @Test
  void twoPluginsWithOneNameAreRefused() throws IOException {
    Path one = Plugins.write(folder.resolve("a/Mine.java"), Plugins.solver("Mine", "mine", "", ""));
    Path other =
        Plugins.write(folder.resolve("b/Mine.java"), Plugins.solver("Mine", "mine", "", ""));
    assertThat(refusal("--plugin", one, "--plugin", other))
        .contains("two solvers are named 'mine'", one.toString(), other.toString());
  }

  @Test
  void aPluginForANewerApiIsRefused() throws IOException {
    Path file =
        Plugins.write(
            folder.resolve("New.java"),
            Plugins.solver("New", "new", "", "public int requiredApiVersion() { return 99; }"));
    assertThat(refusal("--plugin", file)).contains("API 99", "upgrade tilebench");
  }

  @Test
  void aJarWithoutASolverIsRefused() throws IOException {
    Path jar = folder.resolve("empty.jar");
    new JarOutputStream(Files.newOutputStream(jar), new Manifest()).close();
    assertThat(refusal("--plugin", jar)).contains("empty.jar holds no solver", "META-INF/services");
  }

  @Test
  void compilerErrorsLookLikeJavacs() throws IOException {
    Path file = Plugins.write(folder.resolve("Typo.java"), "class Typo { int x = y; }\n");
    assertThat(refusal("--plugin", file)).contains(file + ":2: error: cannot find symbol", "^");
  }

  @Test
  @Tag("slow")
  void jarsAndFoldersMayShareAClassName() throws IOException {
    Path sound = classes("sound", "");
    Path jar = folder.resolve("wrong.jar");
    tool(
        "jar",
        "cf",
        jar.toString(),
        "-C",
        classes("wrong", "right = Answer.unsolvable();").toString(),
        ".");
    Map<String, JsonNode> solvers = check("--plugin", sound, "--plugin", jar, "12X453786");
    assertThat(solvers.get("sound").get("passed").asBoolean()).isTrue();
    assertThat(solvers.get("wrong").get("failures")).hasToString("{\"wrong-solvability\":1}");
  }

  private String spawn() {
    return "Process child = new ProcessBuilder(\"sleep\", \"600\").start();"
        + " java.nio.file.Files.writeString(java.nio.file.Path.of(\""
        + folder.resolve("pids")
        + "\"), child.pid() + \" \" + ProcessHandle.current().pid());";
  }

  private Path classes(String name, String statements) throws IOException {
    Path source =
        Plugins.write(
            folder.resolve(name + "-src/Mine.java"),
            "public " + Plugins.solver("Mine", name, statements, ""));
    Path classes = folder.resolve(name);
    tool(
        "javac",
        "-proc:none",
        "-cp",
        CodeHash.location(Solver.class).toString(),
        "-d",
        classes.toString(),
        source.toString());
    Path services = Files.createDirectories(classes.resolve("META-INF/services"));
    Files.writeString(services.resolve(Solver.class.getName()), "Mine\n");
    return classes;
  }

  private static void tool(String name, String... args) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, args))
        .isZero();
  }

  private void interrupt(String signal, String option, Object value) throws IOException {
    Tilebench command =
        Tilebench.command("check", option, value, "12X453786", "--time-limit", "10m").in(folder);
    try (Running running = command.start()) {
      running.until(() -> folder.resolve("pids").toFile().length() > 0);
      running.signal(signal.equals("INT") && ignoresInterrupts(running) ? "TERM" : signal);
      assertThat(running.await().stdout()).doesNotContain("FAILED", "crash", "passed");
      assertAllEnd();
    }
  }

  /** A process started in the background inherits a deaf ear for SIGINT. */
  private static boolean ignoresInterrupts(Running running) {
    Result mask = Tilebench.program("ps", "-o", "sigignore=", "-p", running.process().pid()).run();
    return (Long.parseUnsignedLong(mask.expectExit(0).stdout().strip(), 16) & 2) != 0;
  }

  private void assertAllEnd() throws IOException {
    for (String pid : Files.readString(folder.resolve("pids")).strip().split(" ")) {
      // A zombie has ended; it only waits for an init process that a container may lack.
      String gone =
          "for i in $(seq 100); do ps -o stat= -p $0 | grep -q '^[^Z]' || exit 0; sleep 0.1; done; exit 1";
      Tilebench.program("sh", "-c", "ps -p $$ >/dev/null || exit 2; " + gone, pid)
          .run()
          .expectExit(0);
    }
  }

  private static String message(JsonNode solver) {
    return solver.at("/counterexample/message").asText();
  }

  private String refusal(Object... args) {
    String message = Tilebench.inProcess(words(args)).expectExit(2).stderr();
    assertThat(message).doesNotContain("\tat ");
    return message;
  }

  private Object[] words(Object... args) {
    Stream<Object> command = Stream.of("check", "--json", "--out", folder.resolve("out"));
    return Stream.concat(command, Stream.of(args)).toArray();
  }

  private Map<String, JsonNode> check(Object... args) throws IOException {
    Map<String, JsonNode> solvers = new TreeMap<>();
    new ObjectMapper()
        .readTree(Tilebench.inProcess(words(args)).expectExit(1).stdout())
        .get("solvers")
        .forEach(solver -> solvers.put(solver.get("name").asText(), solver));
    return solvers;
  }
}
