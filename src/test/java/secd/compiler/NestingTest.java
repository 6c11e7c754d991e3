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
import secd.isa.Dialect;

/** Everything that the compiler follows by recursion counts toward one limit. */
class NestingTest {
  private static final String TOO_DEEP = "nested deeper than the limit of 100,000 levels";

  @ParameterizedTest
  @CsvSource({"LIST, 1", "COND, (T 1)"})
  void eachItemOfAFormIsALevelUntilTheFormEnds(String form, String item) {
    String longest = "(" + form + (" " + item).repeat(Parser.MAX_NESTING - 3) + ")";
    assertThat(Program.compile("n.lsp", "(EQ " + longest + longest + ")").warnings()).isEmpty();
    assertThatThrownBy(() -> Program.compile("n.lsp", "(CAR (CAR " + longest + "))"))
        .hasMessageContaining(TOO_DEEP);
  }

  @Test
  void eachCodeListIsALevel() {
    int depth = Parser.MAX_NESTING + 1;
    String code = "(LDF ".repeat(depth) + "(RTN)" + ")".repeat(depth);
    assertThatThrownBy(() -> Program.assemble("n.secd", code)).hasMessageContaining(TOO_DEEP);
  }

  @Test
  void eachDefinitionThatNeedsAnotherIsALevel() {
    String chain =
        IntStream.rangeClosed(0, Parser.MAX_NESTING + 1)
            .mapToObj(i -> "(A" + i + " . A" + (i + 1) + ")")
            .collect(Collectors.joining("\n", "(", ")"));
    assertThatThrownBy(
            () ->
                Compiler.compile(
                    new Source("n.lsp", "A0"), Dialect.BOOK, List.of(new Source("n.lib", chain))))
        .hasMessageContaining(TOO_DEEP);
  }
}
