package org.tilebench.bench.support;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilebench.bench.testing.Tilebench;

class ShellTest {
  @ParameterizedTest
  @ValueSource(strings = {"plain", "", "a b", "it's", "$HOME", "`id`", "a\nb", "*", "~", "\\", "#"})
  void posixShellReadsTheWordBack(String text) {
    String command = "printf '<%s>' " + Shell.quoteForPosix(text);
    assertThat(Tilebench.program("sh", "-c", command).run().stdout()).isEqualTo("<" + text + ">");
  }

  @Test
  void cmdGetsDoubleQuotes() {
    assertThat(Shell.quoteForCmd("C:\\tools\\tilebench.cmd")).isEqualTo("C:\\tools\\tilebench.cmd");
    assertThat(Shell.quoteForCmd("C:\\my tools\\")).isEqualTo("\"C:\\my tools\\\\\"");
    assertThat(Shell.quoteForCmd("astar:ties=any")).isEqualTo("\"astar:ties=any\"");
    assertThat(Shell.quoteForCmd("say \"hi\"")).isEqualTo("\"say \"\"hi\"\"\"");
    assertThat(Shell.quoteForCmd("%PATH%")).isEqualTo("\"\"^%\"PATH\"^%\"\"");
  }
}
