package secd.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secdWithInput;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;
import secd.cli.Main;

/**
 * Boots {@code boot/loader.lso}. It reads a closure, applies its value to the rest of the input,
 * prints each element of the result and a newline, and starts again; an atom halts it. Each of its
 * steps returns {@code (function . arguments)} to STOP, which makes the next call.
 */
class BootTest {
  private static final String ECHO = "(lambda (input) input)";
  private static final String SUM =
      "(lambda (input) (cons (add (head input) (head (tail input))) (quote NIL)))";
  private static final String CHARACTERS =
      """
      (letrec each
        (each lambda (input) (cons (chr (head input)) (each (tail input))))
        (chr quote ((1 (0 . 0) 24 27 5))))
      """;
  private static final String COUNT =
      """
      (letrec (lambda (input) (from (quote 0)))
        (from lambda (n) (cons n (from (add n (quote 1))))))
      """;

  @TempDir Path folder;
  private Path loader;

  @BeforeEach
  void compileTheLoader() throws IOException {
    loader = compiled(Files.readString(Path.of("src/test/resources/boot/loader.lso")));
  }

  @Test
  void everyAtomParenthesisAndDotIsFollowedByASpace() throws IOException {
    assertThat(boot("(a (b.c)) -7", compiled(ECHO))).isEqualTo("( a ( b . c ) ) -7 \n");
  }

  @Test
  void aSlipInTypingDropsItsLineAndTheRunGoesOn() throws IOException {
    Cli.Result result =
        secdWithInput("a\n(b 1.5 2) c\n\u001b[A\nd\n", "boot", loader, compiled(ECHO));

    assertThat(result.out()).isEqualTo("a d \n");
    assertThat(result.err()).contains("standard input:2:", "standard input:3:");
    assertThat(result.status()).isZero();
  }

  @Test
  void aSpaceDueAtColumn78BecomesANewline() throws IOException {
    String fits = "a".repeat(77);
    String fills = "b".repeat(78);

    assertThat(boot(fits + " unsplit " + fills + " c", compiled(ECHO)))
        .isEqualTo(fits + " unsplit\n" + fills + "\nc \n");
  }

  @Test
  void character13IsANewlineAndCharacter32IsTheEmptySymbol() throws IOException {
    assertThat(boot("65 13 32 32 66", compiled(CHARACTERS))).isEqualTo("A \n  B \n");
  }

  @Test
  void anUnforcedRecipePrintsAsSuch() throws IOException {
    Path program = compiled("(lambda (input) (cons (cons input input) (quote NIL)))");

    assertThat(boot("", program)).isEqualTo("( **RECIPE** . **RECIPE** ) \n\n");
  }

  @Test
  void theEndOfInputEndsTheRun() {
    assertThat(boot("")).isEqualTo("\n");
  }

  @Test
  void inputThatEndsInsideAListIsAnError() throws IOException {
    Cli.Result result = Cli.secdWithInput("a (b", "boot", loader, compiled(ECHO));

    assertThat(result.status()).isOne();
    assertThat(result.out()).startsWith("a ");
    assertThat(result.err()).contains("standard input:1:3", "unclosed");
  }

  @Test
  void filesAndStandardInputAreOneStreamOfTokens() throws IOException {
    assertThat(boot("d) e", compiled(ECHO), file("(a b", ".txt"), file("c", ".txt")))
        .isEqualTo("( a b c d ) e \n");
  }

  @Test
  void unreadItemsStayForTheNextProgram() throws IOException {
    assertThat(boot("30 40", compiled(SUM), file("1 2", ".txt"), compiled(SUM)))
        .isEqualTo("3 \n70 \n\n");
  }

  @Test
  void stopInsideACallHaltsAndLeavesTheRestUnread() throws IOException {
    assertThat(boot("unread", file("halt", ".txt"), compiled(ECHO))).isEqualTo("\n");
  }

  @Test
  void outputIsFlushedBeforeInputIsAwaited() throws IOException {
    var out = new ByteArrayOutputStream();
    var shown = new ArrayList<String>();
    var keyboard =
        new InputStream() {
          @Override
          public int read() {
            shown.add(out.toString(UTF_8));
            return -1;
          }

          @Override
          public int read(byte[] buffer, int offset, int length) {
            return read();
          }
        };

    Main.execute(
        command(compiled(ECHO), file("prompt", ".txt")),
        keyboard,
        out,
        OutputStream.nullOutputStream());

    assertThat(shown).startsWith("prompt ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--jit=never", "--jit=always", "--no-tail-calls"})
  void endlessOutputRunsInConstantSpace(String flag) throws IOException {
    var out = new ByteArrayOutputStream();
    var pipe =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            if (out.size() == 200_000) {
              throw new IOException("Broken pipe");
            }
            out.write(b);
          }
        };
    var err = new ByteArrayOutputStream();

    Main.execute(
        command(flag, "--cells=3000", compiled(COUNT)), InputStream.nullInputStream(), pipe, err);

    assertThat(err.toString(UTF_8)).isEmpty();
    assertThat(out.toString(UTF_8)).startsWith("0 1 2 ").containsPattern("\\s30000\\s30001\\s");
  }

  /** The output, which must be the same on both tiers and under stress. */
  private String boot(String typed, Path... files) {
    var results = new ArrayList<Cli.Result>();
    for (String flag : List.of("--jit=never", "--jit=always", "--gc-stress")) {
      var words = new ArrayList<Object>(List.of(flag));
      words.addAll(List.of(files));
      results.add(Cli.secdWithInput(typed, (Object[]) command(words.toArray())));
    }
    String output = results.get(0).out();
    assertThat(results).containsOnly(new Cli.Result(0, output, ""));
    return output;
  }

  private String[] command(Object... words) {
    var command = new ArrayList<>(List.of("boot", loader.toString()));
    for (Object word : words) {
      command.add(word.toString());
    }
    return command.toArray(String[]::new);
  }

  private Path compiled(String source) throws IOException {
    Cli.Result result = Cli.secd("compile", file(source, ".lso"));
    assertThat(result.err()).isEmpty();
    return file(result.out(), ".cls");
  }

  private Path file(String text, String extension) throws IOException {
    return Files.writeString(Files.createTempFile(folder, "boot", extension), text);
  }
}
