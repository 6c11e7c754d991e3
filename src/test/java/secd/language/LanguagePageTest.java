package secd.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import secd.Cli;
import secd.compiler.Compiler;
import secd.isa.Language;

class LanguagePageTest {
  private static final Path PAGE = Path.of("docs/language.md");

  /** An expression and its value, at the end of a table's row. */
  private static final Pattern EXAMPLE =
      Pattern.compile("(?m)`(\\([^`]*)` (?:is|\\|) `([^`\\[]*)` \\|$");

  @Test
  void everyExampleInATableGivesItsValue(@TempDir Path folder) throws IOException {
    List<MatchResult> examples = EXAMPLE.matcher(Files.readString(PAGE)).results().toList();

    assertThat(examples).hasSizeGreaterThan(20);
    for (MatchResult example : examples) {
      Path file = Files.writeString(folder.resolve("p.lsp"), example.group(1));
      assertThat(Cli.secd("run", file).out())
          .as(example.group())
          .isEqualTo(example.group(2) + "\n");
    }
  }

  @Test
  void everyFormAndPreludeFunctionIsNamed() throws IOException {
    assertThat(Files.readString(PAGE).split("[\\s`()]+"))
        .containsAll(
            new Compiler(Language.BOOK)
                .vocabulary().stream().filter(name -> !name.matches("C[AD]{2,4}R")).toList());
  }
}
