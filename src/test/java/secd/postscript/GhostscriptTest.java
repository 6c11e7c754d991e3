package secd.postscript;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;
import secd.Programs;
import secd.Tools;
import secd.compiler.Compiler;
import secd.isa.Language;
import secd.isa.Primitive;
import secd.language.Case;
import secd.language.Corpus;
import secd.loader.Loader;
import secd.vm.Settings;
import secd.vm.Vm;

/** Prints documents with Ghostscript, and compares what they compute with the machine. */
class GhostscriptTest {
  /** These take millions of steps. */
  private static final Set<String> TOO_LONG =
      Set.of(
          "errors/place-of-a-fault-in-hot-code.lsp",
          "memory/gc-churn-small-live-set.lsp",
          "memory/gc-live-list-1m.lsp",
          "memory/recursion-1m-deep.lsp",
          "memory/tail-loop-1m.lsp",
          "numbers/overflow-in-hot-code.lsp",
          "built/deep-constant.lsp",
          "built/deep-result.lsp");

  /** These need more than Ghostscript's 64 bits. */
  private static final Set<String> OVERFLOWING =
      Set.of(
          "delay/forced-once.lsp",
          "numbers/big-factorial.lsp",
          "numbers/factorial-30.lsp",
          "numbers/literal-40-digits.lsp",
          "numbers/negate-smallest.lsp",
          "operators/shifts-are-exact.lsp");

  @TempDir Path folder;

  @BeforeAll
  static void requireGhostscript() {
    Tools.require("gs");
  }

  /** Flags bound the Java machine's heap or steps, which a document does not have. */
  static Stream<Case> withinTheLimits() throws IOException {
    return Corpus.all().stream()
        .filter(
            test ->
                !test.toString()
                    .matches(
                        "choice/.*|notations/.*|signals/.*|operators/ushr.*|.*\\.lso|.*\\.lob"))
        .filter(test -> !test.has("flags") || test.toString().startsWith("built/"))
        .filter(test -> !TOO_LONG.contains(test.toString()));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("withinTheLimits")
  void agreesWithTheLanguageTests(Case test) throws Exception {
    var words = new ArrayList<Object>(test.libraries());
    words.add(test.save(folder));
    words.addAll(test.words("args"));
    Cli.Result machine = secd(List.of("run", "--jit=never"), words);
    Cli.Result compiled = secd(List.of("compile", "--target=postscript"), words);
    if (compiled.status() != 0) {
      assertThat(compiled).as("%s", test).isEqualTo(machine);
      return;
    }
    Cli.Result printed = print(Files.writeString(folder.resolve("out.ps"), compiled.out()));

    if (OVERFLOWING.contains(test.toString())) {
      assertThat(printed.out()).as("%s", test).isEmpty();
      assertThat(printed.err()).as("%s", test).contains("error: overflow");
    } else if (test.has("result")) {
      assertThat(printed).as("%s", test).isEqualTo(new Cli.Result(0, machine.out(), ""));
    } else {
      String place = machine.err().replaceFirst("(?sm).*?([^/\n]*): error: .*", "$1");
      assertThat(printed.out()).as("%s", test).isEmpty();
      assertThat(printed.err())
          .as("%s", test)
          .startsWith(place.equals("secd") ? "error: " : place + ": error: ")
          .doesNotContain("the interpreter stopped");
    }
  }

  static Stream<Primitive> operators() {
    return Stream.of(Primitive.values()).filter(operator -> operator.postScript() != null);
  }

  @ParameterizedTest
  @MethodSource("operators")
  void everyOperatorIsExactUpToTheEdgeOfTheRange(Primitive operator) throws Exception {
    List<BigInteger> edges =
        Stream.of(0L, 1L, -1L, 7L, -9L, 62L, 70L, 1L << 31, 3037000499L, (1L << 53) + 1)
            .flatMap(n -> Stream.of(n, Long.MAX_VALUE - Math.abs(n), Long.MIN_VALUE + Math.abs(n)))
            .map(BigInteger::valueOf)
            .toList();
    var pairs = new StringBuilder();
    var results = new ArrayList<String>();
    for (BigInteger a : edges) {
      for (BigInteger b : edges) {
        boolean isShift = operator.name().contains("SHIFT");
        if (isShift ? b.signum() >= 0 && b.bitLength() < 8 : b.signum() != 0) {
          BigInteger result = operator.apply(a, b);
          if (result.bitLength() < Long.SIZE) {
            pairs.append("(" + a + " . " + b + ")");
            results.add(result.toString());
          }
        }
      }
    }
    String program = "(LAMBDA (L) (MAP (LAMBDA (P) (%s (CAR P) (CDR P))) L))";

    assertThat(print(document(program.formatted(operator.mnemonic()), "(" + pairs + ")")))
        .isEqualTo(new Cli.Result(0, "(" + String.join(" ", results) + ")\n", ""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(ADD 9223372036854775807 1)",
        "(SUB -9223372036854775808 1)",
        "(MUL 4294967296 2147483648)",
        "(MUL -9223372036854775808 -1)",
        "(DIV -9223372036854775808 -1)",
        "(<< 1 63)",
        "(<< 9223372036854775807 1000000)",
        "9223372036854775808"
      })
  void overflowIsAnErrorOnThePage(String program) throws Exception {
    Path document = document(program);

    assertThat(print(document).out()).isEmpty();
    assertThat(Ghostscript.text(document)).contains("Error", "error: overflow");
  }

  @Test
  void aFaultShowsItsMessageAndPlace() throws Exception {
    assertThat(Ghostscript.text(document("(ADD 1\n  (CAR 'APPLE))")))
        .contains("p.lsp:2:3: error: CAR needs a pair, not APPLE", "Stopped after 2 steps.");
  }

  @Test
  void thePageShowsTheSourceTheArgumentsTheResultAndTheMachinesSteps() throws Exception {
    String program = "(LAMBDA (L) (REVERSE L))";
    var code = Programs.compile(program, Language.BOOK);
    var settings = Settings.ofCells(10_000).with(Settings.Option.TAIL_CALLS);
    Vm vm = Loader.start(code, new Compiler(Language.BOOK).arguments(List.of("(A B)")), settings);
    vm.run();

    assertThat(Ghostscript.text(document(program, "(A B)")))
        .containsSubsequence(
            "p.lsp", program, "Arguments (A B)", "Result (B A)", "in " + vm.steps() + " steps.");
  }

  @Test
  void specialCharactersStayText() throws Exception {
    String comment = ";) (%stdout) quit \\ % café";
    String symbols = "(A\\ %%EOF É Λ 日本 😀 " + "%".repeat(300) + ")";
    Path document = document(comment + "\n'" + symbols);

    assertThat(print(document)).isEqualTo(new Cli.Result(0, symbols + "\n", ""));
    assertThat(Ghostscript.text(document)).contains(comment);
  }

  @Test
  void longSourceAndALongResultFlowOverPagesThatFitA4AndLetter() throws Exception {
    Path document = document((";" + " word".repeat(30) + "\n").repeat(60) + "(RANGE 1 3000)");

    List<String> boxes =
        Ghostscript.run(document, "bbox", "-r72")
            .err()
            .lines()
            .filter(line -> line.startsWith("%%BoundingBox"))
            .toList();
    assertThat(boxes).hasSizeGreaterThan(4);
    for (String box : boxes) {
      List<Integer> edges = Stream.of(box.split(" ")).skip(1).map(Integer::valueOf).toList();
      assertThat(edges).allMatch(edge -> edge >= 36);
      assertThat(edges.get(2)).isLessThanOrEqualTo(595 - 36);
      assertThat(edges.get(3)).isLessThanOrEqualTo(792 - 36);
    }
    assertThat(Ghostscript.text(document).replaceAll("p\\.lsp \\d+ ", ""))
        .contains(
            IntStream.rangeClosed(1, 3000)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(" ", "(", ")")));
  }

  @Test
  void deepRecursionAndLongListsFitAPrintersStacks() throws Exception {
    Path document = document("(LAMBDA (L) (LENGTH (APPEND L L)))", "(" + "A ".repeat(5000) + ")");
    String limits = "<< /MaxOpStack 500 /MaxExecStack 250 /MaxDictStack 20 >> setuserparams";

    assertThat(Ghostscript.run(document, "nullpage", "-c", limits, "-f"))
        .isEqualTo(new Cli.Result(0, "10000\n", ""));
  }

  @Test
  void tailCallsTakeNoSpaceWhereOtherCallsRunOutOfMemory() throws Exception {
    String loop = "(LETREC (G 60000) (G LAMBDA (N) (IF (EQ N 0) 0 %s)))";

    assertThat(printInLittleMemory(loop.formatted("(G (SUB N 1))")).out()).isEqualTo("0\n");
    assertThat(printInLittleMemory(loop.formatted("(ADD 0 (G (SUB N 1)))")).err())
        .contains("error: out of memory");
  }

  private Cli.Result printInLittleMemory(String program) throws Exception {
    Path document = document(program);
    String text = Files.readString(document);
    Files.writeString(document, text.replace("/MEMORY 500000000 ", "/MEMORY 20000000 "));
    return print(document);
  }

  private static Cli.Result print(Path document) throws Exception {
    Cli.Result result = Ghostscript.run(document, "nullpage");
    assertThat(result.status()).as(result.out()).isZero();
    return result;
  }

  private Path document(String program, String... arguments) throws IOException {
    Path source = Files.writeString(folder.resolve("p.lsp"), program);
    Path document = folder.resolve("out.ps");
    assertThat(
            secd(
                List.of("compile", "--target=postscript", "-o", document, source),
                List.of(arguments)))
        .isEqualTo(new Cli.Result(0, "", ""));
    return document;
  }

  private static Cli.Result secd(List<?> first, List<?> rest) {
    return Cli.secd(Stream.concat(first.stream(), rest.stream()).toArray());
  }
}
