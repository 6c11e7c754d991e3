package secd.jit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Cli;
import secd.Programs;
import secd.isa.ObjectCode;
import secd.memory.Tag;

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
          any name will do for a class | (LETREC (A/B[ 1) (A/B[ LAMBDA (N) (IF (EQ N 0) N (A/B[ 0))))
          a recipe is no function | (LETREC (H 1) (H LAMBDA (N) (LET (G) (G DELAY (LAMBDA () N)))))
          a recipe that does more is not its closure | (LETREC (H 1) (H LAMBDA (N) (LET ((FORCE G)) (G DELAY (LET (LAMBDA () M) (M . 5))))))
          a lone branch in a recipe waits | (letrec (f (quote 0)) (f lambda (n) (head (cons n (if (quote T) (div n n) n)))))
          an outer variable is no parameter | (let (letrec (f (quote 0)) (f lambda (n) (g (div n n))) (g lambda (a) (if k k (g a)))) (k quote T))
          nor is an item past the frame | ((LDC NIL LDE (LDF (LD (0 . 3) AP0 RTN) UPD) CONS LDF (LDC NIL LDF (LDC NIL LD (1 . 0) AP0 AP RTN) CONS CAR AP0 RTN) AP RTN))
          an argument need be no recipe | ((LDC NIL LDE (LDF (LD (0 . 0) AP0 RTN) UPD) CONS LDF (LDC NIL LDC 4 CONS LD (0 . 0) AP0 AP RTN) AP RTN))
          a value that is dropped still faults | ((LDC NIL LDE (LDC NIL LDC 1 CAR AP0 CONS LDF (LDC 2 RTN) AP UPD) CONS CAR AP0 RTN))
          an environment may end early | (LDC NIL LDC ((1 (2 . 0) 5) (1) . 999999999999999) AP STOP)
          a list that is not new stays the frame | (DUM LDC NIL LDE (LDC NIL LD (0 . 0) CONS UPD) CONS LDF (LD (0 . 0) AP0 CAR LDC ((3 (2 1 5) 5)) AP RTN) RAP STOP)
          """)
  void theTiersAgree(String guard, String text) {
    ObjectCode program = Programs.load(text);
    Observation expected =
        Observation.of(Runs.prepare(program, Runs.STEPPER, 100_000, false), 100_000, false);
    TieredRun run = Runs.prepare(program, Runs.ALWAYS, 100_000, false);

    assertThat(Observation.of(run, Long.MAX_VALUE, false)).isEqualTo(expected);
    // Starting again would hide a pass's mistake behind the right result.
    assertThat(run.whyRestarted() == Restart.Reason.FAULT)
        .isEqualTo(program.dialect().isLazy() && expected.outcome().startsWith("RUN_TIME"));
  }

  /** DATA is a constant of the inlined function, whose closure is all that leads to it. */
  @ParameterizedTest
  @CsvSource({
    "%s, (G N)",
    "(LIST (WRAP %s)), ((CAR G) N)",
    "%s, (G (CHOOSE N))",
    "(LIST (WRAP %s)), ((CAR G) (CHOOSE N))"
  })
  void anInlinedFunctionKeepsItsEnvironmentAlive(String argument, String call) {
    ObjectCode program =
        Programs.compile(
            """
            (LETREC (LET (LETREC (GO 1) (GO LAMBDA (N) (USE %s N))) (DATA CONS 1 (CONS 2 NIL)))
              (WRAP LAMBDA (G) (LAMBDA (X) (G X)))
              (CHOOSE LAMBDA (N) (OR (CAR (LIST N N)) N))
              (USE LAMBDA (G N) (IF (EQ N 0) %s (USE G (SUB N 1)))))
            """
                .formatted(argument.formatted("(LAMBDA (X) (CONS (CONS X X) DATA))"), call));

    assertThat(Runs.outcome(program, Runs.ALWAYS, 10_000, true)).isEqualTo("((0 . 0) 1 2)");
  }

  /** These guards keep a cell single, or the code small, which a result need not show. */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          a frame is built once | lower | = cons X, | 1 | (CONS (LAMBDA () X) (LAMBDA () X))
          and once around a branch | lower | = cons X, | 1 | (CONS (LAMBDA () X) (IF (ATOM X) (LAMBDA () X) X))
          as is an outer one | lower | = cons X, | 1 | (CONS (LAMBDA () X) (IF (ATOM X) (LET (LAMBDA () Y) (Y . 1)) X))
          but not for a branch alone | lower | "(?s)allocate.*if atom" | 0 | (CONS X (IF (ATOM X) (LAMBDA () X) X))
          a row of conses is bounded | lower | allocate | 2 | (LIST X X X X X X X X X X X X X X X X X X X X)
          or twice once inlined | lower | = cons X, 'NIL | 1 | (CONS (TWO X) X)
          a long function is not inlined | inline | = cdr | 0 | (CONS X (LENGTHY '(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16)))
          a base case is inlined | inline | if atom | 1 | (CONS X (BASE '((1))))
          unless its test has an effect | inline | if atom | 0 | (CONS X (TRACED X))
          or forces | inline | if atom | 0 | (CONS X (FORCED X))
          or is long | inline | if atom | 0 | (CONS X (LONG '(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16)))
          """)
  void aPassStaysWithinItsBounds(
      String guard, String pass, String pattern, int times, String body) {
    String program =
        """
        (LETREC (G 1) (G LAMBDA (X) %s)
          (BASE LAMBDA (L) (IF (ATOM (CAR L)) L (BASE (CAR L))))
          (TRACED LAMBDA (L) (IF (ATOM (TRACE 'L L)) L (TRACED 1)))
          (FORCED LAMBDA (L) (IF (ATOM (FORCE L)) L (FORCED 1)))
          (TWO LAMBDA (L) (CONS (LAMBDA () L) (LAMBDA () L)))
          (LONG LAMBDA (L) (IF (ATOM %s) L (LONG L)))
          (LENGTHY LAMBDA (L) %<s))
        """
            .formatted(body, "(CAR " + "(CDR ".repeat(15) + "L" + ")".repeat(16));
    String listing = new Listings(program, "G").after(pass);

    assertThat(Pattern.compile(pattern).matcher(listing).results()).as(listing).hasSize(times);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true | (DUM LDC NIL LDF (LDC 1 RTN) CONS LDF (LDC NIL LD (0 . 0) AP LDC (5) LD (0 . 0) RAP CONS RTN) RAP STOP)
          true | (LDC NIL LDF (LDC NIL LDF (LDC (7) LD (0 . 0) RAP RTN) CONS LDF (DUM LDC NIL LDC NIL LDF (LD (1 . 0) RTN) CONS LD (1 . 0) AP CONS LDF (LD (0 . 0) RTN) RAP RTN) AP RTN) AP STOP)
          false | (LDC NIL LDF (LDC 1 RTN) AP LDC NIL LDC 5 RAP STOP)
          """)
  void aFrameChangesOnlyIfItIsNotTheSteppersOwnOpenKnot(boolean startsAgain, String code) {
    ObjectCode program = Programs.load(code);
    TieredRun run = Runs.prepare(program, Runs.ALWAYS, 1000, false);

    assertThat(Runs.outcome(run, Long.MAX_VALUE))
        .isEqualTo(Runs.outcome(program, Runs.STEPPER, 1000, false));
    assertThat(run.whyRestarted()).isEqualTo(startsAgain ? Restart.Reason.FRAME_CHANGE : null);
  }

  @ParameterizedTest
  @CsvSource({"1, " + Tag.TRANSLATED_CLOSURE, "(NONE), " + Tag.CLOSURE})
  void onlyAClosureOfVerifiedCodeIsFlagged(String body, byte tag) {
    TieredRun run =
        Runs.prepare(
            Programs.compile("(LAMBDA () (LAMBDA () " + body + "))"), Runs.ALWAYS, 1000, false);
    run.finish(Long.MAX_VALUE);

    assertThat(run.vm().memory().tag(run.vm().result())).isEqualTo(tag);
  }

  @Test
  void codeThatStopCallsIsJudgedToo(@TempDir Path folder) throws IOException {
    // Only verified code is known to pass a new list, which a translated callee needs.
    String caller = "(LDC NIL LDC (1) CONS LDC T SEL (LDF (LDC 0 RTN) JOIN) (LDC 0 JOIN) AP RTN)";
    Path loader =
        Files.writeString(folder.resolve("l.lob"), "((LDC NIL LDF " + caller + " CONS STOP))");

    assertThat(Cli.secd("boot", "--jit", "always", "--stats", loader).err())
        .containsPattern("translated: +code");
  }

  @Test
  void aLazyTestThatCallsIsNotMadeTwice() {
    var listings =
        new Listings(
            "(letrec (f (quote 1)) (f lambda (n) (add n (g n))) (g lambda (a) (if (h a) a (g a)))"
                + " (h lambda (a) (if (atom a) (atom a) (h a))))",
            "f");

    assertThat(listings.after("inline")).contains("call g").doesNotContain("call h");
  }

  @Test
  void recipesWithinRecipesArePutInPlaceOnlySoDeep() {
    String nested = "(g ".repeat(8) + "n" + ")".repeat(8);
    var listings =
        new Listings(
            "(letrec (f (quote 1)) (f lambda (n) " + nested + ") (g lambda (a) (add a a)))", "f");

    assertThat(listings.after("strict arguments")).contains("= recipe");
  }

  @Test
  void aVeryLongArgumentListIsPassedAsAList() {
    String names = IntStream.range(0, 200).mapToObj(i -> " A" + i).collect(Collectors.joining());
    ObjectCode program =
        Programs.compile(
            "(LETREC (G 1) (G LAMBDA (N) (ADD 1 (K%s 7))) (K LAMBDA (%s) (ADD A0 A199)))"
                .formatted(" N".repeat(199), names));
    TieredRun run = Runs.prepare(program, Runs.ALWAYS, 100_000, true);
    assertThat(Runs.outcome(run, Long.MAX_VALUE)).isEqualTo("9");
    assertThat(run.translated()).contains("G");
  }
}
