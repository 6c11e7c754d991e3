package secd.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static secd.Cli.secd;
import static secd.Cli.secdWithInput;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import secd.Cli;
import secd.diagnostic.Source;
import secd.host.OutputFile;
import secd.number.Numerals;

class CommandLineTest {
  private static final String PROGRAM =
      "; Café\n(LAMBDA (X)\n  (CONS (QUOTE CAFÉ) (LIST (EQ X 'LIST) -1)))\n";

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  static Stream<String> spellings() {
    return Stream.of(
        PROGRAM,
        PROGRAM.replace("\n", "\r\n"),
        PROGRAM.replace("\n", "\r"),
        "\uFEFF" + PROGRAM,
        PROGRAM.strip() + "&",
        PROGRAM + "\u001a",
        PROGRAM.replace(' ', '\u00a0'),
        PROGRAM.replace(' ', '\t'),
        PROGRAM.toLowerCase(Locale.ROOT),
        Normalizer.normalize(PROGRAM, Normalizer.Form.NFD));
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void aFileGivesOneResultHoweverItIsSaved(String text) throws IOException {
    assertThat(secd("run", file("a.lsp", text), "list"))
        .isEqualTo(new Cli.Result(0, "(CAFÉ T -1)\n", ""));
  }

  @Test
  void aFaultEndsTheLineOfAStreamedValue() throws IOException {
    Cli.Result result = secd("run", file("a.lso", "(lambda (x) (cons x (head x)))"), "7");
    assertThat(result.out()).isEqualTo("(7\n");
    assertThat(result.err()).contains("CAR needs a pair, not 7");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ISO-8859-1", "UTF-16LE"})
  void anotherEncodingIsNamedAsTheCause(String encoding) throws IOException {
    Path file = Files.write(folder.resolve("a.lsp"), PROGRAM.getBytes(encoding));
    assertThat(secd("run", file, "A").err()).contains("UTF-8");
  }

  @Test
  void argumentsComeFromTheLineAndFromAFile() throws IOException {
    Path program = file("all.secd", "(STOP)");
    assertThat(secd("run", program, "-5", "@X", "--args", file("args", "\uFEFF(a b)\r\n7&")).out())
        .isEqualTo("(-5 @X (A B) 7)\n");
    assertThat(secdWithInput("1 2", "run", program, "--args", "-").out()).isEqualTo("(1 2)\n");
    assertThat(secd("run", program, "A B").err())
        .contains("argument 1:1:3", "each argument is one S-expression");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "walk",
        "run",
        "run a.lsp --cells 0",
        "run a.lsp --cells 1000000001",
        "run a.lsp --jit sometimes",
        "run a.lsp --max-steps -1",
        "compile -e 1 1"
      })
  void aWrongCommandLineExitsWithTwo(String line) {
    Cli.Result result = secd((Object[]) (line.isEmpty() ? new String[0] : line.split(" ")));
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).startsWith("secd: error: ");
  }

  @Test
  void everyCommandHasHelpWithExamples() {
    assertThat(new CommandLine(new Secd()).getSubcommands().keySet())
        .allSatisfy(
            command ->
                assertThat(secd(command, "--help").out())
                    .contains("Usage: secd " + command, "Examples:"));
  }

  @Test
  void outputNeverReplacesAnInputAndAFailureLeavesNoFile() throws IOException {
    Path source = file("a.lsp", "1");
    Path link = Files.createSymbolicLink(folder.resolve("link.secd"), source);
    assertThat(secd("compile", source, "-o", link).err()).contains("it is an input");
    assertThat(secd("compile", source, "-o", folder.resolve("no/a.secd")).err())
        .contains("no such file or folder");
    assertThat(secd("compile", source, "-o", folder).status()).isEqualTo(1);
    assertThatThrownBy(
            () ->
                OutputFile.write(
                    source,
                    out -> {
                      out.write("half".repeat(10_000));
                      throw new IOException("No space left on device");
                    }))
        .hasMessageContaining("No space left");
    assertThat(source).hasContent("1");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.lsp", "link.secd");
  }

  @Test
  void statisticsGoToStandardError() throws IOException {
    Cli.Result result = secd("run", "--stats", file("a.lsp", "(LENGTH (RANGE 1 5000))"));
    assertThat(result.out()).isEqualTo("5000\n");
    assertThat(result.err())
        .contains("time:", "collections:", "peak cells:", "left to the stepper:")
        .containsPattern("translated: +RANGE");
  }

  @Test
  void nestingIsAllowedUpToItsLimit() throws IOException {
    IntFunction<String> nested = depth -> "(ADD 1 ".repeat(depth - 1) + "1" + ")".repeat(depth - 1);
    assertThat(secd("run", file("a.lsp", nested.apply(100_000))).out()).isEqualTo("100000\n");
    assertThat(secd("run", file("a.lsp", nested.apply(100_001))).err())
        .contains("limit of 100,000 levels");
    assertThat(secd("run", file("a.secd", "(3 ".repeat(100_002) + ")".repeat(100_002))).err())
        .contains("limit of 100,000 levels");
  }

  @Test
  void inputPastALimitIsRefused() throws IOException {
    assertThat(secd("run", file("a.lsp", " ".repeat(Source.MAX_BYTES) + "1")).err())
        .contains("limit of 16 MiB");
    assertThat(secd("run", file("a.lsp", "9".repeat(Numerals.MAX_DIGITS + 1))).err())
        .contains("limit of 1,262,611 digits");
    assertThat(secd("run", file("a.lsp", "(LETREC (G 2) (G LAMBDA (N) (G (MUL N N))))")).err())
        .contains("limit of 4,194,304 bits", "in G");
    assertThat(secd("run", file("a.lsp", "(<< 1 99999999999999999999)")).err())
        .contains("limit of 4,194,304 bits");
  }

  @Test
  void aLongNumeralIsReadExactly() throws IOException {
    String numeral = "-" + "1234567890".repeat(500);
    assertThat(secd("run", file("a.lsp", numeral)).out()).isEqualTo(numeral + "\n");
  }

  @Test
  void aValueThatPrintsExponentiallyLongIsCutInAMessage() throws IOException {
    String source =
        "(LETREC (ADD 1 (G 200)) (G LAMBDA (N) (IF (EQ N 0) N (LET (CONS X X) (X G (SUB N 1))))))";
    assertThat(secd("run", file("a.lsp", source)).err())
        .contains("not ((((", "…")
        .hasSizeLessThan(600);
  }
}
