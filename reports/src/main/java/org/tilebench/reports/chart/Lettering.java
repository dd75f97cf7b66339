package org.tilebench.reports.chart;

import java.awt.Color;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.tilebench.reports.export.Words;

/** The fonts of the figures. */
record Lettering(Font title, Font body, Font small) {
  static final Color INK = new Color(0x1F2328);
  static final Color QUIET_INK = new Color(0x59636E);

  private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);
  private static final int LONGEST_TEXT = 200;

  /** Returns nothing on a system that has no fonts, or lacks the libraries that read them. */
  static Optional<Lettering> find(String names) {
    System.setProperty("java.awt.headless", "true");
    try {
      List<String> installed =
          List.of(
              GraphicsEnvironment.getLocalGraphicsEnvironment()
                  .getAvailableFontFamilyNames(Locale.ROOT));
      // These three have the same widths, so an SVG drawn with one is laid out right with another.
      // Java's logical font is the last resort, since it alone borrows letters from other fonts.
      Font body =
          Stream.of("Helvetica", "Arial", "Liberation Sans")
              .filter(installed::contains)
              .map(family -> new Font(family, Font.PLAIN, 14))
              .filter(font -> font.canDisplayUpTo(names) < 0)
              .findFirst()
              .orElseGet(() -> new Font(Font.SANS_SERIF, Font.PLAIN, 14));
      return new TextLayout("0", body, SMOOTH).getOutline(null).getBounds2D().isEmpty()
          ? Optional.empty()
          : Optional.of(new Lettering(body.deriveFont(Font.BOLD, 16), body, body.deriveFont(13f)));
    } catch (InternalError | LinkageError | RuntimeException e) {
      return Optional.empty();
    }
  }

  static double width(String text, Font font) {
    return font.getStringBounds(text, SMOOTH).getWidth();
  }

  /** Returns the text, shortened in the middle if it is too wide. */
  static String fit(String text, Font font, double width) {
    String whole = Words.printable(text);
    String shown = Words.clip(whole, LONGEST_TEXT);
    for (int length = shown.length(); length > 3 && width(shown, font) > width; length--) {
      shown = Words.clip(whole, length);
    }
    return shown;
  }
}
