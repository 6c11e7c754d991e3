package secd.jit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Programs;
import secd.isa.Language;
import secd.isa.ObjectCode;

/**
 * One piece of code meets environments of many shapes, all made by the stepper: other functions in
 * a LETREC, a function from another call, a short frame, none, and addresses that are used again.
 */
class ShapesTest {
  /** NONE keeps MAKE and LOOP on the stepper. MAKE gives a function, and the G that it calls. */
  private static final String STRICT =
      """
      (LETREC (LOOP '(%s) (MAKE 0 NIL 1) NIL)
        (LOOP LAMBDA (KS LAST ALL)
          (IF (ATOM KS) (IF (EQ KS NIL) ALL (NONE))
            (LET (LOOP (CDR KS) NEXT (CONS ((PICK (CAR (CAR KS)) (CAR NEXT)) 3) ALL))
              (NEXT IF (EQ (CAR (CAR KS)) 5)
                ((CAR (CONS MAKE NIL)) 0 NIL)
                (MAKE (CAR (CAR KS)) (CDR LAST) (CDR (CAR KS)))))))
        (PICK LAMBDA (K FUNCTION) (IF (EQ K 6) (CONS (CAR FUNCTION) NIL) FUNCTION))
        (MAKE LAMBDA (K OLD A)
          (IF (EQ K 99) (NONE)
            (LETREC (LET (CONS (LAMBDA (X) (CONS (G X) (CONS (H B) A))) G) (B . K))
              (H LAMBDA (X) (MUL X A))
              (G IF (EQ K 1) (LAMBDA (X) (SUB X A))
                (IF (EQ K 2) OLD (IF (EQ K 3) (LET (LAMBDA (X) (MUL X Y)) (Y . A))
                  (IF (EQ K 4) 7 (LAMBDA (X) (ADD X A))))))))))
      """;

  /** The functions of a LETREC are recipes here, forced or not. */
  private static final String LAZY =
      """
      (letrec (loop (quote (%s)) (make (quote 0) (quote NIL) (quote 1)))
        (loop lambda (ks last)
          (if (atom ks) (quote NIL)
            (let (cons ((head next) (quote 3)) (loop (tail ks) next))
              (next make (head (head ks)) (tail last) (tail (head ks))))))
        (make lambda (k old a)
          (letrec (if (eq k (quote 1)) (if (atom (g a)) both both) both)
            (both cons (lambda (x) (cons (g x) (cons (h k) (p a)))) g)
            (h lambda (x) (mul x a))
            (p let (lambda (x) (sub x y)) (y . k))
            (g if (eq k (quote 2)) old (lambda (x) (add x a))))))
      """;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theTiersAgree(boolean isLazy) {
    for (int seed = 0; seed < 60; seed++) {
      var random = new Random(seed * 0x9E3779B97F4A7C15L);
      int length = seed % 10 == 0 ? 150 : 3 + random.nextInt(5);
      // Kinds 4 to 6 end in a fault, so they come last.
      String calls =
          IntStream.range(0, length)
              .mapToObj(
                  i ->
                      "(%d . %d)"
                          .formatted(
                              i < 2 ? 0 : random.nextInt(i == length - 1 ? 7 : 4),
                              random.nextInt(50)))
              .collect(Collectors.joining(" "));
      ObjectCode program =
          isLazy
              ? Programs.compile(LAZY.formatted(calls), Language.OXFORD)
              : Programs.compile(STRICT.formatted(calls));
      String expected = Runs.outcome(program, Runs.STEPPER, 1_000_000, false);
      for (int hot = 0; hot < 3; hot++) {
        int cells = program.memory().inUse() + 600 + 45 * length;
        TieredRun run = Runs.prepare(program, hot, cells, length < 10 && hot == 1);
        assertThat(Runs.outcome(run, Long.MAX_VALUE))
            .as("%s, hot after %d", calls, hot)
            .isEqualTo(expected);
        assertThat(run.translated()).isNotEmpty();
      }
    }
  }
}
