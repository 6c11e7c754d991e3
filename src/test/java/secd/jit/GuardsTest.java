package secd.jit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Programs;
import secd.isa.Language;
import secd.isa.ObjectCode;

/**
 * Each program would get another result, output or message if one guard of a pass were left out.
 */
class GuardsTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          a test with output is not repeated | (LETREC (G 3) (G LAMBDA (N) (IF (EQ (TRACE 'AT N) 0) 0 (ADD (G (SUB N 1)) (G 0)))))
          nor is a first force | (LETREC (G (CDR ONES)) (ONES CONS 1 (DELAY ONES)) (G LAMBDA (R) (CAR (H R 1))) (H LAMBDA (R N) (LET (IF (EQ N 0) N (CONS V (H R 0))) (V FORCE R))))
          a call is no test | (LETREC (G 2) (G LAMBDA (N) (ADD 1 (H N))) (H LAMBDA (N) (IF (K N) 0 (ADD (H 0) (H 0)))) (K LAMBDA (N) (IF (EQ (TRACE 'K N) 0) T (NOT (K 0)))))
          a frame is built once | (LETREC (CDR (FORCE R)) (R DELAY (G R)) (G LAMBDA (X) (CONS (LAMBDA () X) (LAMBDA () X))))
          and once around a branch | (LETREC (CDR (FORCE R)) (R DELAY (G R 1)) (G LAMBDA (X N) (CONS (LAMBDA () X) (IF (ATOM N) (LAMBDA () X) X))))
          unverified code is captured plainly | (LETREC (ADD 1 ((G 1))) (G LAMBDA (N) (LAMBDA () (IF (EQ (OR N 5) 1) (NONE) 7))))
          an inlined LETREC keeps its knot | (LETREC (G 2) (G LAMBDA (N) (CONS (H N) (H 1))) (H LAMBDA (N) (LETREC K (K LAMBDA () N))))
          a forced recipe holds no code | (LET (LET (LET (LET (LETREC (IF T (G) (NONE)) (G LAMBDA () ((FORCE R1)))) (B FORCE R2)) (A FORCE R1)) (R1 DELAY R2)) (R2 DELAY '(3 (2 42 5) 23)))
          no entry of the dump is forged | (LETREC (CONS (A 1) NIL) (A LAMBDA (X) (CONS (B X) NIL)) (B LAMBDA (X) (IF (EQ X 0) (NONE) (CONS ('((2 NIL 1 (0 . 0) 4 . T)) C) NIL))) (C LAMBDA () (CAR 1)))
          a recipe of a knot waits | (letrec (f (quote 1)) (f lambda (n) (letrec (add a c) (a . b) (c add b n) (b . n))))
          a call in a recipe waits | (letrec (f (quote 1)) (f lambda (n) (head (cons n (add n (g n))))) (g lambda (n) (div n (quote 0))))
          a test in a recipe waits | (letrec (f (quote a)) (f lambda (n) (head (cons n (if (leq n n) n n)))))
          a fault in a recipe waits | (letrec (f (quote a)) (f lambda (n) (head (cons n (head (add n n))))))
          CAR is not CDR | (letrec (f (quote ((1 . 2) 3 . 4))) (f lambda (p) (cons (tail (head p)) (head (tail p)))))
          an unforced part is passed on | (letrec (f (cons (g (quote 1)) (quote 2))) (f lambda (p) (add (quote 1) (head (cons (head p) p)))) (g lambda (n) (if (atom n) n (g n))))
          a part that is computed with is forced | (letrec (f (cons (g (quote 1)) (quote 2))) (f lambda (p) (head (cons (add (head p) (tail p)) p))) (g lambda (n) (if (atom n) n (g n))))
          an argument of one branch waits | (letrec (f (quote 0)) (f lambda (n) (add n (g n (div n n)))) (g lambda (a b) (if (eq a (quote 0)) a (add b (g b a)))))
          the first fault is the stepper's | (letrec (f (quote 0)) (f lambda (n) (add n (g (div n n) (head n)))) (g lambda (a b) (add b (add a (g a b)))))
          """)
  void theTiersAgree(String guard, String text) {
    ObjectCode program =
        Programs.compile(text, text.startsWith("(l") ? Language.OXFORD : Language.BOOK);
    Observation expected =
        Observation.of(Runs.prepare(program, Runs.STEPPER, 100_000, false), 100_000, false);
    TieredRun run = Runs.prepare(program, Runs.ALWAYS, 100_000, false);

    assertThat(Observation.of(run, Long.MAX_VALUE, false)).isEqualTo(expected);
    // Starting again would hide a pass's mistake behind the right result.
    assertThat(run.whyRestarted() == Restart.Reason.FAULT)
        .isEqualTo(program.dialect().isLazy() && expected.outcome().startsWith("RUN_TIME"));
  }
}
