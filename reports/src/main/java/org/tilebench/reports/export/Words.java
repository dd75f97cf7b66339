package org.tilebench.reports.export;

import java.util.Collection;
import java.util.List;

/** Small pieces of English, and the cleaning of users' text for display. */
public final class Words {
  private static final int LONGEST_LIST = 12;
  private static final int REPLACEMENT = 0xFFFD;

  private Words() {}

  /** Returns {@code 1 run} or {@code 1,200 runs}. */
  public static String count(long count, String noun) {
    return Units.count((double) count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** Returns {@code a, b and c}, or the first dozen and how many more there are. */
  public static String list(Collection<String> items) {
    List<String> shown = items.stream().limit(LONGEST_LIST).toList();
    int rest = items.size() - shown.size();
    if (rest > 0) {
      return String.join(", ", shown) + " and " + Units.count(rest) + " more";
    }
    int last = shown.size() - 1;
    return last < 1
        ? String.join("", shown)
        : String.join(", ", shown.subList(0, last)) + " and " + shown.get(last);
  }

  /** Shortens long text in the middle, since the names of a sweep differ at the end. */
  public static String clip(String text, int length) {
    if (text.codePointCount(0, text.length()) <= length) {
      return text;
    }
    return text.substring(0, text.offsetByCodePoints(0, length / 2))
        + "…"
        + text.substring(text.offsetByCodePoints(text.length(), -((length - 1) / 2)));
  }

  /** Returns one line that cannot steer a terminal and is legal in XML. */
  public static String printable(String text) {
    StringBuilder clean = new StringBuilder(text.length());
    text.codePoints().map(Words::printable).forEach(clean::appendCodePoint);
    return clean.toString();
  }

  private static int printable(int c) {
    if (Character.isWhitespace(c)) {
      return ' ';
    }
    boolean reordersText = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    boolean illegal = Character.getType(c) == Character.SURROGATE || c == 0xFFFE || c == 0xFFFF;
    return Character.isISOControl(c) || reordersText || illegal ? REPLACEMENT : c;
  }

  /** Escapes text for the content or a quoted attribute of HTML and SVG. */
  public static String markup(String text) {
    return printable(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;");
  }

  /** Spells the report's own symbols in ASCII, which every terminal shows. */
  public static String ascii(String text) {
    return text.replace('µ', 'u')
        .replace('×', 'x')
        .replace('–', '-')
        .replace("±", "+/-")
        .replace("…", "...");
  }
}
