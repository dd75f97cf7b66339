package org.tilebench.bench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HelpTest {
  private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|\\S+");

  static Set<String> commands() {
    return Main.commandLine().getSubcommands().keySet();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void eachCommandHasExamplesThatItAccepts(String command) {
    String help = Main.commandLine().getSubcommands().get(command).getUsageMessage();
    List<String> examples =
        Pattern.compile("tilebench (" + command + "[^|<>)\\n]*)")
            .matcher(help.substring(help.indexOf("Example")))
            .results()
            .map(example -> example.group(1))
            .toList();
    assertThat(examples).isNotEmpty();
    for (String example : examples) {
      String[] words =
          WORD.matcher(example).results().map(word -> word.group()).toArray(String[]::new);
      assertThat(Main.commandLine(words).parseArgs(words).subcommand().unmatched()).isEmpty();
    }
  }
}
