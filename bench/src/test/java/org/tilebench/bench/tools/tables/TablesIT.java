package org.tilebench.bench.tools.tables;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilebench.bench.testing.Result;
import org.tilebench.bench.testing.Running;
import org.tilebench.bench.testing.Tilebench;

class TablesIT {
  @TempDir Path cache;

  @Test
  @Tag("slow")
  void buildsListsVerifiesMendsAndClears() throws IOException {
    assertThat(tables().run().expectExit(0).stdout()).startsWith("No tables in");
    Result built = tables("build", "pdb-555").run().expectExit(0);
    assertThat(built.stderr()).contains("building pdb-4x4-", " MB in " + cache);
    assertThat(tables("list").run().stdout()).isEqualTo(built.stdout()).contains(".v1.tbl");
    assertThat(tables("build", "pdb-555", "--goal", "first").run().stderr()).isEmpty();

    Path table = files()[0].toPath();
    byte[] whole = Files.readAllBytes(table);
    Files.write(table, Arrays.copyOf(whole, whole.length / 2));
    Result damaged = tables("verify").run().expectExit(3);
    assertThat(damaged.stdout()).containsOnlyOnce("DAMAGED  " + table.getFileName());
    assertThat(tables("build", "pdb-555").run().stderr()).contains("is damaged");
    assertThat(table).hasBinaryContent(whole);
    assertThat(tables("verify", "--json").run().expectExit(0).stdout()).doesNotContain("false");

    assertThat(tables("clear").run().expectExit(0).stdout()).startsWith("Freed");
    assertThat(files()).isEmpty();
  }

  @Test
  @Tag("slow")
  void twoProcessesAtOnceBuildEachTableOnce() {
    try (Running one = tables("build", "pdb-663").start();
        Running other = tables("build", "pdb-663").start()) {
      String notes = one.await().expectExit(0).stderr() + other.await().expectExit(0).stderr();
      assertThat(notes.lines().filter(line -> line.contains("building pdb-")))
          .hasSameSizeAs(files())
          .doesNotHaveDuplicates();
    }
    tables("verify").run().expectExit(0);
  }

  @Test
  @Tag("slow")
  void aBuildUnderCostsNamesItsWeightsAndDeletesWhatAKilledOneLeft() throws IOException {
    Path partial = Files.createFile(cache.resolve("pdb-4x4-cells1-blank0.v1.tbl.partial"));
    Tilebench build =
        tables("build", "pdb:partition=-aaaa/aabbb", "--goal", "first", "--costs", "heavy");
    assertThat(build.run().expectExit(0).stdout()).contains("pdb-2x5-", "-weights");
    assertThat(partial).doesNotExist();
    assertThat(tables("verify").run().expectExit(0).stdout()).contains("ok       pdb-2x5-");
  }

  @Test
  void clearingWaitsForNoBuildAndSpoilsNone() throws IOException {
    Files.createFile(cache.resolve("pdb-4x4-cells1-blank0.v1.tbl"));
    Files.createFile(cache.resolve("build.lock"));
    try (FileChannel lock =
        FileChannel.open(cache.resolve("build.lock"), StandardOpenOption.WRITE)) {
      lock.lock();
      assertThat(tables("clear").run().expectExit(3).stderr()).contains("another process");
    }
    assertThat(files()).isNotEmpty();
  }

  @Test
  @Tag("slow")
  void anUnwritableCacheAndASmallHeapEachGetTheirCause() throws IOException {
    Path file = Files.createFile(cache.resolve("file"));
    assertThat(tables("build", "pdb-555").env("TILEBENCH_CACHE", file).run().expectExit(3).stderr())
        .contains("could not save", "set TILEBENCH_CACHE")
        .doesNotContain("Exception");
    assertThat(tables("build", "pdb-78").jvmOptions("-Xmx64m").run().expectExit(3).stderr())
        .contains("the Java heap is limited to")
        .hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource({
    "build, say what to build",
    "build manhattan, no table is named",
    "build table, --size",
    "build pdb-555 pdb-78 --size 3x3, is not for 3x3",
    "build table --size 3x3 --costs heavy, takes no costs",
    "build pdb-6666 --costs inverse, up to 16 cells",
    "clear pdb-78, only 'tables build'"
  })
  void aBadRequestIsRefused(String words, String cause) {
    assertThat(
            Tilebench.inProcess((Object[]) ("tables " + words).split(" ")).expectExit(2).stderr())
        .contains(cause)
        .hasLineCount(1)
        .doesNotContain("building");
  }

  private Tilebench tables(String... words) {
    Object[] all = Stream.concat(Stream.of("tables"), Stream.of(words)).toArray();
    return Tilebench.command(all).env("TILEBENCH_CACHE", cache);
  }

  private File[] files() {
    return cache.toFile().listFiles((folder, name) -> name.endsWith(".tbl"));
  }
}
