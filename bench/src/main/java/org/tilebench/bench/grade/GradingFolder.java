package org.tilebench.bench.grade;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.tilebench.api.Monitor;
import org.tilebench.bench.runner.process.Scratch;
import org.tilebench.bench.support.Failure;
import org.tilebench.bench.support.ShutdownHook;

/**
 * Where a grading is written. Gradings take turns at it, and none deletes anything of another: each
 * grows in {@code partial-TIME}, and when it is whole, the one before moves to {@code
 * earlier-TIME}. Thread-safe.
 */
public final class GradingFolder implements AutoCloseable {
  private static final String GRADEBOOK = "gradebook.csv";
  private static final String FEEDBACK = "feedback";
  private static final String WORKSHEET = "worksheet.csv";
  private static final String ZIP = "feedback.zip";
  private static final List<String> PARTS = List.of(FEEDBACK, GRADEBOOK, WORKSHEET, ZIP);

  private final Path root;
  private final Path draft;
  private final FileChannel lock;
  private final MarkScheme scheme;
  private final Monitor monitor;
  private final Map<String, Grade> grades = new TreeMap<>();
  private final ShutdownHook onInterrupt;
  private boolean ended;

  /** Makes the folder at once, so that nobody grades for an hour with nowhere to write. */
  public GradingFolder(Path root, MarkScheme scheme, Monitor monitor) {
    this.root = root;
    this.scheme = scheme;
    this.monitor = monitor;
    try {
      Path file = Files.createDirectories(root).resolve(".grade.lock");
      lock = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (lock.tryLock() == null) {
        monitor.note("waiting for another grading that is writing into " + root);
        lock.lock();
      }
      draft = newFolder("partial-");
      Files.createDirectory(draft.resolve(FEEDBACK));
    } catch (IOException e) {
      throw cannotWrite(e);
    }
    onInterrupt = new ShutdownHook(this::stop);
  }

  private Path newFolder(String prefix) throws IOException {
    String now =
        DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT)
            .format(LocalDateTime.now(ZoneId.systemDefault()));
    Path folder = root.resolve(prefix + now);
    for (int n = 2; Files.exists(folder); n++) {
      folder = root.resolve(prefix + now + "-" + n);
    }
    return Files.createDirectory(folder);
  }

  /** Saves a grade's feedback, and the gradebook so far. */
  public synchronized void add(Grade grade) {
    if (!ended) {
      grades.put(grade.name(), grade);
      write(Gradebook.feedbackPath(grade) + ".txt", grade.text());
      write(Gradebook.feedbackPath(grade) + ".html", new Feedback(grade).html());
      write(GRADEBOOK, gradebook().csv());
    }
  }

  /** Makes this grading the folder's own. An interruption waits for that to end. */
  public synchronized Gradebook finish(Optional<Worksheet> worksheet) {
    if (ended) {
      throw Failure.environment("interrupted");
    }
    Gradebook gradebook = gradebook();
    worksheet.ifPresent(sheet -> write(WORKSHEET, sheet.filled(gradebook.grades(), monitor)));
    try {
      zipFeedback(
          worksheet.map(sheet -> sheet.moodleParticipants(gradebook.grades())).orElse(Map.of()));
      if (!partsIn(root).isEmpty()) {
        Path earlier = newFolder("earlier-");
        move(root, earlier);
        monitor.note("the earlier grading in " + root + " is now in " + earlier);
      }
      move(draft, root);
      Files.delete(draft);
    } catch (IOException e) {
      throw cannotWrite(e);
    }
    ended = true;
    return gradebook;
  }

  /**
   * Gives the pages the names by which a platform finds their students, as in Moodle's {@code
   * importziplib.php} and Canvas's {@code infer_comment_context_from_filename}. Moodle's numbers
   * come from the worksheet: in a download, a group's looks like a participant's.
   */
  private void zipFeedback(Map<String, Grade> participants) throws IOException {
    Map<String, Grade> pages = new TreeMap<>();
    participants.forEach((id, one) -> pages.put("Participant_" + id + "_assignfeedback_file", one));
    grades.values().stream()
        .filter(one -> one.student().upload() > 0)
        .forEach(one -> pages.put(one.student().id() + "_" + one.student().upload(), one));
    if (pages.isEmpty()) {
      return;
    }
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(draft.resolve(ZIP)))) {
      for (Map.Entry<String, Grade> page : pages.entrySet()) {
        zip.putNextEntry(new ZipEntry(page.getKey() + "_feedback.html"));
        Files.copy(draft.resolve(Gradebook.feedbackPath(page.getValue()) + ".html"), zip);
      }
    }
  }

  /** Says where the files are. */
  public String whereabouts() {
    return "In " + root + ": " + String.join(", ", partsIn(root));
  }

  private static List<String> partsIn(Path folder) {
    return PARTS.stream()
        .filter(part -> Files.exists(folder.resolve(part), LinkOption.NOFOLLOW_LINKS))
        .toList();
  }

  private static void move(Path from, Path to) throws IOException {
    for (String part : partsIn(from)) {
      Files.move(from.resolve(part), to.resolve(part));
    }
  }

  private Gradebook gradebook() {
    return new Gradebook(scheme, List.copyOf(grades.values()));
  }

  private void write(String name, String text) {
    try {
      Files.write(draft.resolve(name), text.getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw cannotWrite(e);
    }
  }

  private Failure cannotWrite(IOException e) {
    return Failure.environment(
        "cannot write in %s (%s); choose another folder with --out"
            .formatted(root, e.getMessage()));
  }

  private synchronized void stop() {
    if (!ended && grades.isEmpty()) {
      Scratch.delete(draft);
    } else if (!ended) {
      monitor.note(
          "the grading is not finished; its marks so far are in " + draft.resolve(GRADEBOOK));
    }
    ended = true;
  }

  /** Names what is saved of a grading that did not finish, and lets the next one begin. */
  @Override
  public void close() {
    stop();
    onInterrupt.close();
    try {
      lock.close();
    } catch (IOException e) {
      // The JVM's end drops the lock.
    }
  }
}
