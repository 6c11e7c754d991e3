package secd.jit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Pins what each pass makes of a small function. */
class ListingTest {
  @Test
  void theManualFollowsAFunctionThroughTheTranslator() throws IOException {
    String function = "(SECOND LAMBDA (L) (IF (ATOM L) NIL (CAR (CDR L))))";
    var listings = new Listings("(LETREC (SECOND '(1 2)) " + function + ")", "SECOND");

    assertThat(Path.of("docs/tier.md"))
        .content(UTF_8)
        .contains(function, listings.after("build"), listings.bytecode());
  }

  @Test
  void anArgumentThatIsForcedFirstIsComputedBeforeTheCall() {
    var listings =
        new Listings(
            "(letrec (g (quote 3)) (g lambda (n) (if (eq n (quote 0)) n (add n (g (sub n (quote"
                + " 1)))))))",
            "g");
    assertThat(listings.after("build")).contains("t5 = recipe [n | t1]");
    assertThat(listings.after("strict arguments"))
        .isEqualTo(
            """
            g(t1, n):
              t2 = force n
              if eq t2, 0:
                t3 = force n
                yield t3
              else:
                t4 = force n
                t5 = item 0 of t1
                t6 = force t5
                t7 = force n
                t8 = sub t7, 1
                t9 = copy t8
                t10 = call g(t1, t9)
                t11 = add t4, t10
                yield t11
            """);
  }

  @Test
  void aShortFunctionTakesThePlaceOfItsCall() {
    var listings =
        new Listings(
            "(LETREC (G 3) (SQUARE LAMBDA (N) (MUL N N)) (G LAMBDA (X) (IF (EQ X 0) X (G (REM"
                + " (SQUARE X) X)))))",
            "G");
    assertThat(listings.after("build"))
        .isEqualTo(
            """
            G(X):
              if eq X, 0:
                yield X
              else:
                t1 = mul X, X
                t2 = rem t1, X
                tail call G(t2)
            """);
  }

  @Test
  void aClosureOrAPairThatStaysWithinTheUnitIsNeverMade() {
    var listings =
        new Listings(
            "(LETREC (G 3) (G LAMBDA (X) (CAR (TWICE (ADDER X) X))) (ADDER LAMBDA (N) (LAMBDA (K)"
                + " (ADD K N))) (TWICE LAMBDA (H Y) (CONS (H (H Y)) H)))",
            "G");
    assertThat(listings.after("build")).contains("closure", "cons");
    assertThat(listings.after("dead allocations"))
        .isEqualTo(
            """
            G(X):
              t1 = add X, X
              t2 = add t1, X
              yield t2
            """);
  }

  @Test
  void aLocalFunctionThatIsOnlyCalledIsPassedItsOuterVariables() {
    String source =
        "(LETREC (G 3 4) (G LAMBDA (N UNUSED) (LETREC (UP 0) (UP LAMBDA (I) (IF (LEQ N I) N (UP"
            + " (ADD I 1)))))))";
    assertThat(new Listings(source, "G").after("lower"))
        .isEqualTo(
            """
            G(N, UNUSED):
              tail call UP(<constant>, N, 0)
            """);
  }

  @Test
  void aLoopLoadsItsOuterVariablesOnce() {
    var listings =
        new Listings(
            "(LETREC (G 3) (G LAMBDA (N) (LETREC ((CAR (LIST UP)) 0) (UP LAMBDA (I) (IF (LEQ N I) N"
                + " (UP (ADD I 1)))))))",
            "UP");
    assertThat(listings.after("loop invariants"))
        .isEqualTo(
            """
            UP(t1, I):
              t2 = outer t1
              t3 = item 0 of t2
            loop:
              if leq t3, I:
                yield t3
              else:
                t4 = add I, 1
                tail call UP(t1, t4)
            """);
  }

  @Test
  void aFunctionThatIsPassedUnchangedIsInlinedIntoACopyOfItsUser() {
    var listings =
        new Listings(
            "(LETREC (G 3) (G LAMBDA (K) (TIMES (LAMBDA (X) (MUL X K)) K 1)) (TIMES LAMBDA (H N Y)"
                + " (IF (EQ N 0) Y (TIMES H (SUB N 1) (H Y)))))",
            "TIMES");
    assertThat(listings.after("loop invariants"))
        .isEqualTo(
            """
            TIMES(H, N, Y):
              t1 = outer H
              t2 = item 0 of t1
            loop:
              if eq N, 0:
                yield Y
              else:
                t3 = mul Y, t2
                t4 = sub N, 1
                tail call TIMES(H, t4, t3)
            """);
  }

  @Test
  void aPairIsCheckedOnceAndAConsOntoARecursiveCallIsMadeFirst() {
    var listings =
        new Listings(
            "(LETREC (COPY '(1 2)) (COPY LAMBDA (L) (IF (ATOM L) L (CONS (CAR L) (COPY (CDR"
                + " L))))))",
            "COPY");
    assertThat(listings.after("tail conses"))
        .isEqualTo(
            """
            COPY(L):
              if atom L:
                yield L
              else:
                t1 = cdr L
                t2 = unchecked car L
                t3 = cons t2, 'NIL
                t4 = call COPY(t1)
                link t3
                t5 = unchecked car L
                t6 = cons t5, t4
                yield t6
            """);
  }

  @Test
  void aVariableNeedsNoRecipeAndArithmeticOnlyIfItsAttemptFails() {
    var listings =
        new Listings(
            "(letrec (g (quote 3)) (g lambda (n) (if (eq n (quote 0)) n (cons n (add n (quote"
                + " 1))))))",
            "g");
    assertThat(listings.after("build")).contains("t4 = recipe [n | t1]", "t5 = recipe [n | t1]");
    assertThat(listings.after("cheap eagerness"))
        .isEqualTo(
            """
            g(t1, n):
              t2 = force n
              if eq t2, 0:
                yield t2
              else:
                t3 = attempt add t2, 1
                t4 = if no_value t3:
                  t5 = recipe [n | t1]
                  yield t5
                else:
                  yield t3
                t6 = cons t2, t4
                yield t6
            """);
  }

  @Test
  void neighbouringConsesBecomeOneAllocation() {
    var listings =
        new Listings(
            "(LETREC (G 3) (G LAMBDA (X) (IF (EQ X 0) X (CONS X (CONS (G 0) NIL)))))", "G");
    assertThat(listings.after("lower"))
        .isEqualTo(
            """
            G(X):
              if eq X, 0:
                yield X
              else:
                t1 = call G(0)
                allocate:
                  t2 = cons t1, 'NIL
                  t3 = cons X, t2
                yield t3
            """);
  }
}
