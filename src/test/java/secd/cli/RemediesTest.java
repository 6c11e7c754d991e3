package secd.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;

/** A program that is refused gets a remedy, and whoever follows that gets further. */
class RemediesTest {
  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static String advised(String pattern, Cli.Result refusal) {
    Matcher advice = Pattern.compile(pattern).matcher(refusal.err());
    assertThat(advice.find()).as(refusal.err()).isTrue();
    return advice.group(1);
  }

  @Test
  void anUnknownInstructionLeadsToNames() throws IOException {
    Path code = file("p.secd", "(LDC 4 LDC 4 EQUAL STOP)");
    String notation =
        advised("as in (\\(\\(NAMES .*\\)\\)),", secd("run", code, "--notation", "kogge0"));

    assertThat(secd("run", code, "--notation", file("n", notation)).out()).isEqualTo("T\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"#|\na note\n|#\n(define (f x) x)\n(f 3)", "#|note|#\n(+ 1 2)"})
  void schemesCommentsLeadToANotation(String text) throws IOException {
    Path source = file("p.lsp", text);

    for (String name : advised("try --notation (.*)", secd("run", source)).split(", | or ", -1)) {
      assertThat(secd("run", source, "--notation", name).out()).isEqualTo("3\n");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"(DEFINE (H X) X)", "(DEFINE (G X) X)\n(DEFINE (H X) (G X))"})
  void argumentsToAFileOfDefinesLeadToALastExpression(String text) throws IOException {
    String name = advised("such as (\\w+)", secd("run", file("p.lsp", text), 3));

    assertThat(secd("run", file("p.lsp", text + "\n" + name), 3).out()).isEqualTo("3\n");
  }

  @Test
  void aNumberIsNotCalledByItsNameInTheOtherDialect() throws IOException {
    assertThat(secd("run", file("p.secd", "(2 1 26 21)")).err())
        .contains("26 is not an instruction")
        .doesNotContain("PRINT");
  }
}
