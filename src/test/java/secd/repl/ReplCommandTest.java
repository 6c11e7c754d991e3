package secd.repl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;
import static secd.Cli.secdWithInput;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;
import secd.cli.Main;

class ReplCommandTest {
  @TempDir Path folder;

  @Test
  void aRedefinitionReachesItsUsers() {
    assertThat(repl("(DEFINE (G) N) (DEFINE N 1) (G) (DEFINE N (ADD 1 1)) (G)").out().lines())
        .containsExactly("defined G", "defined N", "1", "defined N", "2");
  }

  @Test
  void noErrorLosesADefinition() {
    Cli.Result result =
        repl(
            "(DEFINE (G X) X)\n(DEFINE (G X) (IF X))\n(DEFINE G)\n(CAR 1)\n)\nH\n:what\n(G 7)\n(G");

    assertThat(result.out()).isEqualTo("defined G\n7\n");
    assertThat(result.err())
        .containsSubsequence(
            "input:2:15: error: IF takes 3",
            "input:3:1: error: this is not a definition",
            "CAR needs a pair",
            "closes nothing",
            "H is not defined",
            ":what is not a command",
            "unclosed parenthesis");
  }

  @Test
  void aParenthesisInACommentOpensNothing() {
    assertThat(repl("\uFEFF(add 1 ; (\r\n\r\n 2)\r\n; only a comment\r\n:quit\r\n4"))
        .isEqualTo(new Cli.Result(0, "3\n", ""));
  }

  @Test
  void aFunctionIsShownAndNotApplied() {
    assertThat(repl("(DEFINE (G) 1) G (LIST G)").out()).endsWith("#<G>\n(#<G>)\n");
    assertThat(repl("(define (g) (quote 1)) g", "--dialect", "oxford").out()).endsWith("#<g>\n");
  }

  @Test
  void aTailCallRunsInConstantSpace() {
    assertThat(
            repl("(DEFINE (G N) (IF (EQ N 0) 'OK (G (SUB N 1)))) (G 50000)", "--cells", 2000).out())
        .endsWith("OK\n");
  }

  @Test
  void filesOfEachKindLoad() throws IOException {
    Path library = Files.writeString(folder.resolve("a.lib"), "((A . 1) (B ADD A 1))");
    Path script =
        Files.writeString(folder.resolve("my script.lsp"), "(DEFINE C (ADD B 1)) (LIST A B C)");

    assertThat(repl(":load " + library + "\n:load " + script + "\n:defs").out().lines())
        .containsExactly("defined A B", "defined C", "(1 2 3)", "A", "B", "C");
    assertThat(repl("B", "--lib", library).out()).isEqualTo("2\n");
    assertThat(repl(":load lisp-examples/primes.lso").err()).contains("--dialect oxford");
    assertThat(repl(":load " + folder.resolve("none")).err()).contains("no such file");
  }

  @Test
  void codeAndTimeAreShown() {
    assertThat(repl(":code (CAR\n'(A))").out()).endsWith("(\n  LDC (A)\n  CAR\n  STOP\n)\n");
    assertThat(repl(":time (MUL 6 7)").out()).matches("42\ntook \\d+\\.\\d{3} s\n");
    assertThat(repl(":trace").err()).contains(":trace needs one expression");
  }

  @Test
  void aLazyValueStreamsUntilItIsStopped() {
    Cli.Result result =
        repl(
            "(define ones (cons (quote 1) ones)) ones\n(quote end)",
            "--dialect",
            "oxford",
            "--max-steps",
            30);

    assertThat(result.out()).contains("\n(1 1 1 ").endsWith("\nend\n");
    assertThat(result.err()).contains("stopped at the limit");
  }

  /** Ctrl-C is an interrupt of the thread; here it arrives with the entry that never ends. */
  @Test
  void anInterruptStopsTheEvaluationAndNotTheSession() {
    var lines = new ArrayDeque<>(List.of("(DEFINE (G) (G)) (DEFINE N 7)\n", "(G)\n", "N\n"));
    var typist =
        new InputStream() {
          @Override
          public int read() {
            throw new UnsupportedOperationException();
          }

          @Override
          public int read(byte[] buffer, int start, int length) {
            String line = lines.poll();
            if ("(G)\n".equals(line)) {
              Thread.currentThread().interrupt();
            }
            return line == null
                ? -1
                : new ByteArrayInputStream(line.getBytes(UTF_8)).read(buffer, start, length);
          }
        };
    var screen = new ByteArrayOutputStream();
    Main.execute(new String[] {"repl"}, typist, screen, screen);

    assertThat(screen.toString(UTF_8)).endsWith("defined N\ninterrupted\n7\n");
  }

  @Test
  void aBlockCommentMaySpanLinesAndHoldParentheses() {
    String input = "#| (a\n#| ( |# (\n|#\n(define a #| )\n|# 1)\n:defs\n(+ a 1)\n";
    assertThat(repl(input, "--notation", "scheme"))
        .isEqualTo(new Cli.Result(0, "defined a\na\n2\n", ""));
  }

  private static Cli.Result repl(String input, Object... options) {
    return secdWithInput(input, Stream.concat(Stream.of("repl"), Stream.of(options)).toArray());
  }

  @Test
  void aFaultDropsNoLaterFormOfItsLineOrFile(@TempDir Path files) throws IOException {
    Path file = Files.writeString(files.resolve("defs.lsp"), "(car 3)\n(define (h) 2)");
    Cli.Result result =
        secdWithInput("(car 3) (define (g) 1)\n:load " + file + "\n(list (g) (h))\n", "repl");

    assertThat(result.out()).endsWith("(1 2)\n");
  }

  @Test
  void aMalformedDefinitionIsRefusedAfterAnyNumberOfUnboundNames() {
    String names = IntStream.range(0, 30).mapToObj(i -> "X" + i).collect(Collectors.joining(" "));
    Cli.Result result = secdWithInput("(define (g) (list " + names + " (if 1)))\n", "repl");

    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains("IF");
  }

  @Test
  void savedDefinitionsAreALibrary(@TempDir Path files) {
    Path file = files.resolve("saved.lsp");
    secdWithInput("(define (sq x) (mul x x))\n(define n 7)\n:save " + file + "\n", "repl");

    assertThat(secd("run", "--lib", file, "-e", "(SQ N)").out()).isEqualTo("49\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"need", "name"})
  void aStrategyLastsThroughSavingAndLoading(String strategy) {
    Path file = folder.resolve("ones.lsp");
    repl("(DEFINE ONES (CONS 1 ONES))\n:save " + file, "--strategy", strategy);
    String again = ":load " + file + "\n(LIST (CAR (CDR ONES)))\n:save " + file;

    assertThat(repl(again, "--strategy", strategy).out()).contains("\n(1)\nsaved 1 definition");
    assertThat(repl(":load " + file).err()).contains("start secd repl --strategy " + strategy);
  }

  @Test
  void loadingTakesTheBindingsOfALetAndPassesOverTests() throws IOException {
    Path let = Files.writeString(folder.resolve("let.lsp"), "(LET (CAR A) (A . 1))");
    Path tested =
        Files.writeString(
            folder.resolve("t.lsp"), "(DEFINE B 2) (POINTS 2) (EXPECT B 3) (ADD A B)");

    assertThat(repl(":load " + let + "\n:load " + tested))
        .isEqualTo(new Cli.Result(0, "defined A\ndefined B\n3\n", ""));
  }
}
