package secd.view;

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
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;

class DisasmCommandTest {
  @TempDir Path folder;

  static List<Path> examples() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("lisp-examples"))) {
      return files.filter(file -> file.toString().matches(".*\\.ls[po]")).toList();
    }
  }

  @ParameterizedTest
  @MethodSource("examples")
  void aListingIsTheSameObjectCode(Path program) {
    Path listing = folder.resolve("listing.secd");

    assertThat(secd("disasm", program, "-o", listing).status()).isZero();
    assertThat(secd("compile", listing))
        .isEqualTo(new Cli.Result(0, secd("compile", program).out(), ""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(2 (LDC 1 STOP) 2 (2 1 21) 21)",
        "(2 1 21 JUNK (1 2) 999 -4 . TAIL)",
        "(8 A (9 . B) 3 NIL 1 X 8 (9) C 8 (9))",
        "(33 (2 1 34) 35 21 2)",
        "(3 . 5)",
        "((2 (;; a ;;) 2 ;; ;; 2 x;; 5) (;; b))"
      })
  void oddCodeSurvives(String code) throws IOException {
    aListingIsTheSameObjectCode(Files.writeString(folder.resolve("odd.secd"), code));
  }

  @Test
  void deepCodeAndDeepConstantsSurvive() throws IOException {
    String constant = "(".repeat(50_000) + "A" + ")".repeat(50_000);
    String code = "(3 ".repeat(5000) + "(2 " + constant + " 5)" + " 5)".repeat(5000);

    aListingIsTheSameObjectCode(Files.writeString(folder.resolve("deep.secd"), code));
  }

  @Test
  void anOxfordListingNamesVariablesAndRuns() throws IOException {
    Cli.Result listing = secd("disasm", "lisp-examples/hamming.lso");
    Path object = Files.writeString(folder.resolve("hamming.lob"), listing.out());

    assertThat(listing.out()).containsPattern("LD \\(\\d \\. \\d\\) +;; hamming").contains("LDE (");
    assertThat(secd("run", object, 5).out()).isEqualTo("(1 2 3 4 5)\n");
  }

  @Test
  void aListingKeepsAStringWholeAndNamesTheCodeOfACoursesInstruction() throws IOException {
    String file = "((SOURCE SCHEME) (RULE s e (RUN n body x . _) d -> (x . s) e body d))";
    Path own = Files.writeString(folder.resolve("own.notation"), file);
    Path code = Files.writeString(folder.resolve("p.secd"), "(RUN 1 (STOP) \"a;; b\")");

    assertThat(secd("disasm", code, "--notation", own).out())
        .endsWith("(\n  RUN 1 (\n    STOP\n  ) \"a;; b\"\n)\n");
  }

  @Test
  void aLineOfALibraryCarriesItsFileName() throws IOException {
    Path program = Files.writeString(folder.resolve("not.lsp"), "(NOT T)");

    assertThat(secd("disasm", program).out()).containsPattern(";; prelude.lib:\\d+: \\(NOT LAMBDA");
  }

  @ParameterizedTest
  @ValueSource(strings = {"compile", "disasm"})
  void savedCodeIsNeverRunInAnotherNotation(String command) throws IOException {
    Path saved = folder.resolve("saved.secd");
    secd(command, "--notation", "kogge", "-e", "(quotient 8 2)", "-o", saved);
    assertThat(secd("run", saved).out()).isEqualTo("4\n");

    Path own = Files.writeString(folder.resolve("my course.notation"), "((TOP-OPERAND LEFT))");
    secd(command, "--notation", own, "-e", "(DIV 8 2)", "-o", saved);
    assertThat(secd("run", saved).err()).contains("give --notation the path of a notation file");
    assertThat(secd("run", "--notation", own, saved).out()).isEqualTo("4\n");
  }
}
