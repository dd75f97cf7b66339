package org.tilebench.reports.chart;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.erichseifert.vectorgraphics2d.VectorGraphics2D;
import de.erichseifert.vectorgraphics2d.svg.SVGProcessor;
import de.erichseifert.vectorgraphics2d.util.PageSize;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.tilebench.reports.export.Words;

/** Encodes drawings. */
final class Images {
  /** Pixels for each unit of a drawing, so that it stays sharp in print and on dense screens. */
  private static final int DENSITY = 2;

  private Images() {}

  static byte[] png(Drawing drawing) throws IOException {
    BufferedImage image =
        new BufferedImage(
            DENSITY * Drawing.WIDTH, DENSITY * drawing.height(), BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D g = image.createGraphics();
    g.scale(DENSITY, DENSITY);
    drawing.paint(g);
    g.dispose();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", out);
    }
    return bytes.toByteArray();
  }

  static String svg(Drawing drawing, Heading heading) throws IOException {
    VectorGraphics2D g = new VectorGraphics2D();
    drawing.paint(g);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    new SVGProcessor()
        .getDocument(g.getCommands(), new PageSize(Drawing.WIDTH, drawing.height()))
        .writeTo(bytes);
    String document = bytes.toString(UTF_8);
    String content = document.substring(document.indexOf('>', document.indexOf("<svg")) + 1);
    // The library's own prologue names a remote DTD and gives no title.
    return """
        <?xml version="1.0" encoding="UTF-8"?>
        <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s">
        <title>%3$s</title>
        <desc>%4$s</desc>
        <style>text{font-family:Helvetica,Arial,"Liberation Sans",sans-serif!important}</style>"""
            .formatted(
                Drawing.WIDTH,
                drawing.height(),
                Words.markup(heading.title()),
                Words.markup(heading.caption()))
        + content;
  }
}
