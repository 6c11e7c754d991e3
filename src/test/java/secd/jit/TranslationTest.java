package secd.jit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Programs;
import secd.isa.ObjectCode;
import secd.jit.cache.Unit;
import secd.jit.ir.Body;
import secd.loader.Loader;
import secd.memory.Memory;
import secd.vm.Settings;

/**
 * Each kind of code that the translator knows runs in translation, with nothing left to the
 * stepper.
 */
class TranslationTest {
  private static void assertTranslated(String source, int cells, String answer) {
    TieredRun run = Runs.prepare(Programs.compile(source), Runs.ALWAYS, cells, false);
    assertThat(Runs.outcome(run, Long.MAX_VALUE)).isEqualTo(answer);
    assertThat(run.leftToStepper()).isEmpty();
    assertThat(run.vm().steps()).as("steps on the stepper").isLessThan(200);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          (LETREC (G 3000000 0) (G LAMBDA (N K) (IF (EQ N 0) K (LET (G M (ADD K 2)) (M SUB N 1))))) | 6000000
          (LETREC (A 3000001) (A LAMBDA (N) (IF (EQ N 0) 'EVEN (B (SUB N 1)))) (B LAMBDA (N) (IF (EQ N 0) 'ODD (A (SUB N 1))))) | ODD
          (LET (G G 3000000) (G LAMBDA (H N) (IF (EQ N 0) 'DONE (H H (SUB N 1))))) | DONE
          (LET (G G 300000 1 2 3 4 5) (G LAMBDA (H N A B C D E) (IF (EQ N 0) (LIST A B C D E) (H H (SUB N 1) B C D E A)))) | (1 2 3 4 5)
          (LETREC (G 300000 0) (G LAMBDA (N S) (IF (EQ N 0) S (LETREC (H 3 S) (H LAMBDA (I A) (IF (EQ I 0) (G (SUB N 1) A) (H (SUB I 1) (ADD A N)))))))) | 135000450000
          (letrec (at (quote 300000) (up (quote 0))) (up lambda (n) (cons n (up (add n (quote 1))))) (at lambda (k s) (if (eq k (head s)) k (at k (tail s))))) | 300000
          """)
  void tailCallsTakeNoSpace(String source, String answer) {
    assertTranslated(source, 2000, answer);
  }

  /** The faulty call waits for its value, or is a tail call on either side of a bounce. */
  @ParameterizedTest
  @ValueSource(strings = {"(K 1)", "(CONS N (K 1))", "(K 1 2 3 4 5 6)", "(N 1)"})
  void applyingWhatIsNoFunctionFaultsAsOnTheStepper(String call) {
    for (int tailCalls = 28; tailCalls < 36; tailCalls++) {
      ObjectCode program =
          Programs.compile(
              "(LET (G G %d '(A B)) (G LAMBDA (H N K) (IF (EQ N 0) %s (H H (SUB N 1) K))))"
                  .formatted(tailCalls, call));
      assertThat(Runs.outcome(program, Runs.ALWAYS, 2000, false))
          .contains("it is not a function")
          .isEqualTo(Runs.outcome(program, Runs.STEPPER, 2000, false));
    }
  }

  @Test
  void aLongFunctionIsSplit() {
    String clauses =
        IntStream.range(0, 400)
            .mapToObj(i -> "((EQ K " + i + ") (G (SUB N 1) (ADD S (MUL N " + i + "))))")
            .collect(Collectors.joining());
    String sum =
        IntStream.range(0, 400).mapToObj(i -> "(ADD (H N) ").collect(Collectors.joining())
            + "S"
            + ")".repeat(400);
    String source =
        "(LETREC (G 1000 0) (H LAMBDA (N) 1) (G LAMBDA (N S) (LET (COND ((EQ N 0) (ADD 1 (IF T "
            + sum
            + " 0))) "
            + clauses
            + ") (K REM N 400))))";
    var sizes = new ArrayList<Integer>();
    var listener =
        new Translator.Listener() {
          @Override
          public void emitted(Unit unit, byte[] classFile) {
            sizes.addAll(methodSizes(classFile));
          }
        };
    ObjectCode program =
        Programs.compile(source.replace(sum, "(LET " + sum.replace("(H N)", "N") + " (N H N))"));
    var run =
        new TieredRun(
            Loader.start(
                program, List.of(), Settings.ofCells(100_000).with(Settings.Option.TAIL_CALLS)),
            Runs.ALWAYS,
            listener);
    long expected = IntStream.rangeClosed(1, 1000).mapToLong(n -> n * (n % 400)).sum() + 401;
    assertThat(Runs.outcome(run, Long.MAX_VALUE)).isEqualTo("" + expected);
    assertThat(sizes).allMatch(size -> size < 8000);
    assertThat(sizes.stream().mapToInt(size -> size).sum()).isGreaterThan(40_000);
    assertThat(run.leftToStepper()).isEmpty();
  }

  private static List<Integer> methodSizes(byte[] classFile) {
    var type = new org.objectweb.asm.tree.ClassNode();
    new org.objectweb.asm.ClassReader(classFile).accept(type, 0);
    return type.methods.stream()
        .map(
            method -> {
              var size = new org.objectweb.asm.commons.CodeSizeEvaluator(null);
              method.accept(size);
              return size.getMinSize();
            })
        .toList();
  }

  @Test
  void aFunctionThatIsTooLargeBailsOutOnceAndNotForEachLet() {
    String body =
        IntStream.range(0, 400).mapToObj(i -> "(ADD X" + i + " ").collect(Collectors.joining())
            + "0"
            + ")".repeat(400);
    for (int i = 0; i < 400; i++) {
      body = "(LET " + body + " (X" + i + " H N))";
    }
    var built = new ArrayList<String>();
    var listener =
        new Translator.Listener() {
          @Override
          public void afterPass(String pass, Body ir) {
            if (pass.equals("build")) {
              built.add(ir.unit().name);
            }
          }
        };
    ObjectCode program =
        Programs.compile(
            "(LETREC (LIST (G 1) (G 2) (G 3)) (H LAMBDA (N) N) (G LAMBDA (N) " + body + "))");
    var run =
        new TieredRun(
            Loader.start(program, List.of(), Settings.BY_THE_BOOK.with(Settings.Option.TAIL_CALLS)),
            Runs.ALWAYS,
            listener);
    assertThat(Runs.outcome(run, Long.MAX_VALUE)).isEqualTo("(400 800 1200)");
    assertThat(built).containsOnlyOnce("G");
  }

  @Test
  void aShortFunctionIsInlined() {
    String source =
        "(LETREC (G 100 0) (SQUARE LAMBDA (N) (MUL N N)) (G LAMBDA (N S) (IF (EQ N 0) S (G (SUB N"
            + " 1) (ADD S (SQUARE N))))))";
    TieredRun run = Runs.prepare(Programs.compile(source), Runs.ALWAYS, 2000, false);
    assertThat(Runs.outcome(run, Long.MAX_VALUE)).isEqualTo("338350");
    assertThat(run.translated()).containsExactly("G");
  }

  @ParameterizedTest
  @ValueSource(ints = {600, 1000, 100_000})
  void aLongRowOfConsesIsMadeInAnyHeap(int cells) {
    String source =
        "(LETREC (G 500 NIL) (G LAMBDA (N L) (IF (EQ N 0) L (G (SUB N 1) (LIST"
            + " N".repeat(40)
            + ")))))";
    assertTranslated(source, cells, "(1" + " 1".repeat(39) + ")");
  }

  @Test
  void linearRecursionStaysTranslatedAtAnyDepth() {
    assertTranslated(
        "(LETREC (G 5000000) (G LAMBDA (N) (IF (EQ N 0) 0 (ADD 1 (G (SUB N 1))))))",
        Memory.DEFAULT_LIMIT,
        "5000000");
  }

  /**
   * Two calls on a path, two functions, an unknown function, a call within a branch, and recipes.
   */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "(LETREC (G 500000) (G LAMBDA (N) (IF (EQ N 0) 0 (ADD (G (SUB N 1)) (ADD 1 (G 0))))))",
        "(LETREC (G 500000) (G LAMBDA (N) (IF (EQ N 0) 0 (ADD 1 (H (SUB N 1))))) (H LAMBDA (N) (ADD"
            + " (G (SUB N 1)) 1)))",
        "(LET (G G 500000) (G LAMBDA (H N) (IF (EQ N 0) 0 (ADD 1 (H H (SUB N 1))))))",
        "(LETREC (G 500000) (G LAMBDA (N) (SUB (ADD N (IF (EQ N 1) 1 (ADD 1 (G (SUB N 1))))) N)))",
        "(LETREC (G 500000) (G LAMBDA (N) (IF (EQ N 0) 0 (ADD 1 (FORCE (DELAY (G (SUB N 1))))))))"
      })
  void anyOtherRecursionDoesToo(String source) {
    assertTranslated(source, Memory.DEFAULT_LIMIT, "500000");
  }

  @Test
  void recursionThatAlternatesBetweenTheTiersOutgrowsTheJvmStack() {
    String source =
        "(LETREC (G 40000) (G LAMBDA (N) (IF (EQ N 0) 0 (ADD 1 (H N)))) (H LAMBDA (N) (IF (EQ N 0)"
            + " (NONE) (ADD 1 (G (SUB N 1))))))";
    TieredRun run = Runs.prepare(Programs.compile(source), Runs.ALWAYS, 2_000_000, false);
    assertThat(Runs.outcome(run, Long.MAX_VALUE)).isEqualTo("80000");
    assertThat(run.whyRestarted()).isNull();
    assertThat(run.statistics()).contains("H (it makes a choice)", "only a part");
  }

  /** The choice is made before the hot function is called, or beneath its calls. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "(LET (IF (EQ X 2) (G 9000 (LAMBDA () X)) (NONE)) (X OR 1 2))",
        "(LET (IF (EQ X 9002) X (NONE)) (X G 9000 (LAMBDA () (OR 1 2))))"
      })
  void aFunctionThatMakesNoChoiceIsTranslatedBesideThoseThatDo(String body) {
    String source =
        "(LETREC " + body + " (G LAMBDA (N K) (IF (EQ N 0) (K) (ADD 1 (G (SUB N 1) K)))))";
    TieredRun run = Runs.prepare(Programs.compile(source), Runs.ALWAYS, 200_000, false);
    assertThat(Runs.outcome(run, Long.MAX_VALUE)).isEqualTo("9002");
    assertThat(run.whyRestarted()).isNull();
    assertThat(run.vm().steps()).as("steps, and one for each spilled frame").isLessThan(18_200);
  }

  /** A tail call leaves nothing on the dump, and the fault is shown there all the same. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ((LAMBDA (X) (LENGTH X)) 5) | (LENGTH X)
          (ADD 1 (LET (LENGTH X) (X . 5))) | (LENGTH X)
          ((LAMBDA (G) (G 5)) LENGTH) | (G 5)
          ((LAMBDA (L) (MAP (LAMBDA (X) (LENGTH X)) L)) '((A) (B) . 5)) | (MAP
          ((LAMBDA (L) (MAP (LAMBDA (X) (LENGTH X)) L)) '((A) 5)) | (LENGTH X)
          ((LAMBDA () (FOLD (LAMBDA (X Y) (NTH X Y)) 5 '(0)))) | (NTH X Y)
          (LETREC (G 40) (G LAMBDA (N) (IF (EQ N 0) (REVERSE N) (H N))) (H LAMBDA (N) (G (SUB N 1)))) | (REVERSE N)
          ((LAMBDA (L) (MAP (LAMBDA (X) (OR X X)) L)) '(A B . 5)) | (MAP
          """)
  void aFaultInThePreludeIsShownAtTheUsersCall(String source, String call) {
    ObjectCode program = Programs.compile(source);
    String expected = Runs.outcome(program, Runs.STEPPER, 5000, false);
    assertThat(expected.lines().findFirst().orElseThrow())
        .contains(":1:" + (source.indexOf(call) + 1) + ":")
        .doesNotContain("prelude");
    for (int hot : new int[] {Runs.ALWAYS, 1, 2}) {
      assertThat(Runs.outcome(program, hot, 5000, true)).isEqualTo(expected);
    }
  }

  @Test
  void tailCallsBetweenTheTiersTakeNoSpace() {
    // The computed argument list of B's call is a form that stays on the stepper.
    String b =
        "'((2 NIL 1 (0 . 1) 13 1 (0 . 0) 13 2 NIL 13 11 2 NIL 13 11 2 NIL 8 (9) (9) 2 NIL 1 (0 . 1)"
            + " 13 2 X 13 11 1 (0 . 0) 4 5))";
    String source =
        "(LETREC (A 300000) (A LAMBDA (N) (IF (EQ N 0) 'DONE (B A (SUB N 1)))) (B . " + b + "))";
    TieredRun run = Runs.prepare(Programs.compile(source), Runs.ALWAYS, 2000, false);
    assertThat(Runs.outcome(run, Long.MAX_VALUE)).isEqualTo("DONE");
    assertThat(run.translated()).containsExactly("A");
    assertThat(run.leftToStepper()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        // The code of a hot closure, in an environment of another shape.
        "(LETREC (LET (LIST (MAP C (RANGE 1 9)) ((CONS (CAR C) '((50))) 1)) (C MAKE 7)) (MAKE"
            + " LAMBDA (K) (LAMBDA (X) (ADD X K))))",
        "(LETREC (LET (LIST (MAP C (RANGE 1 9)) ((CONS (CAR C) '(NIL)) 1)) (C MAKE 7)) (MAKE LAMBDA"
            + " (K) (LAMBDA (X) (ADD X K))))",
        // A choice, first made beneath translated calls.
        "(LETREC (LET (IF (EQ X 12) X (NONE)) (X G 9)) (G LAMBDA (N) (IF (EQ N 0) (OR 1 3) (ADD 1"
            + " (G (SUB N 1))))))",
        // A closure that is called before its LETREC is set.
        "(MAP (LAMBDA (N) (LETREC X (G LAMBDA () N) (X (LAMBDA (H) (H)) (LAMBDA () (IF (EQ N 5) (G)"
            + " N))))) (RANGE 1 9))",
        "(MAP (LAMBDA (N) (LET (LIST (ATOM R) (FORCE R) (FORCE (FORCE R)) (FORCE R)) (R DELAY"
            + " (DELAY N)))) '(1 2 3))",
        // A recipe that is forced only to be called.
        "(MAP (LAMBDA (N) (LET (CONS (CAR (CAR R)) ((FORCE R) N)) (R DELAY (LAMBDA (X) X)))) '(1 2"
            + " 3))",
        "(LETREC (CONS (CAR (CAR R)) (MAP G (RANGE 1 9))) (R DELAY (LAMBDA (X) X)) (G LAMBDA (N)"
            + " (IF (EQ N 9) ((FORCE R) N) N)))",
        // Faults in an inlined function, in an inlined base case, and in the test for it.
        "(LETREC (G '((1) (2) (3) (4) 5)) (FIRST LAMBDA (X) (CAR X)) (G LAMBDA (L) (ADD (FIRST (CAR"
            + " L)) (G (CDR L)))))",
        "(LETREC (G '(((1) 2) (3) . X)) (G LAMBDA (X) (IF (ATOM X) (IF (EQ X 'X) (CAR X) 1) (ADD (G"
            + " (CAR X)) (G (CDR X))))))",
        "(LETREC (G 9) (G LAMBDA (N) (IF (LEQ N 1) 1 (ADD (G (SUB N 2)) (G (IF (EQ N 8) 'X (SUB N"
            + " 1)))))))",
        "(letrec (g (quote 9)) (g lambda (n) (if (eq n (quote 0)) (letrec x (x add x n)) (add n (g"
            + " (sub n (quote 1)))))))"
      })
  void oddProgramsDoWhatTheyDoOnTheStepper(String source) {
    ObjectCode program = Programs.compile(source);
    String expected = Runs.outcome(program, Runs.STEPPER, 5000, false);
    for (int hot : new int[] {Runs.ALWAYS, 2}) {
      assertThat(Runs.outcome(program, hot, 5000, true)).isEqualTo(expected);
    }
  }

  /** Each of these would be inlined into a copy of itself, and that into another. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "(LETREC (G 900) (G LAMBDA (N) (LETREC (H 2) (H LAMBDA (K) (IF (EQ N 0) N (IF (EQ K 0) (G"
            + " (SUB N 1)) (H (SUB K 1))))))))",
        "(LETREC (G 900 (LAMBDA (X) X)) (G LAMBDA (N K) (IF (EQ N 0) (K N) (CALL (LAMBDA () (G (SUB"
            + " N 1) (LAMBDA (X) (K X))))))) (CALL LAMBDA (H) ((CAR (CDR (ASSOC 1 (LIST (LIST 1"
            + " H))))))))"
      })
  void inliningEnds(String source) {
    var units = new ArrayList<Unit>();
    var listener =
        new Translator.Listener() {
          @Override
          public void emitted(Unit unit, byte[] classFile) {
            units.add(unit);
          }
        };
    TieredRun run = Runs.prepare(Programs.compile(source), Runs.ALWAYS, 100_000, false, listener);
    assertThat(Runs.outcome(run, Long.MAX_VALUE)).isEqualTo("0");
    assertThat(units).hasSizeBetween(1, 30);
  }
}
