package org.tilebench.bench.support;

/** Words for commands that users paste into a POSIX shell. */
public final class Shell {
  private Shell() {}

  /** Returns the text as one word, in quotes only if it needs them. */
  public static String quote(String text) {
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
