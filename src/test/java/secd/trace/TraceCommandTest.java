package secd.trace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;
import static secd.Cli.secdWithInput;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;
import secd.cli.Main;
import secd.json.Field;

class TraceCommandTest {
  private static final String KNOT = "lisp-examples/knot.lsp";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {60, 80, 133})
  void theTableFitsItsWidthAndHasNoColour(int width) {
    String table =
        secd(
                "trace",
                "lisp-examples/hamming.lso",
                100,
                "--from",
                9990,
                "--to",
                10_050,
                "--width",
                width)
            .out();

    assertThat(table.lines()).hasSizeGreaterThan(61).allMatch(line -> line.length() <= width);
    assertThat(table).contains("#<recipe>", "UPD overwrote the recipe").doesNotContain("\033");
  }

  @Test
  void theFirstLineIsTheOneThatAnyMachineWouldWrite() throws IOException {
    assertThat(jsonl(file("id.lsp", "(LAMBDA (X) X)"), 5).lines())
        .hasSize(5)
        .startsWith(
            "{\"step\": 0, \"op\": \"LDF\", \"s\": \"((5))\", \"e\": \"NIL\", \"c\": \"(3 (1 (0 ."
                + " 0) 5) 4 21)\", \"d\": \"NIL\"}");
  }

  @Test
  void recipesChoicesAndOddSymbolsAreComplete() throws IOException {
    Path program = file("all.lsp", "(OR (FORCE (DELAY '\"\\)) 2)");

    assertThat(secd("trace", program).out()).contains("R = ((NIL) NIL (LDC 2 JOIN) ((AP STOP)))");
    Map<?, ?> state = (Map<?, ?>) Field.parse(jsonl(program).lines().toList().get(2)).value();
    assertThat(state.get("s")).isEqualTo("((#<recipe> (2 \"\\ 23)) NIL)");
    assertThat(state.get("r")).isEqualTo("((NIL) NIL (2 2 9) ((4 21)))");
  }

  @Test
  void theFinalApThatCallsNothingHasItsOwnRule() throws IOException {
    assertThat(secd("trace", "-e", "(ADD 1 2)").out()).contains("AP called nothing");
    assertThat(secdWithInput("step 3\nrule", "debug", "-e", "(ADD 1 2)").out())
        .contains("(x NIL) e (AP STOP . c) NIL -> (x NIL) e (STOP . c) NIL");
    assertThat(
            secdWithInput(
                    "{\"step\": 4, \"s\": \"NIL\"}",
                    "trace",
                    "-e",
                    "(ADD 1 2)",
                    "--from",
                    4,
                    "--against",
                    "-")
                .err())
        .contains("its value x is no function", "compile --expression")
        .doesNotContain("(v . e')");
    assertThat(secd("compile", "--expression", "-e", "(ADD 1 2)").out())
        .isEqualTo("(2 1 2 2 15 21)\n");
  }

  @Test
  void aStudentsPrinterNeedsNoNumbersAndNoLabels() {
    String theirs =
        """
        {"step": 5, "s": "(#<closure> (_) NIL)", "e": "(Ω)", "c": "(RAP AP STOP)"}
        {"step": 6, "e": "((#<fn DOWN>))", "c": "(ldc nil LDC 2 CONS . _)", "d": "(_ NIL (AP STOP))"}
        """;
    Object[] command = {"trace", KNOT, "--from", 5, "--to", 6, "--against", "-"};
    assertThat(secdWithInput(theirs, command).out())
        .isEqualTo(
            "the traces agree on 2 steps\n"
                + "compared S, E, C and D; 7 values left out (as _, ... or #<…>)\n");
    assertThat(secdWithInput(theirs.replace("(RAP AP", "(AP AP"), command).err())
        .contains("ours:   (RAP AP STOP)", "theirs: (AP AP STOP)");
  }

  @Test
  void aFaultEndsTheTraceAfterItsRow() throws IOException {
    Cli.Result result = secd("trace", file("junk.secd", "(LDC 1 99)"));

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).containsPattern("1 +\\(1 NIL\\) +NIL +\\(99\\) +NIL\n$");
    assertThat(result.err()).contains("99 is not an instruction");
  }

  @Test
  void aClosedPipeEndsAnEndlessTraceQuietly() {
    var pipe =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("Broken pipe");
          }
        };
    var err = new ByteArrayOutputStream();
    String[] args = {"trace", "lisp-examples/primes.lso"};

    assertThat(Main.execute(args, InputStream.nullInputStream(), pipe, err)).isZero();
    assertThat(err.size()).isZero();
  }

  @Test
  void aProgramsOwnOutputStaysOutOfTheTrace() throws IOException {
    Cli.Result result =
        secdWithInput("hello", "trace", file("echo.lob", "((READ PRINT LDC 0 STOP))"));

    assertThat(result.err()).isEqualTo("hello \n");
    assertThat(result.out()).endsWith("halted after 7 steps with 0\n");
  }

  @Test
  void ourOwnTraceAgreesInBothDialects() {
    String lazy = jsonl("lisp-examples/hamming.lso", 1);

    assertThat(against(jsonl(KNOT)))
        .isEqualTo(
            new Cli.Result(
                0,
                "the traces agree on 47 steps\ncompared S, E, C, D and op; 0 values left out\n",
                ""));
    assertThat(
            secdWithInput(
                    lazy.replace("(", "( "),
                    "trace",
                    "lisp-examples/hamming.lso",
                    1,
                    "--against",
                    "-")
                .out())
        .startsWith("the traces agree");
  }

  @Test
  void spacingCaseLabelsAndMissingKeysMakeNoDifference() {
    String theirs =
        jsonl(KNOT)
            .replace("(", " ( ")
            .replace("#0", "#17")
            .replace("NIL", "()")
            .replace("\n", "\r\n")
            .replaceAll("\"step\": \\d+, |, \"d\": \"[^\"]*\"", "")
            .toLowerCase(Locale.ROOT);

    assertThat(against("\uFEFF" + theirs).out())
        .startsWith("the traces agree on 47 steps\ncompared S, E, C and op;");
  }

  @Test
  void aCycleMayBeEnteredElsewhereButNotBeAnotherCycle() {
    String body = "(1 (0 . 0) 2 0 14 8 (2 DONE 9) (2 NIL 1 (0 . 0) 2 1 16 13 1 (1 . 0) 4 9) 5)";
    String line = "{\"e\": \"((#1=(" + body + " . ((#1#)))))\"}";

    assertThat(against(line, "--from", 6, "--to", 6).status()).isZero();
    assertThat(against(line.replace("((#1#))", "(#1#)"), "--from", 6, "--to", 6).err())
        .contains("differs in E");
  }

  @Test
  void theFirstDifferenceIsShownWithItsRule() {
    Cli.Result result = against(jsonl(KNOT).replace("\"s\": \"(1 NIL)\"", "\"s\": \"(-1 NIL)\""));

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err())
        .contains(
            "step 19 differs in S (standard input, line 20)",
            "ours:   (1 NIL)",
            "theirs: (-1 NIL)",
            "step 18 ran SUB",
            "where x is a SUB b");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                   | ends before step 0
          {"op": 6}            | ends before step 1
          {"op": "LDC"}        | step 0 differs in op
          {"s": "NIL"}         | the machine starts with S = (arguments)
          {"s": "(NIL"}        | theirs is not one S-expression
          {"s": "#0=(#0#)"}    | step 0 differs in S
          {"step": 1, "op": 6} | has step 1 where step 0 is due
          {"step": 0}          | has nothing to compare
          {"s": "_", "op": "_"} | gives nothing to compare
          {"op": 6, "stack": 1} | has the unknown key "stack"
          {"op": 6, "_note": 1} | ends before step 1
          {"op": 6, "s": null} | has null for "s"
          {"op": null}         | theirs: null
          {"s": "1", "S": "_"} | has the key "S" twice
          [{"op": 6}]          | has nothing to compare
          {"s":                | is not JSON in line 1
          """)
  void aTraceThatDoesNotAgreeIsAFault(String theirs, String message) {
    Cli.Result result = against(theirs);

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains(message);
  }

  @Test
  void aTraceThatGoesOnAfterStopDiffers() {
    assertThat(against(jsonl(KNOT) + "{\"op\": 21}").err()).contains("line 48 goes on");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--from -1",
        "--from 5 --to 4",
        "--width 5",
        "--at 3",
        "--format html --to 3",
        "--against x -o y"
      })
  void optionsThatMakeNoSenseAreRefused(String options) {
    assertThat(secd((Object[]) ("trace " + KNOT + " " + options).split(" ")).status()).isEqualTo(2);
  }

  @Test
  void aPageWarnsOfAFaultAndOfAStepPastTheEndAndHoldsNoFolder() throws IOException {
    Cli.Result result =
        secd("trace", "--format", "html", "--at", 99, file("faulty.lsp", "(CAR 1)"));
    assertThat(result.status()).isZero();
    assertThat(result.err()).contains("the run faults at step 1", "--at is past the end");
    assertThat(dataOf(result.out()))
        .contains("faulty.lsp")
        .doesNotContain(folder.getFileName().toString());
  }

  private static String dataOf(String page) throws IOException {
    String packed = page.split("id=\"data\"[^>]*>")[1].split("<")[0];
    try (var in =
        new GZIPInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(packed)))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static String jsonl(Object... program) {
    return secd(Stream.concat(Stream.of("trace", "--format", "jsonl"), Stream.of(program))
            .toArray())
        .out();
  }

  private static Cli.Result against(String theirs, Object... options) {
    return secdWithInput(
        theirs,
        Stream.concat(Stream.of("trace", KNOT, "--against", "-"), Stream.of(options)).toArray());
  }

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }
}
