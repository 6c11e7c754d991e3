package secd.postscript;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Cli;

/** What can be told of a document without printing it. */
class PostScriptTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "p.lsp, (ADD 1 (OR (NONE) 2)), p.lsp:1:8, OR",
    "p.lsp, (IF T 1 (NONE)), p.lsp:1:9, NONE",
    "p.lsp, (LAMBDA () (>>> 1 2)), p.lsp:1:12, >>>",
    "p.lob, ((25 5)), p.lob:1:3, READ",
    "p.lsp, (CAR (ERROR 1)), p.lsp:1:6, ERROR",
    "p.lsp, (TRACE 1 2), p.lsp:1:1, TRACE",
    "p.lsp, (NUMBER 1), p.lsp:1:1, NUMBER",
    "p.lso, (quote a), p.lso:1:1, the oxford dialect"
  })
  void refusesByNameAndPositionAndWritesNothing(
      String name, String program, String place, String what) throws IOException {
    Cli.Result result = compile(name, program);

    assertThat(result.status()).isOne();
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains(place + ": error: the PostScript machine cannot run " + what);
  }

  @Test
  void refusesASymbolThatNoStringCanHold() throws IOException {
    Cli.Result result = compile("p.lsp", "'" + "A".repeat(65_536));

    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains("limit of 65,535 bytes");
  }

  @Test
  void evaluatesNothing() throws IOException {
    assertThat(compile("p.lsp", "(MUL 1234 5678)").out())
        .contains("1234", "5678")
        .doesNotContain(String.valueOf(1234 * 5678));
  }

  @Test
  void followsTheStructuringConventionsWhateverTheSourceHolds() throws IOException {
    String program = "'(\n" + "%%Page: 9\n".repeat(120) + "É".repeat(500) + ")";
    List<String> lines = compile("(%) \\.lsp", program).out().lines().toList();

    assertThat(lines).startsWith("%!PS-Adobe-3.0", "%%Title: (\\(\\045\\) \\\\.lsp)");
    assertThat(lines)
        .containsSubsequence(
            "%%Pages: 3", "%%EndComments", "%%EndProlog", "%%EndSetup", "%%Trailer", "%%EOF")
        .allMatch(line -> line.matches("[ -~]{0,255}"));
    assertThat(lines)
        .filteredOn(line -> line.startsWith("%%Page:"))
        .containsExactly("%%Page: 1 1", "%%Page: 2 2", "%%Page: 3 3");
  }

  private Cli.Result compile(String name, String program) throws IOException {
    return secd(
        "compile", "--target", "postscript", Files.writeString(folder.resolve(name), program));
  }
}
