package secd.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import secd.check.Topic;
import secd.compiler.Compiler;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.Notations;
import secd.isa.ObjectCode;
import secd.isa.Op;
import secd.loader.Loader;
import secd.practice.Judgement.Grade;
import secd.replay.Journal;
import secd.replay.Replay;
import secd.syntax.Printer;
import secd.view.CodeText;
import secd.view.CompleteGraph;
import secd.vm.Port;
import secd.vm.Register;
import secd.vm.Settings;
import secd.vm.Vm;

/** The judges accept the true answer however it is spelt, and no other. */
class PracticeTest {
  private static final int PROBLEMS = 400;
  private static final Pattern WORD = Pattern.compile("[^\\s().]+");

  static List<Notation> notations() {
    return Notations.all();
  }

  private static FreshProblem problem(int seed, Notation notation) {
    return FreshProblem.of(Topic.values()[seed % Topic.values().length], seed, notation);
  }

  @ParameterizedTest
  @MethodSource("notations")
  void aTraceAcceptsEachSpellingOfTheNextStateAndNoChangeOfIt(Notation notation) {
    var random = new Random(1);
    int rejected = 0;
    for (int seed = 0; seed < PROBLEMS; seed++) {
      TraceExercise trace = problem(seed, notation).trace();
      assertThat(trace.questions()).isBetween(1, TraceExercise.MOST_STEPS);
      for (int done = seed % 4; done < trace.questions(); done += 4) {
        TraceExercise.State next = trace.state(done + 1);
        Vm vm = trace.machine(done + 1).copy();
        Map<String, String> unfolded =
            each(
                next,
                register ->
                    Printer.text(new CompleteGraph(vm.memory()), vm.get(register), 1_000_000));
        Map<Register, String> before = trace.state(done).registers();
        List<Map<String, String>> spellings =
            List.of(
                trace.answer(done),
                unfolded,
                each(
                    next,
                    r ->
                        next.registers()
                            .get(r)
                            .toLowerCase(Locale.ROOT)
                            .replace("(", " ( ")
                            .replace("nil)", "())")),
                each(
                    next,
                    r ->
                        next.registers().get(r).equals(before.get(r))
                            ? ""
                            : unfolded.get(r.name())));
        for (var spelling : spellings) {
          assertThat(trace.check(done, spelling).grade())
              .as("seed %d, after %d: %s", seed, done, spelling)
              .isEqualTo(Grade.RIGHT);
        }
        Register register = Register.SHOWN.get(random.nextInt(4));
        var changed = new HashMap<>(unfolded);
        changed.put(register.name(), changed(unfolded.get(register.name()), random));
        Judgement verdict = trace.check(done, changed);
        assertThat(verdict.grade())
            .as("seed %d, after %d: %s", seed, done, changed)
            .isNotEqualTo(Grade.RIGHT);
        if (verdict.grade() == Grade.WRONG) {
          assertThat(verdict.mistakes().get(0).part()).isEqualTo(register.name());
          rejected++;
        }
      }
    }
    assertThat(rejected).isGreaterThan(PROBLEMS);
  }

  private static Map<String, String> each(
      TraceExercise.State state, Function<Register, String> text) {
    return state.registers().keySet().stream().collect(Collectors.toMap(Register::name, text));
  }

  /** One word is replaced, doubled or put in parentheses. */
  private static String changed(String text, Random random) {
    List<MatchResult> words =
        WORD.matcher(text).results().filter(word -> !word.group().endsWith("=")).toList();
    MatchResult word = words.get(random.nextInt(words.size()));
    String other =
        List.of("12345", word.group() + " " + word.group(), "(" + word.group() + " 0)")
            .get(random.nextInt(3));
    return text.substring(0, word.start()) + other + text.substring(word.end());
  }

  @ParameterizedTest
  @MethodSource("notations")
  void compiledCodeIsAcceptedInEachSpellingAndNoChangeOfIt(Notation notation) {
    var random = new Random(2);
    for (int seed = 0; seed < PROBLEMS; seed++) {
      FreshProblem problem = problem(seed, notation);
      String code = CodeText.spelt(problem.program(), notation);
      for (String spelling :
          List.of(
              code,
              CodeText.of(problem.program()),
              code.toLowerCase(Locale.ROOT).replace(" ", "\n"))) {
        assertThat(grade(problem, spelling)).as(spelling).isEqualTo(Grade.RIGHT);
      }
      assertThat(grade(problem, "(LDC 0 " + code.substring(1))).isEqualTo(Grade.SAME_VALUE);
      assertThat(grade(problem, code.replace("STOP", "LDC 0 CONS STOP"))).isEqualTo(Grade.WRONG);
      String changed = changed(code, random);
      if (changed.equals(code.replace("STOP", "AP STOP"))) {
        continue; // That is the book's own form.
      }
      Judgement verdict = problem.compilation().check(0, Map.of("code", changed));
      assertThat(verdict.grade()).as(changed).isNotEqualTo(Grade.RIGHT);
      assertThat(verdict.mistakes().get(0).what().at()).as(changed).isNotNull();
    }
  }

  private static Grade grade(FreshProblem problem, String code) {
    return problem.compilation().check(0, Map.of("code", code)).grade();
  }

  @ParameterizedTest
  @MethodSource("notations")
  void theSurvivorsAreThoseThatTheShownPointersReach(Notation notation) {
    for (int seed = 0; seed < PROBLEMS; seed++) {
      CollectExercise heap = problem(seed, notation).collection();
      List<CollectExercise.Cell> cells = heap.cells();
      var live = new HashSet<Integer>();
      var fields = new ArrayDeque<>(heap.roots().values());
      heap.heldByCode().forEach(number -> fields.add("→" + number));
      while (!fields.isEmpty()) {
        String field = fields.pop();
        if (field.startsWith("→") && live.add(Integer.valueOf(field.substring(1)))) {
          fields.addAll(cells.get(Integer.parseInt(field.substring(1)) - 1).fields());
        }
      }
      assertThat(cells).hasSizeBetween(live.size() + 1, CollectExercise.MOST_CELLS);
      assertThat(heap.check(0, survivors(live)).grade()).isEqualTo(Grade.RIGHT);
      assertThat(heap.check(0, heap.answer(0)).grade()).isEqualTo(Grade.RIGHT);
      int number = 1 + seed % cells.size();
      boolean survives = live.remove(number) || !live.add(number);
      assertThat(heap.check(0, survivors(live)).mistakes())
          .singleElement()
          .matches(it -> it.part().equals("" + number) && it.path().contains(number) == survives);
    }
  }

  private static Map<String, String> survivors(Set<Integer> cells) {
    return Map.of(
        "survivors", cells.stream().map(String::valueOf).collect(Collectors.joining(", ")));
  }

  @Test
  void aConstantThatOnlyTheCodeHoldsIsLive() {
    // The first call has left garbage that points to the 77, and the second call will load it
    // again.
    Replay replay = replay("(LET (ADD (F 1) (F 2)) (F LAMBDA (X) (ADD X 77)))");
    replay.seekForward(it -> it.vm().next() == Op.RTN, 100);
    replay.forward();
    var heap = new CollectExercise(replay);
    int constant =
        heap.cells().stream()
            .filter(it -> it.fields().equals(List.of("77")))
            .findAny()
            .orElseThrow()
            .number();

    assertThat(heap.heldByCode()).containsExactly(constant);
    assertThat(heap.answer(0).get("survivors").split(" ")).contains("" + constant);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "(LDC 1 LDC 2 LEQ SEL (LDC 3 JOIN) (LDC 4 LDC 5 ADD JOIN) STOP); RIGHT; 0",
        "(LDC 1 LDC 2 LEQ SEL (LDC 3 JOIN) (LDC 4 LDC 5 SUB JOIN) STOP); WRONG; 47",
        "(LDC 1 LDC 2 LEQ SEL (LDC 3 JOIN) (LDC 4 LDC 5 ADD) STOP); WRONG; 47",
        "(LDC 1 LDC 2 LEQ SEL (LDC 3 JOIN) (LDC 4 LDC 9 JOIN) STOP); WRONG; 41",
        "(LDC 1 LDC 2 LEQ SEL (LDC 3 JOIN) (LDC 3 JOIN) STOP); WRONG; 35",
        "(LDC 1 LDC 2 LEQ SEL (LDC 3 JOIN) () STOP); WRONG; 17",
        "(LDC 1 LDC 2 LEQ SEL (LDC 3 JOIN) (LDC 5 LDC 4 ADD JOIN) STOP); SAME_VALUE; 35",
        "(LDC 2 LDC 1 LEQ SEL (LDC 9 JOIN) (LDC 3 JOIN) STOP); SAME_VALUE; 1",
        "(LDC 3 STOP); SAME_VALUE; 1",
        "(LDC 3 STOP; UNREADABLE; 0"
      })
  void aBranchThatIsNotTakenIsJudgedToo(String code, Grade grade, int offset) {
    Judgement verdict = compiling("(IF (LEQ 1 2) 3 (ADD 4 5))").check(0, Map.of("code", code));

    assertThat(verdict.grade()).isEqualTo(grade);
    verdict.mistakes().forEach(it -> assertThat(it.what().at().start()).isEqualTo(offset));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "(LDC 1 LDF (LD (0 . 1) RTN) CONS CDR STOP); RIGHT",
        "(LDC 1 LDF (LD (0 1) RTN) CONS CDR STOP); RIGHT",
        "(2 1 3 (1 (0 1) 5) 13 11 21); RIGHT",
        "(LDC 1 LDF (LD (0 . 0) RTN) CONS CDR STOP); UNDECIDED"
      })
  void aFunctionThatIsNeverCalledIsNotSaidToWork(String code, Grade grade) {
    CompileExercise exercise = compiling("(CDR (CONS (LAMBDA (X Y) Y) 1))");

    assertThat(exercise.check(0, Map.of("code", code)).grade()).isEqualTo(grade);
  }

  @Test
  void theBooksCodeWithItsFinalApIsRight() {
    FreshProblem problem = problem(3, Notation.BOOK);
    String code = problem.compilation().answer(0).get("code");

    assertThat(grade(problem, code.replace("STOP", "AP STOP"))).isEqualTo(Grade.RIGHT);
  }

  @Test
  void aLongConstantIsComparedToItsEnd() {
    String items = "A ".repeat(60_000);
    Judgement verdict =
        compiling("'(" + items + "B)").check(0, Map.of("code", "(LDC (" + items + "C) STOP)"));

    assertThat(verdict.grade()).isEqualTo(Grade.WRONG);
    assertThat(verdict.mistakes().get(0).what().message()).contains("A C), where").endsWith("A B)");
  }

  private static CompileExercise compiling(String text) {
    return new CompileExercise(List.of(compiled(text)), List.of(), () -> Port.NONE);
  }

  /** The file was written by the release 4d6d92e. A change here changes what old links open. */
  @Test
  void eachNumberGivesTheSameProblemInEveryRelease() throws IOException {
    for (String line :
        Files.readAllLines(Path.of("src/test/resources/secd/practice/problems.txt"))) {
      String[] key = line.split(" ", 4);
      Notation notation = Notations.named(key[0]);
      Topic topic = Topic.valueOf(key[1].toUpperCase(Locale.ROOT));
      FreshProblem problem = FreshProblem.of(topic, Long.parseLong(key[2]), notation);
      TraceExercise trace = problem.trace();
      String shown =
          CodeText.spelt(problem.program(), notation)
              + trace.state(0).registers()
              + trace.state(trace.questions()).registers()
              + problem.collection().roots()
              + problem.collection().cells().stream().map(CollectExercise.Cell::fields).toList();

      assertThat(
              "%d %d %d %08x %s"
                  .formatted(
                      problem.traceStart(),
                      trace.questions(),
                      problem.collectionStep(),
                      shown.hashCode(),
                      problem.program().source().text()))
          .as(line)
          .isEqualTo(key[3]);
    }
  }

  /** Links hold only the seed, so these are part of the released form. */
  @Test
  void aSeedGivesTheSameProblemInEveryRelease() throws IOException {
    String problems =
        IntStream.range(0, 24)
            .mapToObj(seed -> problem(seed, Notation.BOOK))
            .map(
                it ->
                    it.traceStart()
                        + " "
                        + it.collectionStep()
                        + " "
                        + it.program().source().text()
                        + "\n")
            .collect(Collectors.joining());
    assertThat(Path.of("src/test/resources/secd/released/problems.txt")).hasContent(problems);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "(SUB 7 2); 2; (-5 NIL); ; (STOP); ; S; operands swapped",
        "(SUB 7 2); 2; (5 2 7 NIL); ; (STOP); ; S; leaves the operands",
        "(SUB 7 2); 2; (5 NIL); ; ; ; C; does not move C on",
        "(LET X (X . 1)); 4; NIL; ((1)); (LD ...); ((NIL) (STOP)); D; does not save E",
        "(LET X (X . 1)); 4; NIL; (1); (LD ...); ((NIL) NIL (STOP)); E; the whole of E",
        "(LET (LET X (Y . 2)) (X . 1)); 10; (2); ; (RTN); ; S; wrong frame",
        "(LET X (X . 1)); 4; NIL; ((1) NIL); (LD ...); ((NIL) NIL (STOP)); E; the list (v e)",
        "(LET (LET X (Y . 2)) (X . 1)); 9; NIL; (2 (1)); (LD ...); ; E; ",
        "(SUB 7 2); 0; (7 NIL); ; (LDC LDC ...); ; C; ",
        "(LET X (X . 2)); 4; NIL; ((2)); (LD (0 . 0) RTN); ((NIL) NIL (STOP) LDC); D; ",
        "(SUB 7 2); 2; (6 NIL); ; (STOP); ; S; ",
        "(ADD 7 8); 2; (ADD NIL); ; (STOP); ; S; ",
        "(ADD 7 8); 2; (15 Ω); ; (STOP); ; S; "
      })
  void aWrongStateGetsItsRegisterAndItsSlip(
      String program,
      int done,
      String s,
      String e,
      String c,
      String d,
      Register register,
      String slip) {
    Judgement verdict = trace(program).check(done, answer(s, e, c, d));

    assertThat(verdict.grade()).isEqualTo(Grade.WRONG);
    assertThat(verdict.mistakes().get(0).part()).isEqualTo(register.name());
    assertThat(String.join("", verdict.mistakes().get(0).what().details()))
        .matches(found -> slip == null ? found.isEmpty() : found.contains(slip), slip + "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {"(5 NIL; 0", "(5 . d7); 5", "(5 _); 3", "(5 ...); 3", "5 NIL; 2", "(5 NIL)); 7"})
  void anAnswerThatCannotBeReadGetsItsPlace(String stack, int offset) {
    Judgement verdict = trace("(SUB 7 2)").check(2, answer(stack, "", "(STOP)", ""));

    assertThat(verdict.grade()).isEqualTo(Grade.UNREADABLE);
    assertThat(verdict.mistakes().get(0).what().at().start()).isEqualTo(offset);
  }

  private static TraceExercise trace(String text) {
    return new TraceExercise(replay(text));
  }

  private static ObjectCode compiled(String text) {
    return new Compiler(Language.BOOK).compile(new Source("p", text), false);
  }

  private static Replay replay(String text) {
    Vm start = Loader.start(compiled(text), List.of(), Settings.BY_THE_BOOK);
    return new Replay(start, Journal.silent(), Long.MAX_VALUE, Replay.DEFAULT_BUDGET);
  }

  private static Map<String, String> answer(String... texts) {
    return IntStream.range(0, texts.length)
        .boxed()
        .collect(
            Collectors.toMap(
                i -> Register.SHOWN.get(i).name(), i -> Objects.toString(texts[i], "")));
  }
}
