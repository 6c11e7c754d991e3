package secd.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Programs;
import secd.isa.Language;
import secd.isa.ObjectCode;
import secd.loader.Loader;
import secd.view.CodeText;
import secd.vm.Settings;
import secd.vm.Vm;

/** What a course's FORM compiles to. */
class CourseFormsTest {
  private static final String SETQ =
      "(RULE (x . s) e (ST (i . j) . c) d -> (x . s) e c d (SET-CAR (DROP j (NTH i e)) x))"
          + "(FORM (SETQ name value) (value ST (INDEX name)))";

  private static ObjectCode compile(String settings, String source) {
    Language language = Programs.in("(" + settings + ")");
    return Programs.compile(source, language);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          (FORM (TWICE x) (x x ADD))                   | (TWICE (CAR 1))   | (LDC 1 CAR LDC 1 CAR ADD STOP)
          (FORM (SAME x) x)                            | (SAME 1)          | (LDC 1 STOP)
          (FORM (ZERO) (LDC 0))                        | (ZERO)            | (LDC 0 STOP)
          (FORM (AND a b) (a SEL (b JOIN) (LDC F JOIN))) | (AND 1 2)       | (LDC 1 SEL (LDC 2 JOIN) (LDC F JOIN) STOP)
          (FORM (BOTH x) (x LDC ('x . 'x) CONS))       | (BOTH 1)          | (LDC 1 LDC (1 . 1) CONS STOP)
          (FORM (FIRST a b) (a))                       | (FIRST 1 UNBOUND) | (LDC 1 STOP)
          (FORM (AT x) (LDC (INDEX x)))                | (LAMBDA (A B) (AT B)) | (LDF (LDC (0 . 1) RTN) STOP)
          (FIRST-INDEX 1) (INDEX LIST) (FORM (AT x) (LDC (INDEX x))) | (LAMBDA (A B) (AT B)) | (LDF (LDC (1 2) RTN) STOP)
          (FORM (CONS a b) (a b CONS))                 | (CONS 1 2)        | (LDC 1 LDC 2 CONS STOP)
          (FORM (ZERO) (LDC 0))                        | (LAMBDA (ZERO) (ZERO)) | (LDF (NIL LD (0 . 0) AP RTN) STOP)
          """)
  void aFormGivesItsCode(String settings, String source, String code) {
    assertThat(CodeText.of(compile(settings, source))).isEqualTo(code);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          (let ((x 1)) (list (setq x 2.5) (SETQ x (+ x 1)) x)) | (2.5 3.5 3.5)
          (let ((setq list)) (setq 1 2))                       | (1 2)
          (let ((x 1)) (set! x 5) x)                           | 5
          (list (half 3) (half 1/2))                           | (3/2 1/4)
          (list (eq? (car (tag)) 'Tag) (tag))                  | (#t (Tag #f))
          """)
  void rulesAndFormsWorkWithSchemeSource(String source, String result) {
    String settings =
        "(SOURCE SCHEME) (SYMBOLS KEPT) (TRUE #T) (FALSE #F)"
            + SETQ
            + "(RULE (b a . s) e (TIMES . c) d -> (x . s) e c d (WHERE x (MUL a b)))"
            + "(FORM (HALF x) (x LDC 1 LDC 2 / TIMES))"
            + "(RULE s e (TAG . c) d -> (('Tag '#f) . s) e c d) (FORM (TAG) (TAG))";
    Vm vm = Loader.start(compile(settings, source), List.of(), Settings.BY_THE_BOOK);
    vm.run(1000);

    assertThat(vm.operations().show(vm.result())).isEqualTo(result);
  }

  @Test
  void thePreludeKeepsItsOwnMeanings() {
    String source = "(CONS (NULL 1) (REVERSE '(1 2)))";
    Vm vm =
        Loader.start(compile("(FORM (NULL x) (LDC 7))", source), List.of(), Settings.BY_THE_BOOK);
    vm.run(1000);

    assertThat(vm.operations().show(vm.result())).isEqualTo("(7 2 1)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (LAMBDA (N) (SETQ N))         | test:1:13: error: SETQ takes 2 operands but has 1
          (LAMBDA (N) (SETQ 1 N))       | test:1:19: error: SETQ needs the name of a variable
          (LAMBDA (N) (SETQ (CAR N) 1)) | test:1:19: error: SETQ needs the name of a variable
          (LAMBDA (N) (SETQ M 1))       | test:1:19: error: M is not defined
          (LAMBDA (N) (N SETQ))         | SETQ is a form, not a value
          """)
  void aWrongUseIsACompileError(String source, String message) {
    assertThatThrownBy(() -> compile(SETQ, source)).hasMessageContaining(message);
  }

  @Test
  void aFunctionThatMayBeAssignedGetsNoWarningOnItsArguments() {
    String source = "(LET (CONS (F 1 2) (SETQ F (LAMBDA (X Y) Y))) (F LAMBDA (X) X))";

    assertThat(compile(SETQ, source).warnings()).isEmpty();
  }

  @Test
  void codeThatDoublesAtEachLevelIsRefused() {
    String source = "(TWICE ".repeat(60) + "1" + ")".repeat(60);

    assertThatThrownBy(() -> compile("(FORM (TWICE x) (x x ADD))", source))
        .hasMessageContaining("more than 4,096 times");
  }
}
