package org.tilebench.bench.experiment;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.tilebench.bench.support.Failure;

/**
 * A YAML value that knows its line. Scalars stay as they were typed, so {@code 012345678} is a
 * board and {@code no} is a name.
 */
final class Yaml {
  /** Tabs that lay the text out, which YAML forbids. Those inside a value are left alone. */
  private static final Pattern LAYOUT_TABS =
      Pattern.compile("(?m)(?:^|(?<=[-:,\\[{]))[ \t]++|(?<![ \t])[ \t]++(?=$|[#\\]}])");

  /** What comes along when an experiment is copied from a Markdown page. */
  private static final Pattern FENCES = Pattern.compile("(?m)^```[a-z]* *$");

  private static final Pattern CURLY_QUOTES = Pattern.compile("[“„‘](.*)[”“’]");

  private final String file;
  private final SavedText source;
  private final String key;
  private final Node node;

  private Yaml(String file, SavedText source, String key, Node node) {
    this.file = file;
    this.source = source;
    this.key = key;
    this.node = node;
  }

  static Yaml parse(String file, SavedText source) {
    String bare = FENCES.matcher(source.text()).replaceAll("");
    String spaced = LAYOUT_TABS.matcher(bare).replaceAll(gap -> gap.group().replace("\t", "  "));
    try {
      Node root =
          new Compose(LoadSettings.builder().build())
              .composeString(spaced)
              .orElseThrow(() -> Failure.badInput(file + " is empty; give it suites and solvers"));
      return new Yaml(file, source, "an experiment", root);
    } catch (MarkedYamlEngineException e) {
      String context =
          e.getContextMark().isPresent() && e.getContext() != null
              ? " (" + e.getContext() + " from line " + line(e.getContextMark()) + ")"
              : "";
      throw Failure.badInput(
          file
              + ", line "
              + line(e.getProblemMark())
              + ": not valid YAML: "
              + e.getProblem()
              + context);
    } catch (ReaderException e) {
      throw Failure.badInput(file + " holds control characters; save it as plain text");
    } catch (YamlEngineException e) {
      throw Failure.badInput(file + ": not valid YAML: " + e.getMessage());
    } catch (StackOverflowError e) {
      throw Failure.badInput(file + " is nested too deeply to be an experiment");
    }
  }

  private static int line(Optional<Mark> mark) {
    return mark.map(Mark::getLine).orElse(0) + 1;
  }

  /** Returns the file and line, for messages. */
  String where() {
    return file + ", line " + line(node.getStartMark());
  }

  Failure mistake(String cause) {
    return Failure.badInput(where() + ": " + cause);
  }

  boolean isMapping() {
    return node instanceof MappingNode;
  }

  private boolean isAbsent() {
    return node.getTag().equals(Tag.NULL);
  }

  String text() {
    if (!(node instanceof ScalarNode scalar)) {
      throw mistake(key + " takes one value, not a " + (isMapping() ? "mapping" : "list"));
    }
    if (scalar.getValue().isBlank()) {
      throw mistake(key + " has no value");
    }
    String text = scalar.getValue().strip();
    Matcher pasted = CURLY_QUOTES.matcher(text);
    return scalar.isPlain() && pasted.matches() ? pasted.group(1) : text;
  }

  /** Returns the text with its full-width characters, for a name, a path or a command. */
  String verbatim() {
    return source.restore(line(node.getStartMark()) - 1, text());
  }

  /** Converts the text, adding the line to whatever the parser objects to. */
  <T> T as(Function<String, T> parser) {
    String text = text();
    try {
      return parser.apply(text);
    } catch (IllegalArgumentException | Failure e) {
      throw mistake(key + ": " + e.getMessage());
    }
  }

  long number(long min, long max) {
    try {
      long value = Long.parseLong(text());
      if (value >= min && value <= max) {
        return value;
      }
    } catch (NumberFormatException e) {
      // Reported below, with the range.
    }
    String range = max == Long.MAX_VALUE ? "" : " from " + min + " to " + max;
    throw mistake(key + " must be a whole number" + range + ", not '" + text() + "'");
  }

  int count(int max) {
    return (int) number(1, max);
  }

  /** Returns which of some words this is. */
  String oneOf(String... words) {
    String word = text().toLowerCase(Locale.ROOT);
    if (!List.of(words).contains(word)) {
      throw mistake(key + " must be " + String.join(" or ", words) + ", not '" + text() + "'");
    }
    return word;
  }

  /** Returns a list's items. One value stands for a list of one, and none for an empty list. */
  List<Yaml> items() {
    if (!(node instanceof SequenceNode sequence)) {
      return isAbsent() ? List.of() : List.of(this);
    }
    List<Yaml> items = new ArrayList<>();
    for (Node item : sequence.getValue()) {
      items.add(new Yaml(file, source, "an item of " + key, item));
    }
    return items;
  }

  /** Returns a mapping's values in the order written, whatever its keys. */
  Map<String, Yaml> fields() {
    Map<String, Yaml> fields = new LinkedHashMap<>();
    for (NodeTuple pair : pairs()) {
      Yaml name = new Yaml(file, source, "a key", pair.getKeyNode());
      if (fields.put(name.text(), new Yaml(file, source, name.text(), pair.getValueNode()))
          != null) {
        throw name.mistake("'" + name.text() + "' is given twice; keep one");
      }
    }
    return fields;
  }

  /** Refuses a mapping that has any other key. */
  void allowOnly(List<String> valid) {
    for (NodeTuple pair : pairs()) {
      Yaml name = new Yaml(file, source, "a key", pair.getKeyNode());
      if (!valid.contains(name.text())) {
        throw name.mistake(
            "unknown key '%s'; did you mean '%s'? The keys here are %s"
                .formatted(
                    name.text(), Spelling.nearest(name.text(), valid), String.join(", ", valid)));
      }
    }
  }

  Optional<Yaml> field(String name) {
    return Optional.ofNullable(fields().get(name));
  }

  /** Returns the items of a list that may be left out. */
  List<Yaml> list(String name) {
    return field(name).map(Yaml::items).orElse(List.of());
  }

  private List<NodeTuple> pairs() {
    if (node instanceof MappingNode mapping) {
      return mapping.getValue();
    }
    if (isAbsent()) {
      return List.of();
    }
    throw mistake(key + " takes 'key: value' pairs, with a space after each colon");
  }
}
