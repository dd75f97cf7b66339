package org.tilebench.table.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilebench.api.SearchAbortedException;
import org.tilebench.api.SearchContext;
import org.tilebench.api.internal.TableShelf;
import org.tilebench.api.internal.testing.Notebook;

class TableCacheTest {
  private static final int BYTES = 1000;

  @TempDir Path folder;
  private final Notebook notebook = new Notebook();
  private final Recipe recipe = new Recipe("pdb-one", 0, new AtomicInteger());

  @Test
  void buildsOnceAfterSayingTheSizeAndThenMaps() {
    assertThat(load(recipe)).isEqualTo(recipe.content());
    assertThat(notebook.notes).singleElement().asString().contains("building pdb-one: 1 MB");
    assertThat(notebook.fractions).endsWith(1.0);
    assertThat(load(recipe)).isEqualTo(recipe.content()).matches(ByteBuffer::isDirect);
    assertThat(recipe.builds()).hasValue(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 500, BYTES - 1, BYTES, BYTES + 11, BYTES + 15, BYTES + 19})
  void oneFlippedBitAnywhereIsNoticed(int position) throws IOException {
    byte[] bytes = savedBytes();
    bytes[position] ^= 1;
    assertRebuiltFrom(bytes);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 7, BYTES, BYTES + 19, BYTES + 21})
  void aWrongLengthIsNoticed(int length) throws IOException {
    assertRebuiltFrom(Arrays.copyOf(savedBytes(), length));
  }

  @Test
  void aRenamedTableIsNotTakenForAnother() throws IOException {
    Recipe other = new Recipe("pdb-other", 0, new AtomicInteger());
    Files.write(file(other), savedBytes());
    assertThat(load(other)).isEqualTo(other.content());
  }

  @Test
  void threadsThatAskAtOnceShareOneBuild() {
    assertThat(IntStream.range(0, 8).parallel().mapToObj(i -> load(recipe)))
        .containsOnly(recipe.content());
    assertThat(recipe.builds()).hasValue(1);
  }

  @Test
  void aFolderThatCannotBeWrittenCostsOnlyANote() throws IOException {
    Path blocked = Files.createFile(folder.resolve("a file"));
    assertThat(new TableCache(blocked).load(recipe, notebook)).isEqualTo(recipe.content());
    assertThat(notebook.notes).last().asString().contains(TableShelf.NOT_SAVED, "not a folder");
  }

  @Test
  void aFullDiskCostsOnlyANoteAndLeavesNoPartialFile() throws IOException {
    Path full = Path.of("/dev/full");
    assumeTrue(Files.exists(full), "this system has no /dev/full");
    Files.createSymbolicLink(Path.of(file(recipe) + TableFile.PARTIAL), full);
    assertThat(load(recipe)).isEqualTo(recipe.content());
    assertThat(recipe.builds()).hasValue(1);
    assertThat(notebook.notes).last().asString().startsWith(TableShelf.NOT_SAVED);
    assertThat(folder.toFile().list()).containsExactly("build.lock");
  }

  @Test
  void tooLittleMemoryIsSaidBeforeAnyWork() {
    Recipe huge = new Recipe("pdb-huge", 1L << 50, new AtomicInteger());
    assertThatExceptionOfType(SearchAbortedException.class)
        .isThrownBy(() -> load(huge))
        .withMessageContaining("the Java heap is limited to");
    assertThat(huge.builds()).hasValue(0);
  }

  @Test
  void clearingRemovesTablesAndLeftoversAndNothingElse() throws IOException {
    load(recipe);
    Files.writeString(Path.of(file(recipe) + TableFile.PARTIAL), "12345");
    Files.writeString(folder.resolve("thesis.tbl"), "mine");
    CacheShelf shelf = new CacheShelf(new TableCache(folder));
    assertThat(shelf.files()).isEqualTo(List.of(file(recipe)));
    assertThat(shelf.clear()).isEqualTo(BYTES + 20 + 5);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("thesis.tbl", "build.lock");
  }

  private void assertRebuiltFrom(byte[] damaged) throws IOException {
    Files.delete(file(recipe));
    Files.write(file(recipe), damaged);
    assertThat(new CacheShelf(new TableCache(folder)).isIntact(file(recipe))).isFalse();
    assertThat(load(recipe)).isEqualTo(recipe.content());
    assertThat(recipe.builds()).hasValue(2);
    assertThat(notebook.notes).anyMatch(note -> note.contains("is damaged"));
  }

  private byte[] savedBytes() throws IOException {
    load(recipe);
    return Files.readAllBytes(file(recipe));
  }

  private ByteBuffer load(Recipe wanted) {
    return new TableCache(folder).load(wanted, notebook);
  }

  private Path file(Recipe wanted) {
    return TableFile.in(folder, wanted.name());
  }

  private record Recipe(String name, long workingBytes, AtomicInteger builds)
      implements TableRecipe {
    ByteBuffer content() {
      byte[] content = new byte[BYTES];
      new Random(name.hashCode()).nextBytes(content);
      return ByteBuffer.wrap(content);
    }

    @Override
    public int bytes() {
      return BYTES;
    }

    @Override
    public byte[] build(SearchContext context, DoubleConsumer progress) {
      builds.incrementAndGet();
      return content().array();
    }
  }
}
