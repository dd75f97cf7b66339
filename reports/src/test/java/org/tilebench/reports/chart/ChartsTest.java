package org.tilebench.reports.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tilebench.reports.Report;
import org.tilebench.reports.results.Microbenchmark;
import org.tilebench.reports.results.Microbenchmark.Kind;
import org.tilebench.reports.results.RunStatus;
import org.tilebench.reports.testing.Fonts;
import org.tilebench.reports.testing.Saved;

class ChartsTest {
  private static final Axis TIME = Axis.seconds("Time", "seconds");

  private static Set<Integer> colours(BufferedImage image, int height) {
    return Arrays.stream(image.getRGB(0, 0, image.getWidth(), height, null, 0, image.getWidth()))
        .map(argb -> argb & 0xFFFFFF)
        .distinct()
        .boxed()
        .collect(Collectors.toSet());
  }

  private static List<String> labels(double... values) {
    Range range = Range.of(TIME, values);
    return Arrays.stream(range.gridLines()).mapToObj(range::label).toList();
  }

  @Test
  void zeroAndUnsolvedGetLinesOfTheirOwn() {
    assertThat(labels(0, 0.002, 0.5, Point.UNSOLVED))
        .containsExactly("0", "1 ms", "10 ms", "100 ms", "1 s", "unsolved");
    assertThat(labels(0.001)).containsExactly("1 ms", "2 ms", "5 ms", "10 ms");
    assertThat(labels(0, 1e-9, 1e5, Point.UNSOLVED))
        .startsWith("0")
        .endsWith("unsolved")
        .hasSizeLessThan(10);
  }

  @Test
  void twelveSolversAllLookDifferent() {
    assertThat(IntStream.range(0, 12).mapToObj(i -> Look.of(i).swatch())).doesNotHaveDuplicates();
  }

  @Provide
  Arbitrary<List<Double>> measurements() {
    return Arbitraries.of(0.0, 1e-12, 1e-6, 0.999e-3, 1.0, 3.0, 1e12, Point.UNSOLVED)
        .list()
        .ofMinSize(1)
        .ofMaxSize(4);
  }

  @Property(tries = 25, seed = "1")
  void anyValuesShowInThePlot(@ForAll("measurements") List<Double> values, @ForAll boolean rows)
      throws IOException {
    Fonts.require();
    List<Point> points =
        IntStream.range(0, values.size())
            .mapToObj(i -> rows ? Point.at(values.get(i), 0) : Point.at(i, values.get(i)))
            .toList();
    Figure figure =
        new Figure(
            new Heading("id", "Title", ""),
            rows ? Figure.Form.DOTS : Figure.Form.LINES,
            rows ? TIME : Axis.DEPTH,
            rows ? Axis.ROWS : TIME,
            List.of(new Series("solver", "", Look.of(0), points)));
    byte[] png = Images.png(new Drawing(figure, Lettering.find("").orElseThrow()));
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
    int aboveTheLegend = image.getHeight() - 80;
    assertThat(colours(image, aboveTheLegend)).contains(Look.of(0).rgb());
  }

  @Test
  void everyFigureDrawsTwelveAwkwardSolversInAnyLocale(@TempDir Path folder) throws IOException {
    Fonts.require();
    Saved saved = new Saved().solver("never").ends(1, RunStatus.TIMEOUT);
    for (int n = 1; n < 12; n++) {
      double seconds = n - 1;
      saved.solver("long name ".repeat(3 * n) + n, n < 11 ? "first" : "valid");
      saved.prepares(0).solves(1, 1, i -> seconds);
      for (Kind kind : Kind.values()) {
        Integer depth = kind == Kind.PREPARE ? null : 8;
        saved.add(new Microbenchmark(saved.key(), kind, "3x3", depth, seconds, 2.0, 5));
      }
    }
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("ar-EG"));
    try {
      Report.draw(List.of(saved.in(folder)), folder);
    } finally {
      Locale.setDefault(before);
    }
    String names =
        "time-by-depth nodes-by-depth break-even cactus memory length-against-time scatter-2-1 jmh-solve-3x3 jmh-prepare-3x3 jmh-allocation-3x3";
    for (Path stem : Stream.of(names.split(" ")).map(folder.resolve("charts")::resolve).toList()) {
      BufferedImage image = ImageIO.read(Path.of(stem + ".png").toFile());
      assertThat(colours(image, image.getHeight())).as("%s", stem).contains(Look.of(1).rgb());
      assertThat(Files.readString(Path.of(stem + ".svg")).replaceAll("[ -~\\s…]", "")).isEmpty();
      assertThat(Path.of(stem + ".csv"))
          .content()
          .hasLineCount(
              stem.endsWith("scatter-2-1") ? 2 : stem.endsWith("break-even") ? 1 + 11 * 38 : 12);
    }
    assertThat(folder.resolve("charts/cactus.svg")).content().contains(">never<", ">solved none<");
  }
}
