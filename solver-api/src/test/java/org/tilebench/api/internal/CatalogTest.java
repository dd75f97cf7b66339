package org.tilebench.api.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilebench.api.Option;
import org.tilebench.api.Settings;
import org.tilebench.api.internal.broken.SoundSolver;

class CatalogTest {
  private final Catalog catalog = Catalog.installed();

  @BeforeEach
  void addSolvers() {
    catalog.addSolver(SoundSolver::new);
    catalog.addSolver(() -> new Tunable("tunable", 1));
  }

  @Test
  void handsOverDefaultsAndTypedValues() {
    assertThat(catalog.solver("tunable").description()).isEqualTo("manhattan first 1 2.0");
    assertThat(
            catalog.solver("tunable: weight = 1.5,ties=any,threads=8,heuristic=zero").description())
        .isEqualTo("zero any 8 1.5");
  }

  @Test
  void everyLookUpMakesANewInstance() {
    assertThat(catalog.solver("sound")).isNotSameAs(catalog.solver("sound"));
    assertThat(catalog.heuristic("zero")).isNotSameAs(catalog.heuristic("zero"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          nope                       | unknown solver 'nope'; choose from sound, tunable
          sound:ties=any             | sound has no key 'ties'; it takes none
          tunable:tie=any            | its keys are heuristic, ties, threads, weight
          tunable:heuristic=manhatan | unknown heuristic 'manhatan'; choose from
          tunable:ties=last          | ties must be one of first, any, not 'last'
          tunable:threads=0          | threads must be a whole number from 1 to 8, not '0'
          tunable:threads=1.5        | threads must be a whole number
          tunable:weight=NaN         | weight must be a number from 1
          tunable:weight=2d          | weight must be a number from 1
          tunable:weight=11          | weight must be a number from 1
          tunable:                   | '' is not key=value
          tunable:=1                 | '=1' is not key=value
          tunable:weight=1,5         | '5' is not key=value
          tunable:ties=any,ties=any  | sets ties twice
          """)
  void mistakesNameTheirRemedy(String spec, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> catalog.solver(spec))
        .withMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a b", "a:b", "a,b", "a/b", "<a>"})
  void refusesNamesThatNoSpecCouldHold(String name) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> catalog.addSolver(() -> new Tunable(name, 1)))
        .withMessageContaining("is named '" + name + "'");
  }

  @Test
  void refusesASecondPluginOfOneNameAndKeepsTheFirst() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> catalog.addSolver(() -> new Tunable("sound", 1)))
        .withMessageContainingAll("two solvers are named 'sound'", "SoundSolver", "Tunable");
    assertThat(catalog.solver("sound")).isExactlyInstanceOf(SoundSolver.class);
  }

  @Test
  void refusesAPluginForANewerApi() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> catalog.addSolver(() -> new Tunable("future", 99)))
        .withMessageContainingAll("needs plug-in API 99", "upgrade tilebench");
  }

  @ParameterizedTest
  @ValueSource(strings = {"astar", "a:z=1,b=2", "a:key=", "a:path=c:/x=y"})
  void specsReadBackInTheirOrder(String text) {
    assertThat(Spec.parse(text)).hasToString(text);
  }

  /** Describes itself by the settings that it got. */
  private static final class Tunable extends SoundSolver {
    private static final Option TIES = Option.choice("ties", "", "first", "any");
    private static final Option THREADS = Option.of("threads", "1", "");
    private static final Option WEIGHT = Option.of("weight", "2", "");

    private final String name;
    private final int api;
    private String description = "";

    Tunable(String name, int api) {
      this.name = name;
      this.api = api;
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public String description() {
      return description;
    }

    @Override
    public int requiredApiVersion() {
      return api;
    }

    @Override
    public List<Option> options() {
      return List.of(Option.HEURISTIC, TIES, THREADS, WEIGHT);
    }

    @Override
    public void configure(Settings settings) {
      description =
          "%s %s %s %s"
              .formatted(
                  settings.heuristic().name(),
                  settings.text(TIES),
                  settings.integer(THREADS, 1, 8),
                  settings.number(WEIGHT, 1, 10));
    }
  }
}
