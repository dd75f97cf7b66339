package org.tilebench.reports.testing;

import java.awt.Font;
import java.awt.font.FontRenderContext;

/** For tests that draw. */
public final class Fonts {
  private Fonts() {}

  public static void require() {
    System.setProperty("java.awt.headless", "true");
    try {
      new Font(Font.SANS_SERIF, Font.PLAIN, 12)
          .getStringBounds("0", new FontRenderContext(null, true, true));
    } catch (InternalError | LinkageError | RuntimeException e) {
      Tools.missing("a system font");
    }
  }
}
