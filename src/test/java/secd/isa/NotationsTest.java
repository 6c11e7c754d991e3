package secd.isa;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;
import static secd.Cli.secdWithInput;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a notation changes, and what it leaves alone. */
class NotationsTest {
  private static final String SUBTRACTION = "(let ((x 7)) (- x 2))";

  @TempDir Path folder;

  /** Each key with each kind of value, in both languages and on both tiers. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "(FIRST-INDEX 1)",
        "(INDEX LIST)",
        "(TOP-OPERAND LEFT)",
        "(TRUE 1)",
        "(TRUE 2) (FALSE 0)",
        "(TRUE YES) (FALSE NIL)",
        "(TRUE NIL) (FALSE F)",
        "(TRUE 0) (FALSE -1 A)",
        "(NAMES (CALL AP) (IF SEL) (+ ADD))",
        "(LACKS NIL NULL LT GT GEQ)"
      })
  void noKeyChangesAValue(String setting) throws IOException {
    Map<String, String> programs =
        Map.of(
            "LISPKIT",
            "(LETREC (G 9 0) (G LAMBDA (N A) (IF (LEQ N 0) A (G (SUB N 2) (IF (ATOM N) (IF (EQ N 5)"
                + " A (ADD A N)) 0)))))",
            "SCHEME",
            "(define (g n a) (cond ((< n 1) a) ((or (= n 5) (null? n)) (g (- n 2) a)) (else (g (- n"
                + " 2) (+ a n))))) (g 9 0)");
    for (var program : programs.entrySet()) {
      Path notation =
          Files.writeString(
              folder.resolve("n"), "((SOURCE " + program.getKey() + ") " + setting + ")");
      for (String tier : List.of("never", "always")) {
        assertThat(
                secd("run", "--jit", tier, "--notation", notation, "-e", program.getValue()).out())
            .as("%s, --jit %s", program.getKey(), tier)
            .isEqualTo("20\n");
      }
    }
  }

  /** The expected values are computed in the book's notation. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "book",
        "kogge",
        "kogge0",
        "scheme",
        "src/test/resources/language/notations/words.notation"
      })
  void randomProgramsHaveTheSameValuesInEveryNotation(String notation) throws IOException {
    secd(
        "check",
        "--notation",
        notation,
        "--only",
        "random",
        "--random",
        100,
        "--seed",
        1980,
        "--export",
        folder);
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files.map(Path::toString).filter(name -> name.endsWith(".lsp")))
          .hasSize(100)
          .allSatisfy(
              source ->
                  assertThat(
                          secd("run", "--jit", "always", "--notation", notation, source)
                              .out()
                              .replace("()", "NIL"))
                      .as(source)
                      .isEqualToIgnoringCase(
                          Files.readString(Path.of(source.replace(".lsp", ".expected")))));
    }
  }

  @Test
  void viewsShowTheCodeAsWrittenAndTheNotationsRule() throws IOException {
    Path code = Files.writeString(folder.resolve("p.secd"), "[LDC 2, LDC 7, MPY, LDC 9, -]");

    assertThat(secd("trace", "--notation", "kogge", "--width", 150, code).out())
        .contains("(LDC 2 LDC 7 MPY LDC 9 -)")
        .endsWith("with -5\n");
    assertThat(secdWithInput("step 4\nrule\n", "debug", "--notation", "kogge", code).out())
        .contains("(a b . s) e (- . c) d");
    assertThat(secd("disasm", "--notation", "kogge", "-e", SUBTRACTION).out())
        .contains("LD (1 . 1)");
  }

  @Test
  void aSnapshotCarriesItsNotation() {
    Path file = folder.resolve("s.json");
    secd("snapshot", "--notation", "kogge", "-e", SUBTRACTION, "--at", 5, "-o", file);

    assertThat(file).content().containsPattern("\"version\": ?2");
    assertThat(secd("resume", file).out()).isEqualTo("5\n");
    assertThat(secd("resume", "src/test/resources/secd/snapshot/version-2.json").out())
        .isEqualTo("6\n");
    assertThat(secd("snapshot", "-e", "(SUB 7 2)").out()).containsPattern("\"version\": ?1");
  }

  @Test
  void thePromptAndALibraryTakeScheme() throws IOException {
    Path library = Files.writeString(folder.resolve("lib.scm"), "(define (square x) (* x x))");

    assertThat(
            secdWithInput(
                    "(define y 4)\n(> (square y) 15)\n",
                    "repl",
                    "--notation",
                    "scheme",
                    "--lib",
                    library)
                .out())
        .endsWith("#t\n");
  }

  @Test
  void savedCodeNeverDropsItsArguments() throws IOException {
    String source = "(lambda (n) (+ n 1))";
    Path bare =
        Files.writeString(
            folder.resolve("f.secd"), secd("compile", "--notation", "kogge", "-e", source).out());
    Path applied =
        Files.writeString(
            folder.resolve("g.secd"),
            secd("compile", "--notation", "kogge", "-e", source, 0).out());

    assertThat(secd("run", bare, 3).err()).contains("does not apply it to the arguments");
    assertThat(secd("run", applied, 3).out()).isEqualTo("4\n");
  }
}
