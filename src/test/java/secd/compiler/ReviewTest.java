package secd.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;

import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Cli;
import secd.Program;

/** Programs that would give a wrong answer in silence, and the right ones that look like them. */
class ReviewTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          (LAMBDA (H T) (COND ((EQ H 0) 'ZERO) (T 'OTHER)))              | write 'T
          (LETREC (COND (T 1)) (T . 5))                                  | write 'T
          (DEFINE T NIL) (COND (T 1))                                    | write 'T
          (LAMBDA (X) (OR (EQ X 1) (EQ X 2)))                            | EITHER
          (LAMBDA (X Y) (OR (NULL X) Y))                                 | EITHER
          (LAMBDA (X Y) (IF (OR X Y) 1 2))                               | EITHER
          (LAMBDA (X Y) (COND ((AND T (OR X Y)) 1)))                     | EITHER
          (LAMBDA (X Y) (NOT (OR X Y)))                                  | EITHER
          (LAMBDA (X Y) (LET (IF B 1 2) (B OR X Y)))                     | EITHER
          (DEFINE (ANY A B) (OR A B)) (IF (ANY F T) 1 2)                 | EITHER
          (DEFINE (ODD N) (AND (> N 0) (NOT (ODD (SUB N 1))))) (OR (ODD 2) (ODD 3)) | EITHER
          (LETREC (OR F T) (UNUSED LAMBDA () (NONE)))                    | EITHER
          (OR F F T)                                                     | EITHER
          (APPEND '(A) '(B) '(C))                                        | APPEND takes 2 arguments but is given 3
          (LAMBDA (L) (IF T 1 (MAP L)))                                  | write (MAP g l)
          (LET (G 1 2 3) (G . ADD))                                      | takes 2 arguments but is given 3
          (FOLD NOT T '(T))                                              | NOT takes 1 argument but FOLD gives it 2
          (MAP CONS '(1))                                                | CONS takes 2 arguments but MAP gives it 1
          (LAMBDA (X) (EQ X ADD))                                        | write (QUOTE ADD)
          (LAMBDA (X) (COND (ATOM X)))                                   | ATOM is a function, and is not called
          (OR 1 NONE)                                                    | NONE is a form
          """)
  void isAnError(String source, String words) {
    Cli.Result result = secd("compile", "-e", source);

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("error: ", words);
  }

  @Test
  void aPreludeFunctionCountsTheArgumentsOfTheCommandLineToo() {
    Cli.Result result = secd("run", "-e", "APPEND", "(A)", "(B)", "(C)");

    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains("error: expression takes 2 arguments but is given 3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          (LAMBDA (X) (IF (OR (EQ X 1) (NULL X)) 1 (NONE)))              | OR is not boolean
          (LAMBDA (X) (OR X 2))                                          | OR is not boolean
          (LETREC (APPEND 1 2 3) (APPEND LAMBDA (A B) A))                | APPEND takes 2 arguments
          (DEFINE (ADD A B) A) (ADD 1 2)                                 | ADD is a keyword
          (LAMBDA (H T) (IF (EQ H 0) T F))                               | T is a parameter here
          (LAMBDA (F L) (IF (F L) T F))                                  | F is a parameter here
          """)
  void getsAWarning(String source, String words) {
    assertThat(Program.compile("m.lsp", source).warnings())
        .singleElement()
        .asString()
        .contains(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ((LAMBDA (T) (COND (T 1) ('T 2))) F)                           | 2
          (LETREC (COND (T 1)) (T QUOTE T))                              | 1
          (DEFINE T 'T) (COND (T 1))                                     | 1
          (IF (OR T F) (NONE) 'SECOND)                                   | SECOND
          (LIST (AND) (EITHER) (AND T 5) (AND F (CAR 1)) (EITHER T (CAR 1))) | (T F 5 F T)
          ((LAMBDA (T F) (LIST (AND 'F 1) (EITHER 'T 1) (< 2 1))) 7 8)   | (F T F)
          (MAP (LAMBDA (G) (LIST (G 1 2) (G 2 2) (G 3 2))) (LIST < <= > >=)) | ((T F F) (T T F) (F F T) (F T T))
          (LIST (CADR '(1 2)) (CDAR '((1 . 2))) (CAADDR '(1 2 (3))))     | (2 2 3)
          (LIST (MAP CADR '((1 2))) (FOLD CONS NIL '(1)) (FOLD AND T '(T F))) | ((2) (1) F)
          (LET (LIST (< 1 2) (CADR 1) CAR) (< . ADD) (CADR LAMBDA (X) X) (CAR . 9)) | (3 1 9)
          """)
  void runsWithoutAMessage(String source, String value) {
    assertThat(secd("run", "-e", source)).isEqualTo(new Cli.Result(0, value + "\n", ""));
  }

  @Test
  void theAdditionsCompileToTheBooksInstructions() {
    String source =
        "(LAMBDA (A B) (EITHER (AND (< A B) (> A B)) (<= A B) (>= (CADR A) (MAP CAR B))))";
    String withoutIndexes = secd("compile", "-e", source).out().replaceAll("\\(\\d \\. \\d\\)", "");

    assertThat(Pattern.compile("\\d+").matcher(withoutIndexes).results())
        .isNotEmpty()
        .allMatch(opcode -> Integer.parseInt(opcode.group()) <= 21);
  }
}
