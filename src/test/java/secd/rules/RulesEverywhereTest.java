package secd.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;
import static secd.Cli.secdWithInput;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;
import secd.ShellWords;
import secd.diagnostic.Source;
import secd.isa.Notation;
import secd.isa.NotationFile;

/** Every command knows the instructions of the shipped notation files. */
class RulesEverywhereTest {
  private static final Path FOLDER = Path.of("lisp-examples/rules");

  @TempDir Path folder;

  private static String headerLine(Path example, String start) throws IOException {
    return Files.readAllLines(example).stream()
        .filter(line -> line.startsWith(start))
        .findFirst()
        .orElseThrow()
        .substring(start.length());
  }

  private static String output(Object... words) {
    Cli.Result result = secd(words);
    assertThat(result.err()).isEmpty();
    assertThat(result.status()).isZero();
    return result.out();
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"assignment", "book", "callcc", "exceptions", "j", "tail-call"})
  void anExampleGivesTheResultInItsHeader(String name) throws IOException {
    Path program = FOLDER.resolve(name + ".lsp");
    var words = new ArrayList<>(ShellWords.split(headerLine(program, ";   secd ")));
    words.replaceAll(word -> word.startsWith(name) ? FOLDER.resolve(word).toString() : word);
    String result = headerLine(program, "; => ") + "\n";

    assertThat(output(words.toArray())).isEqualTo(result);
    words.addAll(List.of("--gc-stress", "--jit", "always"));
    assertThat(output(words.toArray())).isEqualTo(result);
  }

  @ParameterizedTest
  @ValueSource(strings = {"assignment", "book", "callcc", "exceptions", "j"})
  void whatIsSavedGivesTheSameResult(String name) throws IOException {
    Path program = FOLDER.resolve(name + ".lsp");
    String notation = "--notation=" + FOLDER.resolve(name + ".notation");
    String result = headerLine(program, "; => ") + "\n";

    for (String command : List.of("compile", "disasm")) {
      Path saved = write("saved.secd", output(command, program, notation));
      assertThat(output("run", saved, notation)).isEqualTo(result);
    }
    for (int step = 1; step < 55; step += 3) {
      Path saved = write("saved.json", output("snapshot", program, notation, "--at", step));
      assertThat(output("resume", saved)).isEqualTo(result);
    }
    for (String format : List.of("jsonl", "markdown")) {
      Path trace = write("trace", output("trace", program, notation, "--format", format));
      assertThat(output("trace", program, notation, "--against", trace)).contains("agree");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"assignment", "book", "callcc", "exceptions", "j", "tail-call"})
  void aNotationIsWrittenAsItIsRead(String name) throws IOException {
    String text = Files.readString(FOLDER.resolve(name + ".notation"));
    Notation notation = NotationFile.read(name, new Source(name, text));

    assertThat(NotationFile.read(name, new Source(name, NotationFile.write(notation))))
        .isEqualTo(notation);
  }

  @Test
  void theViewsStateTheRuleThatApplied() throws IOException {
    String rule = "(_ . s) e (POP . c) d -> s e c d";
    String notation = "--notation=" + FOLDER.resolve("assignment.notation");
    Path program = write("pop.secd", "(LDC 1 LDC 2 POP STOP)");
    Path wrong = write("wrong.txt", "S | E\nNIL | NIL\n(1) | NIL\n(2 1) | NIL\n(2) | NIL\n");

    assertThat(output("trace", program, notation)).contains(rule);
    assertThat(output("trace", program, notation, "--format", "markdown")).contains(rule);
    assertThat(secd("trace", program, notation, "--against", wrong).err()).contains(rule);
    assertThat(secdWithInput("step 2\nrule\n", "debug", program, notation).out()).contains(rule);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          value | (LET (PUT (FORCE D) 5 (CONS (CAR (FORCE D)) D)) (D DELAY (CONS 0 NIL))) | (5 5)
          value | (LET (LET (PUT (FORCE D) 5 (PUT B 6 (FORCE D))) (D DELAY B)) (B LIST 0)) | (6)
          need  | (LET (PUT B 5 B) (B REVERSE '(1 0)))                                    | (5 1)
          need  | (LET (LIST (SET B) B) (B LIST 0) (SET LAMBDA (P) (PUT P 5 NIL)))         | (NIL (5))
          """)
  void aChangeToAPairThatARecipeGaveIsKept(String strategy, String source, String result)
      throws IOException {
    Path notation =
        write(
            "box.notation",
            "((RULE (x b . s) e (PUT . c) d -> s e c d (SET-CAR b x)) (FORM (PUT b x r) (b x PUT"
                + " r)))");

    assertThat(
            output(
                "run", "--notation", notation, "--strategy", strategy, "--gc-stress", "-e", source))
        .isEqualTo(result + "\n");
  }

  @Test
  void finishStopsWhereAJumpLeavesTheCall() throws IOException {
    String notation = "--notation=" + FOLDER.resolve("callcc.notation");
    Path program =
        write("jump.lsp", "(ADD 1 (CALL/CC (LAMBDA (K) (LET (F) (F LAMBDA () (K 5))))))");

    assertThat(secdWithInput("break F\ncontinue\nfinish\n", "debug", program, notation).out())
        .endsWith("  S = (5 1)\n  E = NIL\n  C = (ADD STOP)\n  D = NIL\n");
  }
}
