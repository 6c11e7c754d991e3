package secd.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MessagesTest {
  private static String errorOf(String source) {
    return catchThrowableOfType(
            secd.SecdException.class,
            () ->
                secd.Machine.builder(secd.Program.compile("m.lsp", source))
                    .tailCalls(true)
                    .cells(5000)
                    .build()
                    .run())
        .getMessage();
  }

  @Test
  void allErrorsComeAtOnceInTheOrderOfTheFile() {
    assertThat(errorOf("(LET (FCAT 3)\n\t(FACT LAMBDA (N) (CAR N N)))"))
        .isEqualTo(
            """
            m.lsp:1:7: error: FCAT is not defined
              (LET (FCAT 3)
                    ^
              the nearest name is FACT
            m.lsp:2:19: error: CAR takes 1 operand but has 2
               (FACT LAMBDA (N) (CAR N N)))
                                ^
              write (CAR pair)\
            """);
  }

  @Test
  void aRunTimeFaultShowsItsChainOfCallsWithRepeatsFolded() {
    assertThat(
            errorOf(
                "(LETREC (CONS (TOP 4) NIL)\n"
                    + "(TOP LAMBDA (N) (ADD 1 (LET (ADD 1 (DOWN M)) (M . N))))\n"
                    + "(DOWN LAMBDA (N) (IF (EQ N 0) (CAR N) (ADD 1 (DOWN (SUB N 1))))))"))
        .startsWith("m.lsp:3:31: error: CAR needs a pair, not 0\n")
        .endsWith(
            """
            ^
              in DOWN at m.lsp:3:31
              in DOWN at m.lsp:3:46 (4 calls)
              in TOP at m.lsp:2:36
              in the program at m.lsp:1:15\
            """);
  }

  @Test
  void aForceIsALinkInTheChainOfCallsAndALetIsNot() {
    assertThat(errorOf("(ADD 1 (LET (ADD 1 (FORCE R))\n(R DELAY (CAR 1))))"))
        .endsWith("^\n  in the program at m.lsp:2:10\n  in the program at m.lsp:1:20");
  }

  @ParameterizedTest
  @CsvSource({
    "(LDC NIL LDF (CAR) AP STOP), 1:20",
    "(DUM LDC NIL LDF (CAR) RAP STOP), 1:24",
    "(2 NIL 3 (CAR) 4 21), 1:16",
    "(LDE (CAR) AP0 STOP), 1:12"
  })
  void aFaultInObjectCodeHasItsPlaceAndItsCallers(String code, String call) {
    var machine = secd.Machine.builder(secd.Program.assemble("m.secd", code)).build();
    assertThatThrownBy(machine::run)
        .hasMessageStartingWith("m.secd:1:" + (code.indexOf("CAR") + 1) + ": error: CAR")
        .hasMessageEndingWith("at m.secd:" + call);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (quote a) ; note | the Oxford dialect has no comments
          (head 5)         | 5 is not defined
          (head ;note)     | the Oxford dialect has no comments
          (quote a) b      | is one expression
          """)
  void aMistakeInTheOxfordDialectGetsItsRemedy(String source, String words) {
    assertThatThrownBy(() -> secd.Program.compile("m.lso", source, secd.Dialect.OXFORD))
        .hasMessageContaining(words);
  }

  @Test
  void objectCodeIsAList() {
    assertThatThrownBy(() -> secd.Program.assemble("m.secd", "21"))
        .hasMessageContaining("object code of the book dialect is a list of instructions");
  }

  @Test
  void aBadArgumentIsNamedByItsNumber() {
    var builder = secd.Machine.builder(secd.Program.compile("m.lsp", "(LAMBDA (A B) A)"));
    assertThatThrownBy(() -> builder.arguments("1", "(2").build())
        .hasMessageStartingWith("argument 2:");
  }

  @Test
  void foldedCallsFromSeveralPlacesSaySo() {
    assertThat(
            errorOf(
                "(LETREC (G 4) (G LAMBDA (N) (IF (EQ N 0) (CAR N)\n"
                    + "(IF (EQ N 1) (ADD 1 (G 0))\n(ADD 2 (G (SUB N 1)))))))"))
        .endsWith("in G at m.lsp:2:21 and elsewhere (4 calls)");
  }

  @Test
  void aLongChainIsCutAndNamesWhatWasRepeating() {
    String message =
        errorOf(
            "(LETREC (PING 1) (PING LAMBDA (N) (ADD 1 (PONG N))) (PONG LAMBDA (N) (ADD 1 (PING"
                + " N))))");
    assertThat(message)
        .containsPattern("P[IO]NG was repeating, \\d+ calls deep")
        .contains("raise --cells", "more calls");
    assertThat(message.lines()).hasSize(17);
  }

  @Test
  void onlyTheFirstTwentyErrorsAreShown() {
    assertThat(errorOf("(LIST" + " Q".repeat(25) + ")")).endsWith("and 5 more errors");
    assertThat(errorOf("(LIST" + " Q".repeat(20) + ")")).endsWith("write (QUOTE Q)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          (LET ((X 1)) (ADD X 1))            | 1:1: error: this LET has its bindings first, as in Scheme
          (LET ((X 1) (Y 2)) X)              | write (LET body (name . value) ...)
          (LETREC)                           | LETREC has no body
          (LET 1 ((A) . 2))                  | 1:9: error: LET needs a name here
          (LAMBDA X X)                       | the parameters of LAMBDA must be a list of names
          (COND (T 1 2))                     | a clause of COND is a test and a value
          (MAP IF (QUOTE (1)))               | IF is a form, not a value
          (+ 1 2)                            | LispKit writes ADD
          (head '(1))                        | --dialect oxford
          (LAMBDA (ABCDEF) ABCDXY)           | the nearest name is ABCDEF
          (LAMBDA (ABCDEF) ABXYZW)           | if it is a constant, write (QUOTE ABXYZW)
          (LAMBDA (AB) BA)                   | the nearest name is AB
          (LAMBDA (Q) Z)                     | if it is a constant, write (QUOTE Z)
          (CONS (LAMBDA (Z) Z) Z)            | 1:22: error: Z is not defined
          (CONS (LET Z (Z . 1)) Z)           | 1:23: error: Z is not defined
          (CAR . X)                          | this CAR has a dot among its operands
          (REVERSE . X)                      | this call has a dot among its operands
          1 2 ; two                          | is one expression
          (FORCE (DELAY (OR 1 (NONE))))      | OR cannot choose while a recipe is being forced
          (OR (FORCE (DELAY (NONE))) 1)      | NONE cannot choose while a recipe is being forced
          (LETREC (FORCE X) (X DELAY (FORCE X))) | its own value
          (REVERS NIL)                       | the nearest name is REVERSE
          (A (B)                             | 1:1: error: unclosed parenthesis
          (QUOTE ')                          | nothing follows this quote mark
          1 . 5                              | a dot stands outside any list
          (CAR ‘(A))                         | type the straight quote
          (ADD 1 −2)                         | not the minus sign
          (ADD 2 1.5)                        | numbers are integers
          (3 (1 (0 . 0) 5) 4 21)             | this is object code, not source
          (LDC 5 STOP)                       | a name that ends in .secd
          {"format": "secd-snapshot"}        | secd resume
          (<< 1 -1)                          | << cannot shift by the negative count -1
          (LETREC (G G) (G LAMBDA (X) (ADD X 1))) | ADD needs a number, not #<G>
          """)
  void aMistakeGetsItsRemedy(String source, String words) {
    assertThat(errorOf(source)).contains(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (LAMBDA (X X) X)                   | X is bound twice in this LAMBDA
          (LET X (X 5))                      | a binding is a pair: write (X . value)
          (LET X (X (ADD 1 2)))              | a binding is a pair: write (X . value)
          (LET (LET (H) (H . G)) (G LAMBDA (X) X)) | G takes 1 argument but is given 0
          (OR 1 2)                           | OR is not boolean
          """)
  void aLikelyMistakeGetsAWarning(String source, String words) {
    assertThat(secd.Program.compile("m.lsp", source).warnings())
        .singleElement()
        .asString()
        .contains("warning", words);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(OR (NONE) 1)",
        "(LET X (X '((2 A 5))))",
        "(LET ((G 1) 2) (G LAMBDA (X) (LAMBDA (Y) X)))",
        "(LETREC (A 1) (A . B) (B . A))"
      })
  void aSoundProgramGetsNone(String source) {
    assertThat(secd.Program.compile("m.lsp", source).warnings()).isEmpty();
  }
}
