package secd.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Programs;
import secd.compiler.Compiler;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.loader.Loader;
import secd.view.LegibleGraph;
import secd.vm.Register;
import secd.vm.Settings;
import secd.vm.Vm;

/** What a course's rules do to the machine. Every run collects at every allocation. */
class CourseRulesTest {
  private static final Settings STRESS =
      new Settings(5000, Set.of(Settings.Option.GC_STRESS, Settings.Option.TAIL_CALLS));

  private static Vm start(String settings, String code) {
    Language language = Programs.in("(" + settings + ")");
    return Loader.start(
        new Compiler(language).assemble(new Source("test", "(" + code + ")")), List.of(), STRESS);
  }

  private static String run(String settings, String code) {
    Vm vm = start(settings, code);
    vm.run(1000);
    return vm.operations().show(vm.result());
  }

  private static List<String> state(Vm vm) {
    return Register.SHOWN.stream()
        .map(register -> LegibleGraph.register(vm, register, 1000))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          (RULE (x . s) e (DUP . c) d -> (x x . s) e c d)                   | LDC 7 DUP MUL   | 49
          (rule (X . s) e (dup . c) d -> (x X . S) e c d)                   | LDC 7 Dup MUL   | 49
          (RULE s e (TWO a b . c) d -> ((b . a) . s) e c d)                 | TWO 1 (A)       | ((A) . 1)
          (RULE s e (K . c) d -> ((1 'A NIL '(B . 2) ADD . 'C) . s) e c d)  | K               | (1 A NIL (B . 2) ADD . C)
          (RULE s e (K . c) d -> ((1 . 2)) 3 c d)                           | K               | (1 . 2)
          (RULE s e (SQ . c) d -> s e (DUP MUL . c) d) (RULE (x . s) e (DUP . c) d -> (x x . s) e c d) | LDC 3 SQ | 9
          (RULE (0 . s) e (Z . c) d -> ('YES . s) e c d) (RULE (_ . s) e (Z . c) d -> ('NO . s) e c d) | LDC 0 Z LDC 1 Z CONS | (NO . YES)
          (RULE (NIL . s) e (CAR . c) d -> (NIL . s) e c d)                 | LDC (()) CAR CAR CAR | NIL
          (RULE ((_ . 'A) . s) e (CAR . c) d -> (0 . s) e c d)              | LDC ((1 . A) . B) CAR CAR | 0
          (NAMES (+ ADD)) (RULE s e (LDC 0 'ADD . c) d -> s e c d)          | LDC A LDC 0 +   | A
          (NAMES (+ ADD)) (RULE (_ _ . s) e (+ . c) d -> (0 . s) e c d)     | LDC 1 LDC 2 ADD | 0
          (NAMES (COPY DUP)) (RULE (x . s) e (DUP . c) d -> (x x . s) e c d) | LDC 7 COPY ADD | 14
          (LACKS NULL) (RULE (_ . s) e (NULL . c) d -> (9 . s) e c d)       | NIL NULL        | 9
          (RULE (_ . s) e (PRINT . c) d -> s e c d)                         | LDC 1 LDC 2 PRINT | 1
          (RULE s e (K . c) d -> (p . s) e c d (WHERE p (CONS 1 NIL)) (SET-CDR p p)) | K      | #0=(1 . #0#)
          (RULE (p . s) e (K . c) d -> (p . s) e c d (SET-CAR p (CDR p)) (SET-CDR p (CAR p))) | LDC (1 . 2) K | (2 . 1)
          (RULE (p . s) e (CDR . c) d -> (p . s) e c d (SET-CAR p 0) (WHEN (EQ 1 2))) | LDC (1 2) CDR | (2)
          (RULE s e (FN body . c) d -> ((body . e) . s) e c d)              | LDC (5) FN (LD (0 . 0) RTN) AP | 5
          (RULE (f . s) e (GO . c) d -> NIL NIL f (s e c . d))              | LDC 1 LDC (LDC 2 RTN) GO CONS | (2 . 1)
          (RULE (k . _) _ (USE . c) _ -> (7) NIL c k)                       | LDC ((1) NIL (CONS STOP)) USE RTN | (7 . 1)
          (RULE (x . _) e' (RTN . _) (s _ c . d) -> (x . s) e' c d)         | LDC (5) LDF (NIL RTN) AP LD (0 . 0) | 5
          (RULE s e (K . c) (a b c' . d) -> s e c (a b c' . d))             | LDE (K LDC 3 UPD) AP0 | 3
          """)
  void aRuleMakesItsStep(String settings, String code, String result) {
    assertThat(run(settings, code)).isEqualTo(result);
  }

  /** The notation's own operand order and truth values do not reach into an expression. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          (SUB 7 2)                                | 5
          (CONS (DIV -7 2) (REM -7 2))             | (-3 . -1)
          (MUL 99999999999 (ADD 99999999999 1))    | 9999999999900000000000
          (CONS (LEQ 1 2) (LEQ 2 1))               | (T . F)
          (CONS (EQ (CAR x) 'A) (EQ x x))          | (T . F)
          (CONS (ATOM x) (ATOM NIL))               | (F . T)
          (CONS (NUMBER (NTH 1 x)) (SYMBOL 1))     | (T . F)
          (IF T 1 (CAR 0))                         | 1
          (IF 5 (CAR 0) 2)                         | 2
          (CONS (DROP 3 x) (DROP 1 x))             | (NIL 2 C)
          (CDR (CDR (CONS 0 x)))                   | (2 C)
          """)
  void anExpressionMeansWhatItDoesInTheBook(String expression, String value) {
    String settings =
        "(TOP-OPERAND LEFT) (TRUE YES) (FALSE NO) (RULE (x . s) e (K . c) d -> (y . s) e c d (WHERE"
            + " y "
            + expression
            + "))";

    assertThat(run(settings, "LDC (A 2 C) K")).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          (WHERE y (CAR 5))                 | K fails in (WHERE y (CAR 5)): CAR needs a pair, not 5
          (WHEN (LEQ x 1))                  | LEQ needs a number, not (1 2)
          (SET-CAR x 9) (SET-CDR 0 x)       | SET-CDR needs a pair, not 0
          (SET-CAR x 9) (SET-CDR x (DIV 1 0)) | DIV cannot divide 1 by zero
          (WHERE y (NTH 2 x))               | NTH 2 reaches past the end of (1 2)
          (WHERE y (DROP -1 x))             | DROP needs a count from 0, not -1
          (WHERE y (DROP 99999999999 x))    | reaches past the end
          (SET-CAR x 9) (WHEN 'YES)         | (WHEN 'YES) does not hold
          """)
  void aFaultShowsTheRuleBesideTheStateAndChangesNothing(String clauses, String message) {
    String rule = "(x . s) e (K . c) d -> (x x . s) e c d " + clauses;
    Vm vm = start("(RULE " + rule + ")", "LDC (1 2) K");
    vm.step();
    List<String> before = state(vm);

    assertThatThrownBy(vm::step)
        .isInstanceOf(Fault.class)
        .hasMessageContainingAll("test:1:12", message, "rule: " + rule, "S = ((1 2))");
    assertThat(state(vm)).isEqualTo(before);
    assertThat(vm.steps()).isEqualTo(1);
  }

  @Test
  void theFaultOfABuiltInRuleAlsoShowsTheCoursesRules() {
    assertThatThrownBy(() -> run("(RULE (NIL . s) e (CAR . c) d -> (NIL . s) e c d)", "LDC 5 CAR"))
        .hasMessageContainingAll("CAR needs a pair, not 5", "S does not match (NIL . s)");
  }

  @Test
  void rtnStillRefusesABranchIfNoRuleSetsTheDump() {
    String pop = "(RULE (_ . s) e (POP . c) d -> s e c d)";

    assertThatThrownBy(() -> run(pop, "NIL LDF (LDC T SEL (NIL RTN) (JOIN) RTN) AP"))
        .hasMessageContaining("RTN needs the entry of a call");
  }

  @Test
  void aRecipeThatAJumpHasLeftCanBeForcedAgain() {
    String jump = "(RULE _ _ (OUT . _) (_ s e c . d) -> s e c d)";
    String once = "(RULE s e (ONCE p . c) d -> (x . s) e c d (WHERE x (CAR p)) (SET-CAR p 'F))";
    String code = "LDE (ONCE (T) SEL (OUT) (LDC 4 JOIN) UPD) AP0 AP0 SOR (JOIN) (JOIN)";

    assertThat(run(jump + once, code)).isEqualTo("4");
  }

  @Test
  void aNotationWithRulesMakesNoTailCalls() {
    Vm vm =
        start("(RULE s e (DUMP . c) d -> (d . s) e c d)", "NIL LDF (NIL LDF (DUMP RTN) AP RTN) AP");
    vm.run(100);

    assertThat(vm.operations().show(vm.result())).isEqualTo("(NIL (NIL) (RTN) NIL NIL NIL)");
    assertThat(vm.settings().tailCalls()).isFalse();
  }

  @Test
  void aRuleIsShownAsItWasWritten() {
    Vm vm =
        start(
            "(RULE (Top . s) e (K . c) d ; why\n -> (y   . ; so\n s) e c d\n (where y (CAR Top)))",
            "LDC (1) K");
    vm.step();

    assertThat(vm.nextRule())
        .hasToString("(Top . s) e (K . c) d -> (y . s) e c d (where y (CAR Top))");
  }
}
