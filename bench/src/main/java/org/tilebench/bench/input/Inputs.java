package org.tilebench.bench.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.tilebench.api.Board;
import org.tilebench.api.Puzzle;
import org.tilebench.bench.instance.Instance;
import org.tilebench.bench.instance.InstanceSource;
import org.tilebench.bench.support.Failure;

/** Where users' boards come from. */
public final class Inputs {
  private Inputs() {}

  /** Takes a file's path, a literal board, or {@code -} for standard input. */
  public static InstanceSource argument(String argument, ReadOptions options) {
    if (argument.equals("-")) {
      return stream("stdin", System.in, options);
    }
    Path file = Path.of(argument);
    return Files.exists(file) ? file(file, options) : text("board", argument, options);
  }

  public static InstanceSource file(Path file, ReadOptions options) {
    try {
      return text(file.toString(), Files.readString(file), options);
    } catch (IOException e) {
      throw Failure.badInput(file + ": cannot be read");
    }
  }

  public static InstanceSource stream(String name, InputStream in, ReadOptions options) {
    try {
      return text(name, new String(in.readAllBytes(), StandardCharsets.UTF_8), options);
    } catch (IOException e) {
      throw Failure.badInput(name + ": cannot be read");
    }
  }

  public static InstanceSource text(String name, String text, ReadOptions options) {
    List<Instance> instances = new ArrayList<>();
    for (String line : text.lines().toList()) {
      if (!line.isBlank() && !line.startsWith("#") && !line.startsWith("id\t")) {
        String[] fields = line.split("\t", -1);
        Board start = Board.parse(fields[fields.length > 1 ? 1 : 0]);
        int blank = "first".equals(options.goal()) ? 0 : start.shape().cells() - 1;
        Board goal =
            fields.length > 2 ? Board.parse(fields[2]) : Board.ordered(start.shape(), blank);
        instances.add(
            new Instance(
                fields.length > 1 ? fields[0] : Integer.toString(instances.size() + 1),
                new Puzzle(start, goal, options.order()),
                fields.length > 3 && !fields[3].isEmpty()
                    ? OptionalInt.of(Integer.parseInt(fields[3]))
                    : OptionalInt.empty()));
      }
    }
    return InstanceSource.of(name, instances);
  }
}
