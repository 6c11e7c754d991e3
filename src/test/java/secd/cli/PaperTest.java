package secd.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import secd.Cli;

/** Worksheets, tables and code that people write by hand, and saved states. */
class PaperTest {
  private static final String CODE = "(LDC 2 LDC 7 SUB STOP)";
  private static final String TABLE =
      """
      S     | E   | C           | D
      nil   | nil | (LDC 2 ...) | nil
      (2)   | ()  | (ldc 7 …)   | ()
      (7 2) | ()  | (SUB . c1)  | ()
      (5)   | _   | c1          | ()

      c1 = (STOP)
      """;

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private Cli.Result against(String table) throws IOException {
    return secd(
        "trace", "--notation", "kogge", file("p.secd", CODE), "--against", file("t.txt", table));
  }

  static Stream<String> sameTables() {
    return Stream.of(
        TABLE,
        "[Exercise 1]\n" + TABLE,
        TABLE.replaceAll("(?m)^(.*\\|.*)$", "$1 | why"),
        "S, E, C and D, by Ann\n"
            + TABLE
                .replaceAll(" *\\| ", ",")
                .replace("(STOP)", "(STOP),,,")
                .replace("(7 2)", "\"[7, 2]\""),
        TABLE.replaceAll(" *\\| ", ";"),
        "{Ann}\nNotes\n" + TABLE,
        "op | S\nLDC 2 | _\n(ldc 7) | (2)\nSUB | (7 2)\nSTOP | (5)",
        "op | S\nLDC | NIL\nLDC _ | (2)\n | (7 2)\nSTOP | (5)",
        "\uFEFF" + TABLE.replace("\n", "\r\n"),
        TABLE.replaceAll(" *\\| ", "\t"),
        TABLE.replaceAll(" *\\| ", "\"\t\"").replaceAll("(?m)^.*$", "\"$0\""),
        "Exercise 1\n\n```\n" + TABLE.replace("| D\n", "| dump\n------+-----\n") + "```\n",
        TABLE.replace(' ', '\u00a0').replace("c1\u00a0=", "c1 ="),
        "s | Step\nNIL | 0\n(2 . nil) | 1\n(7 . (2)) | 2\n(5) | 3");
  }

  @ParameterizedTest
  @MethodSource("sameTables")
  void aTableIsReadAsPeopleTypeIt(String table) throws IOException {
    Cli.Result result = against(table);

    assertThat(result.out()).as(result.err()).startsWith("the traces agree on 4 steps\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "(7 2) ; (2 7); step 2 differs in S",
        "(STOP); (RTN); step 2 differs in C",
        "(7 2) ; (7 2 ; t.txt:4:1: error: unclosed",
        "(SUB . c1); (SUB . c2); t.txt:4:22: error: the name c2 is not defined",
        "(STOP); c1; defined only by itself",
        "(STOP); _; gives nothing to compare",
        "(ldc 7 …); (… 9); gives nothing|nothing may follow",
        "(2)   | ()  | (ldc 7 …)   | (); _ | _ | (...) | _; gives nothing to compare",
        "(2)   | () ; (2) | ; leaves E empty",
        "(2)   | ()  |; (2) |; has 3 columns",
        "| D; | Dmup; no column has this name",
        "(5)   | _   | c1          | (); ''; to check no more, give --to 2",
        "c1 = (STOP); (5) | () | () | (); the name c1 is not defined"
      })
  void aTableThatIsWrongOrUnclearSaysWhere(String part, String other, String message)
      throws IOException {
    Cli.Result result = against(TABLE.replace(part, other));

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).containsPattern(message);
  }

  static List<Path> examples() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("lisp-examples"))) {
      return files.filter(file -> secd("trace", file, "--to", 300).status() == 0).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("examples")
  void secdsOwnTableAgreesAndNoChangeOfItDoes(Path program) throws IOException {
    String table = secd("trace", program, "--format", "markdown", "--from", 2, "--to", 300).out();
    Cli.Result own =
        secd("trace", program, "--from", 2, "--to", 300, "--against", file("t.md", table));
    assertThat(own.status()).as(own.err()).isZero();

    String changed = table.replaceFirst("(\\| 3 \\| `)[^`]*", "$1(12345)");
    assertThat(
            secd("trace", program, "--from", 2, "--to", 300, "--against", file("t.md", changed))
                .err())
        .contains("step 3 differs in S");
  }

  @Test
  void aTableMayNotLeaveOutItsFirstRows() throws IOException {
    assertThat(against("step | S\n3 | (5)").err()).contains("has step 3 where step 0 is due");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "C; 0; (LDC 7 LDC 2 LDF (LDC 2 RTN) AP STOP); (LDC RAP LDC 2 LDF (LDC 2 RTN) AP STOP)",
        "S; 3; (((LDC 2 RTN)) 2 7 NIL); (((LDC LDC RTN)) 2 7 NIL)",
        "D; 4; ((7 NIL) NIL (STOP)); ((RAP NIL) NIL (STOP))"
      })
  void theNameOfAnInstructionStandsOnlyForAnOpcode(
      String register, int step, String right, String wrong) throws IOException {
    Path code = file("p.secd", "(LDC 7 LDC 2 LDF (LDC 2 RTN) AP STOP)");
    for (String value : List.of(right, wrong)) {
      Path table = file("t.txt", "step | " + register + "\n" + step + " | " + value);
      Cli.Result result = secd("trace", code, "--from", step, "--to", step, "--against", table);

      assertThat(result.status()).as(result.err()).isEqualTo(value.equals(right) ? 0 : 1);
    }
  }

  @Test
  void aNameMustFollowItsCellWhenRapChangesIt() throws IOException {
    String knot = "lisp-examples/knot.lsp";
    String stale =
        secd("trace", knot, "--format", "markdown").out().replaceAll(", and from step .*", "`");

    assertThat(secd("trace", knot, "--against", file("t.md", stale)).err())
        .contains("step 6 differs in E");
  }

  @Test
  void aPassSaysWhatWasCompared() throws IOException {
    assertThat(against(TABLE).out())
        .endsWith("compared S, E, C and D; 3 values left out (as _, ... or #<…>)\n");
    assertThat(against("S\nNIL\n(2)\n(7 2)\n(5)").out())
        .endsWith("compared S; 0 values left out\n");
  }

  @Test
  void anOperandInTheOpColumnIsCompared() throws IOException {
    assertThat(against("op\nLDC 3").err()).contains("differs in op", "ours:   LDC 2");
  }

  @Test
  void codeWithoutStopEndsWithARowThatMustBeGiven() throws IOException {
    Path code = file("p.secd", "; notation: kogge\n(LDC 2 LDC 7 SUB)");
    String rows = "S | op\nNIL | LDC\n(2) | LDC\n(7 2) | SUB\n";

    assertThat(secd("trace", code, "--against", file("t.txt", rows)).err())
        .contains("ends before step 3");
    assertThat(secd("trace", code, "--against", file("t.txt", rows + "(5) | -")).status()).isZero();
    Path own = file("t.jsonl", secd("trace", code, "--format", "jsonl").out());
    assertThat(secd("trace", code, "--against", own).out()).contains("agree on 4 steps");
  }

  @Test
  void tracesAgreeUpToAFaultUnlessOneGoesOn() throws IOException {
    Path code = file("p.secd", "(LDC 1 CAR STOP)");
    String rows = "S\n(NIL)\n(1 NIL)\n";

    Cli.Result same = secd("trace", code, "--against", file("t.txt", rows));
    assertThat(same.status()).isZero();
    assertThat(same.out()).contains("agree on 2 steps", "faults at step 1");
    assertThat(secd("trace", code, "--against", file("t.txt", rows + "(NIL NIL)")).err())
        .contains("goes on, but the run faults");
    assertThat(secd("trace", code, "--against", file("t.txt", rows), "--max-steps", 1).status())
        .isEqualTo(1);
  }

  @Test
  void comparingNoStepIsNoPass() throws IOException {
    assertThat(
            secd("trace", file("p.secd", CODE), "--from", 9, "--against", file("t", "S\n")).err())
        .contains("nothing was compared");
  }

  @ParameterizedTest
  @CsvSource({
    "(3 (1 (0 1) 5) 4 21), 0",
    "(LDF (LD (0 1) RTN) AP STOP), 0",
    "(3 (1 (1 0) 5) 4 21), 1"
  })
  void anIndexMayBeAList(String control, int status) throws IOException {
    Path code = file("p.secd", "(LDF (LD (0 . 1) RTN) AP STOP)");

    assertThat(secd("trace", code, "--to", 0, "--against", file("t", "C\n" + control)).status())
        .isEqualTo(status);
  }

  @Test
  void codeThatIsNotTheBooksNamesItsNotationUnlessItIsBare() throws IOException {
    String code = secd("compile", "--notation", "kogge", "-e", "(quotient 8 2)").out();

    assertThat(secd("run", file("k.secd", code)).out()).isEqualTo("4\n");
    assertThat(
            "; notation: kogge\n"
                + secd("compile", "--bare", "--notation", "kogge", "-e", "(quotient 8 2)").out())
        .isEqualTo(code);
    assertThat(secd("compile", "--strategy", "need", "-e", "1").out())
        .startsWith("; strategy: need\n");
  }

  @Test
  void aWrongResultBelowTheTableIsFound() throws IOException {
    assertThat(against(TABLE + "halted after 4 steps with 6").err()).contains("the result differs");
  }

  @Test
  void aWorksheetHasTheKeysFirstRowAndOnlyTheNamesThatItNeeds() throws IOException {
    Object[] command = {
      "trace", "lisp-examples/knot.lsp", "--format", "markdown", "--from", 3, "--to", 9
    };
    List<String> key = secd(command).out().lines().toList();
    List<String> sheet =
        secd(Stream.concat(Stream.of(command), Stream.of("--blank")).toArray())
            .out()
            .lines()
            .toList();

    List<String> rows = sheet.stream().filter(line -> line.startsWith("|")).toList();
    assertThat(String.join("\n", sheet))
        .contains(Files.readString(Path.of("lisp-examples/knot.lsp")));
    assertThat(rows.get(0)).isEqualTo(key.get(0) + " instruction |");
    assertThat(rows.get(2)).isEqualTo(key.get(2) + " `CONS` |");
    assertThat(rows.subList(3, 9)).allMatch(row -> row.matches("\\| \\d \\|(  \\|){5}"));
    assertThat(sheet)
        .contains("- `e1 = (Ω)`")
        .noneMatch(line -> line.contains("d1") || line.contains("from step"));
    assertThat(secd("trace", "lisp-examples/knot.lsp", "--blank").status()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "(2 7 2 2 16 21); 0; is the compiler's code",
        "(ldc 7 ldc 2 sub stop); 0; is the compiler's code",
        "(LDC 5 STOP); 1; (?s)instruction 1 is LDC 5, where secd has LDC 7.*the same value",
        "(LDC 2 LDC 7 SUB STOP); 1; it gives -5, where the program gives 5",
        "(LDC 7 SUB STOP); 1; it fails",
        "(LDC 7 LDC 2 SUB STOP; 1; mine.secd:1:1"
      })
  void codeThatWasCompiledByHandIsJudged(String code, int status, String message)
      throws IOException {
    Cli.Result result =
        secd("compile", "--expression", "-e", "(SUB 7 2)", "--against", file("mine.secd", code));

    assertThat(result.status()).isEqualTo(status);
    assertThat(result.out() + result.err()).containsPattern(message);
  }

  @Test
  void twoFunctionsAreComparedOnlyOnArguments() throws IOException {
    Path code = file("mine.secd", "(LDF (LDC 2 LD (0 . 0) MUL RTN) AP STOP)");

    assertThat(secd("compile", "-e", "(LAMBDA (X) (ADD X X))", "--against", code).err())
        .contains("cannot be compared");
    assertThat(secd("compile", "-e", "(LAMBDA (X) (ADD X X))", 4, "--against", code).err())
        .contains("the same value");
  }

  @Test
  void aSavedStateLooksAsItDoesInItsRun() {
    String fact = "lisp-examples/fact.lsp";
    Path saved = folder.resolve("s.json");
    secd("snapshot", fact, "--at", 40, "-o", saved);

    assertThat(secd("trace", "--snapshot", saved, "--format", "markdown").out())
        .isEqualTo(secd("trace", fact, "--from", 40, "--format", "markdown").out())
        .contains("3628800");
    assertThat(secd("draw", "--snapshot", saved).out())
        .isEqualTo(secd("draw", fact, "--at", 40).out());
    assertThat(
            Cli.secdWithInput(
                    "break FACT\ncontinue\nprint N\nback 1000\n", "debug", "--snapshot", saved)
                .out())
        .contains("the start of FACT", "step 40");
    for (List<Object> conflict :
        List.<List<Object>>of(List.of(fact), List.of("--cells", 500), List.of("--to", 3))) {
      assertThat(
              secd(Stream.concat(Stream.of("trace", "--snapshot", saved), conflict.stream())
                      .toArray())
                  .status())
          .isEqualTo(2);
    }
  }

  @Test
  void aRunWhoseInputHasEndedSaysSo() throws IOException {
    assertThat(secd("trace", file("read.lso", "(let (rd) (rd quote ((25 5))))")).out())
        .endsWith("as the input has ended\n");
  }
}
