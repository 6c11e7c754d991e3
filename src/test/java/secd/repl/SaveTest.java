package secd.repl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static secd.Cli.secdWithInput;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;
import secd.diagnostic.Fault;
import secd.isa.Language;

/** {@code :save} replaces a file only if nothing in it is lost. */
class SaveTest {
  @TempDir Path folder;

  private Path file() {
    return folder.resolve("sq.lsp");
  }

  private Cli.Result repl(String script) {
    return secdWithInput(script.replace("FILE", file().toString()), "repl");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(LETREC (SQ 3) (SQ LAMBDA (X) (MUL X X)))",
        "; squares\n(DEFINE (SQ X) (MUL X X))",
        "(DEFINE (SQ X) (MUL X X)) ; squares",
        "(DEFINE (SQ X) (MUL X X))\n(SQ 3)",
        "(DEFINE (SQ X) (ADD X X))\n(DEFINE (SQ X) (MUL X X))",
        "(DEFINE (SQ X) (MUL X X)"
      })
  void whatLoadingLeavesOutIsNotLost(String text) throws IOException {
    Files.writeString(file(), text);

    assertThat(repl(":load FILE\n:save FILE").err()).contains("would be lost", ":save!");
    assertThat(file()).hasContent(text);
  }

  @Test
  void anotherLibraryIsReplacedOnlyOnInsisting() throws IOException {
    Files.writeString(file(), "(DEFINE A 1)");

    repl("(DEFINE B 2)\n:save FILE");
    assertThat(file()).hasContent("(DEFINE A 1)");
    repl("(DEFINE B 2)\n:save! FILE");
    assertThat(file()).content().isEqualTo("(DEFINE B 2)\n\n");
  }

  @Test
  void itsOwnFileIsReplacedAfterARedefinition() {
    assertThat(repl("(DEFINE A 1)\n:save FILE\n(DEFINE A 2)\n:save FILE").err()).isEmpty();
    assertThat(file()).content().isEqualTo("(DEFINE A 2)\n\n");
  }

  @Test
  void anEarlierReplsFileCanBeLoadedAndAddedTo() {
    repl("(DEFINE A ; one\n  1)\n:save FILE");

    assertThat(repl(":load FILE\n(DEFINE B 2)\n:save FILE").err()).isEmpty();
    assertThat(file()).content().isEqualTo("(DEFINE A ; one\n  1)\n\n(DEFINE B 2)\n\n");
  }

  @Test
  void anEditSinceTheLastSaveIsNotLost() throws IOException {
    var files = new SavedFiles(Language.BOOK);
    files.save(file(), List.of("(DEFINE A 1)"));
    Files.writeString(file(), "(DEFINE A 7)");

    assertThatThrownBy(() -> files.save(file(), List.of("(DEFINE A 1)"))).isInstanceOf(Fault.class);
    assertThat(file()).hasContent("(DEFINE A 7)");
  }
}
