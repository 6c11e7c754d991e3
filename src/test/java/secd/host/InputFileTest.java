package secd.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;
import secd.cli.Main;

/** Files in the encodings that editors and shells really write. */
class InputFileTest {
  @TempDir Path folder;

  private Path marked(String name, String text, Charset encoding) throws IOException {
    return Files.writeString(folder.resolve(name), "\uFEFF" + text.replace("\n", "\r\n"), encoding);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void everyKindOfFileHonoursAByteOrderMark(Charset encoding) throws IOException {
    Path program = marked("p.lsp", "; déjà\n(LAMBDA (X) (TWICE X))\n", encoding);
    Path library = marked("l.lib", "(DEFINE (TWICE X) (CONS X X))\n", encoding);
    Path arguments = marked("a.txt", "É\n", encoding);
    String fact = "lisp-examples/fact.lsp";
    Path snapshot = marked("s.json", secd("snapshot", fact, "--at", 9).out(), encoding);
    Path trace = marked("t.jsonl", secd("trace", fact, "--format", "jsonl").out(), encoding);

    assertThat(secd("run", program, "--lib", library, "--args", arguments).out())
        .isEqualTo("(É . É)\n");
    assertThat(secd("resume", snapshot)).isEqualTo(secd("run", fact));
    assertThat(secd("trace", fact, "--against", trace).status()).isZero();
  }

  @Test
  void aScriptForTheReplMayStartWithUtf8sMark() {
    var script = new ByteArrayInputStream("\uFEFF:defs\r\n(CAR '(É))\r\n".getBytes(UTF_8));
    var out = new ByteArrayOutputStream();

    Main.execute(new String[] {"repl"}, script, out, out);

    assertThat(out.toString(UTF_8)).doesNotContain("error").endsWith("É\n");
  }

  @Test
  void aLatin1ByteIsHarmlessInAComment() throws IOException {
    Path file = Files.writeString(folder.resolve("p.lsp"), "; José\n(ADD 1 2)", ISO_8859_1);

    assertThat(secd("run", file)).isEqualTo(new Cli.Result(0, "3\n", ""));
  }

  @Test
  void aLatin1ByteElsewhereIsAnErrorAtItsPlace() throws IOException {
    Path file = Files.writeString(folder.resolve("p.lsp"), "(CONS 1\n  'é)", ISO_8859_1);

    assertThat(secd("run", file).err()).contains("p.lsp:2:4", "UTF-8");
  }
}
