package secd.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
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
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.Notations;
import secd.isa.ObjectCode;
import secd.loader.Loader;
import secd.replay.Journal;
import secd.replay.Replay;
import secd.syntax.Printer;
import secd.view.CodeText;
import secd.view.CompleteGraph;
import secd.vm.Register;
import secd.vm.Settings;
import secd.vm.Vm;

/** The judges accept the true answer however it is spelt, and no other. */
class PracticeTest {
  private static final int PROBLEMS = 1000;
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
      assertThat(trace.steps()).isBetween(1, TraceExercise.MOST_STEPS);
      for (int done = seed % 4; done < trace.steps(); done += 4) {
        TraceExercise.State next = trace.state(done + 1);
        Vm vm = trace.machine(done + 1).copy();
        Map<Register, String> unfolded =
            each(
                next,
                register ->
                    Printer.text(new CompleteGraph(vm.memory()), vm.get(register), 1_000_000));
        Map<Register, String> before = trace.state(done).registers();
        List<Map<Register, String>> spellings =
            List.of(
                next.registers(),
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
                    r -> next.registers().get(r).equals(before.get(r)) ? "" : unfolded.get(r)));
        for (var spelling : spellings) {
          assertThat(trace.judge(done, spelling))
              .as("seed %d, after %d: %s", seed, done, spelling)
              .isInstanceOf(TraceExercise.Right.class);
        }
        Register register = Register.SHOWN.get(random.nextInt(4));
        var changed = new HashMap<>(unfolded);
        changed.put(register, changed(unfolded.get(register), random));
        TraceExercise.Verdict verdict = trace.judge(done, changed);
        assertThat(verdict)
            .as("seed %d, after %d: %s", seed, done, changed)
            .isNotInstanceOf(TraceExercise.Right.class);
        if (verdict instanceof TraceExercise.Wrong wrong) {
          assertThat(wrong.register()).isEqualTo(register);
          rejected++;
        }
      }
    }
    assertThat(rejected).isGreaterThan(PROBLEMS);
  }

  private static Map<Register, String> each(
      TraceExercise.State state, Function<Register, String> text) {
    return state.registers().keySet().stream()
        .collect(Collectors.toMap(register -> register, text));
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
        assertThat(grade(problem, spelling)).as(spelling).isEqualTo(CompileExercise.Grade.OWN);
      }
      assertThat(grade(problem, "(LDC 0 " + code.substring(1)))
          .isEqualTo(CompileExercise.Grade.SAME_VALUE);
      assertThat(grade(problem, code.replace("STOP", "LDC 0 CONS STOP")))
          .isEqualTo(CompileExercise.Grade.WRONG);
      String changed = changed(code, random);
      try {
        assertThat(grade(problem, changed)).as(changed).isNotEqualTo(CompileExercise.Grade.OWN);
      } catch (Fault unreadable) {
        assertThat(unreadable.first().at()).as(changed).isNotNull();
      }
    }
  }

  private static CompileExercise.Grade grade(FreshProblem problem, String code) {
    return problem.compilation().judge(new Source("code", code)).grade();
  }

  @ParameterizedTest
  @MethodSource("notations")
  void theSurvivorsAreThoseThatTheShownPointersReach(Notation notation) {
    for (int seed = 0; seed < PROBLEMS; seed++) {
      CollectExercise heap = problem(seed, notation).collection();
      List<CollectExercise.Cell> cells = heap.cells();
      var live = new HashSet<Integer>();
      for (var fields = new ArrayDeque<>(heap.roots().values()); !fields.isEmpty(); ) {
        String field = fields.pop();
        if (field.startsWith("→") && live.add(Integer.valueOf(field.substring(1)))) {
          fields.addAll(cells.get(Integer.parseInt(field.substring(1)) - 1).fields());
        }
      }
      assertThat(cells).hasSizeBetween(live.size() + 3, CollectExercise.MOST_CELLS);
      assertThat(heap.judge(live)).isEmpty();
      int number = 1 + seed % cells.size();
      boolean survives = live.remove(number) || !live.add(number);
      assertThat(heap.judge(live))
          .singleElement()
          .matches(
              mistake -> mistake.number() == number && mistake.path().contains(number) == survives);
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
    var wrong = (TraceExercise.Wrong) trace(program).judge(done, answer(s, e, c, d));

    assertThat(wrong.register()).isEqualTo(register);
    assertThat(wrong.slip())
        .matches(found -> slip == null ? found == null : found.contains(slip), slip + "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {"(5 NIL; 0", "(5 . d7); 5", "(5 _); 3", "(5 ...); 3", "5 NIL; 2", "(5 NIL)); 7"})
  void anAnswerThatCannotBeReadGetsItsPlace(String stack, int offset) {
    var verdict =
        (TraceExercise.Unreadable) trace("(SUB 7 2)").judge(2, answer(stack, "", "(STOP)", ""));

    assertThat(verdict.error().at().start()).isEqualTo(offset);
  }

  private static TraceExercise trace(String text) {
    ObjectCode program = new Compiler(Language.BOOK).compile(new Source("p", text), false);
    Vm start = Loader.start(program, List.of(), Settings.BY_THE_BOOK);
    return new TraceExercise(
        new Replay(start, Journal.silent(), Long.MAX_VALUE, Replay.DEFAULT_BUDGET));
  }

  private static Map<Register, String> answer(String... texts) {
    return IntStream.range(0, texts.length)
        .boxed()
        .collect(Collectors.toMap(Register.SHOWN::get, i -> Objects.toString(texts[i], "")));
  }
}
