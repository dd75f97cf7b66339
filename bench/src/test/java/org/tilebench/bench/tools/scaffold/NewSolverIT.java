package org.tilebench.bench.tools.scaffold;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilebench.bench.testing.Result;
import org.tilebench.bench.testing.Tilebench;

/** The generated project's own Maven build is tried by .ci/new-solver. */
class NewSolverIT {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"fast-ida, FastIdaSolver", "solver, MySolver", "2way.class, My2wayClassSolver"})
  @Tag("slow")
  void anyNameGivesASolverThatRuns(String name, String className) {
    newSolver(name).expectExit(0);
    Path source = folder.resolve(name + "/src/main/java/plugin/" + className + ".java");
    Result solved =
        Tilebench.run("solve", "--json", "--plugin", source, "--solver", name, "12X453786");
    assertThat(solved.expectExit(0).stdout()).contains("\"moves\":\"dd\"");
    assertThat(folder.resolve(name + "/lib/solver-api-tests.jar")).isNotEmptyFile();
  }

  @Test
  void printedStepsQuoteTheFolder() {
    Result result = newSolver("mine", "--out", "it's $here").expectExit(0);
    String cd = result.lines().stream().filter(line -> line.startsWith("  cd ")).findFirst().get();
    Tilebench.program("sh", "-c", cd + " && test -f pom.xml").run().expectExit(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"astar", "../up", "a b", "a\"b", "a:b", ".", ""})
  @Tag("slow")
  void badNameWritesNothing(String name) {
    assertThat(newSolver(name).expectExit(2).stderr()).contains("'" + name + "'").hasLineCount(1);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  @Tag("slow")
  void neverOverwrites() throws IOException {
    Path precious = Files.writeString(folder.resolve("pom.xml"), "precious");
    assertThat(newSolver("mine", "--out", ".").expectExit(2).stderr()).contains("is not empty");
    assertThat(newSolver("mine", "--out", precious).expectExit(2).stderr()).contains("is a file");
    assertThat(newSolver("mine", "--out", precious.resolve("below")).expectExit(3).stderr())
        .contains("cannot write the project");
    assertThat(precious).hasContent("precious");
  }

  private Result newSolver(String name, Object... options) {
    Object[] args = new Object[options.length + 2];
    args[0] = "new-solver";
    args[1] = name;
    System.arraycopy(options, 0, args, 2, options.length);
    return Tilebench.command(args).in(folder).run();
  }
}
