package secd.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Program;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.isa.Language;

/** Everything that the compiler follows by recursion counts toward one limit. */
class NestingTest {
  private static final String TOO_DEEP = "nested deeper than the limit of 100,000 levels";

  @ParameterizedTest
  @CsvSource({"LIST, 1", "COND, (T 1)"})
  void eachItemOfAFormIsALevelUntilTheFormEnds(String form, String item) {
    String longest = "(" + form + (" " + item).repeat(Compiler.MAX_NESTING - 3) + ")";
    assertThat(Program.compile("n.lsp", "(EQ " + longest + longest + ")").warnings()).isEmpty();
    assertThatThrownBy(() -> Program.compile("n.lsp", "(CAR (CAR " + longest + "))"))
        .hasMessageContaining(TOO_DEEP);
  }

  @Test
  void eachCodeListIsALevel() {
    int depth = Compiler.MAX_NESTING + 1;
    String code = "(LDF ".repeat(depth) + "(RTN)" + ")".repeat(depth);
    assertThatThrownBy(() -> Program.assemble("n.secd", code)).hasMessageContaining(TOO_DEEP);
  }

  @Test
  void eachDefinitionThatNeedsAnotherIsALevel() {
    String chain =
        IntStream.rangeClosed(0, Compiler.MAX_NESTING + 1)
            .mapToObj(i -> "(A" + i + " . A" + (i + 1) + ")")
            .collect(Collectors.joining("\n", "(", ")"));
    assertThatThrownBy(
            () ->
                DeepStack.compile(
                    () ->
                        new Compiler(Language.BOOK)
                            .withLibraries(List.of(new Source("n.lib", chain)))
                            .compile(new Source("n.lsp", "A0"), true)))
        .hasMessageContaining(TOO_DEEP);
  }
}
