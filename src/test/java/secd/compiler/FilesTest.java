package secd.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;
import secd.Machine;
import secd.Program;

/** Files of DEFINEs, expressions and tests, as programs and as libraries. */
class FilesTest {
  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static Cli.Result prints(String words) {
    return new Cli.Result(0, words.isEmpty() ? "" : words.replace(' ', '\n') + "\n", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          (DEFINE (SQ X) (MUL X X)) (SQ 4) (DEFINE N 5) (SQ N)        | 16 25
          (SQ N) (DEFINE N (SQ 2)) (DEFINE (SQ X) (MUL X X))          | 16
          N (DEFINE N 1) (DEFINE (G) N) (G) (DEFINE N 2) (G) N        | 1 1 2 2
          (LENGTH NIL) (DEFINE (LENGTH L) 'MINE)                      | MINE
          (UNDER-TEST G) (POINTS 2) (EXPECT (G) 1) 7 (EXPECT-ERROR Q) | 7
          (DEFINE (POINTS N) (MUL N 2)) (POINTS 3)                    | 6
          (DEFINE N 1) (EXPECT N 2)                                   | ""
          """)
  void runPrintsTheValueOfEachExpression(String source, String values) throws IOException {
    for (String strategy : new String[] {"value", "need", "name"}) {
      assertThat(secd("run", "--strategy", strategy, file("p.lsp", source)))
          .isEqualTo(prints(values));
    }
  }

  @Test
  void theOxfordDialectHasSuchFilesToo() throws IOException {
    Path source = file("p.lso", "(define (sq x) (mul x x)) (sq (quote 4)) sq");

    assertThat(secd("run", source, 5)).isEqualTo(prints("16 25"));
  }

  @Test
  void theArgumentsAndTheSavedCodeAreThoseOfTheLastExpression() throws IOException {
    Path source = file("p.lsp", "(DEFINE (SQ X) (MUL X X)) (SQ 2) SQ (EXPECT (SQ 2) 4)");

    assertThat(secd("run", source, 7)).isEqualTo(prints("4 49"));
    assertThat(secd("run", file("p.secd", secd("compile", source).out()), 7))
        .isEqualTo(prints("49"));
  }

  @Test
  void aNoneDoesNotGoBackIntoTheExpressionBefore() {
    Cli.Result result = secd("run", "-e", "(DEFINE (PICK) (OR 1 2)) (PICK) (NONE)");

    assertThat(result.out()).isEqualTo("1\n");
    assertThat(result.err()).contains("no choice left");
  }

  @Test
  void theWholeFileIsCheckedBeforeAnythingRuns() {
    Cli.Result result = secd("run", "-e", "1 (DEFINE (UNUSED) (LENGHT NIL)) (CAR)");

    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains("LENGHT is not defined", "CAR takes 1 operand");
  }

  @Test
  void aWarningComesOnceHoweverOftenItsDefinitionIsUsed() {
    String source = "(DEFINE (G X) X) (DEFINE (H) (G 1 2)) (H) (DEFINE (G X) 3) (H)";

    assertThat(secd("run", "-e", source).err()).containsOnlyOnce("G takes 1 argument");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          (LETREC G (G LAMBDA (X) (H X)) (H LAMBDA (X) (MUL X X)))          | 9
          (LET (LETREC G (G LAMBDA (X) (ADD X K))) (K . 4))                 | 7
          (LET (LET G (G LAMBDA (X) (G (G X)))) (G LAMBDA (X) (MUL X 2)))   | 12
          (LET G (G LAMBDA (X) (LENGTH NIL)) (LENGTH LAMBDA (L) 'HIDDEN))   | 0
          (EXPECT (G 1) 2) (LETREC G (G LAMBDA (X) (ADD X 1)))              | 4
          (DEFINE (G X) (SUB X 1)) (G 5) (POINTS 2) (EXPECT (G 1) 0)        | 2
          """)
  void anySuchFileIsALibrary(String library, String value) throws IOException {
    assertThat(secd("run", "--lib", file("g.lsp", library), "-e", "(G 3)"))
        .isEqualTo(prints(value));
  }

  @Test
  void aMisspeltDefineInALibraryIsNotPassedOverInSilence() throws IOException {
    Path library = file("g.lsp", "(DEFINE N 1) (DEFUN G (X) X)");

    assertThat(secd("run", "--lib", library, "-e", "N").err()).contains("so it is skipped");
  }

  @ParameterizedTest
  @ValueSource(strings = {"p.scm", "p.ss", "P.RKT"})
  void aSuffixSaysThatAFileIsScheme(String name) throws IOException {
    Path source = file(name, "(define (sq x) (* x x))\n(sq 3)");

    assertThat(secd("run", source)).isEqualTo(prints("9"));
    assertThat(secd("run", "--lib", source, "-e", "(+ (sq 2) 1)").out()).isEqualTo("5\n");
    assertThat(Machine.builder(Program.load(source)).build().run()).hasToString("9");
    assertThat(secd("run", "--notation", "book", source).err()).contains("LispKit writes MUL");
    assertThat(secd("run", file(name, "; notation: book\n(MUL 3 3)"))).isEqualTo(prints("9"));
  }

  @Test
  void soDoesALangLine() throws IOException {
    assertThat(secd("run", file("p.txt", ";; mine\n#lang racket\n(+ 1 2)"))).isEqualTo(prints("3"));
  }
}
