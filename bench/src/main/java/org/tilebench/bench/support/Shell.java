package org.tilebench.bench.support;

import java.io.File;
import java.util.List;
import java.util.stream.Collectors;

/** Words for commands that users paste into a POSIX shell, or on Windows into cmd. */
public final class Shell {
  private Shell() {}

  /** Returns the text as one word, in quotes only if it needs them. */
  public static String quote(String text) {
    return File.separatorChar == '\\' ? quoteForCmd(text) : quoteForPosix(text);
  }

  /** Returns the words as one line. */
  public static String line(List<String> words) {
    return words.stream().map(Shell::quote).collect(Collectors.joining(" "));
  }

  static String quoteForCmd(String text) {
    if (text.matches("[A-Za-z0-9_@+:./\\\\-]+")) {
      return text;
    }
    // Backslashes are literal except before a quote, and cmd expands %NAME% even inside quotes.
    String closable = (text + '"').replaceAll("(\\\\+)([\"%])", "$1$1$2");
    String inside = closable.substring(0, closable.length() - 1);
    return '"' + inside.replace("\"", "\"\"").replace("%", "\"^%\"") + '"';
  }

  static String quoteForPosix(String text) {
    return text.matches("[A-Za-z0-9_@%+:,./-][A-Za-z0-9_@%+=:,./-]*")
        ? text
        : "'" + text.replace("'", "'\\''") + "'";
  }

  /** Returns the word that starts this tilebench from any folder. */
  public static String launcher() {
    String path = System.getenv("TILEBENCH_LAUNCHER");
    return path == null || path.isEmpty() ? "tilebench" : quote(path);
  }
}
