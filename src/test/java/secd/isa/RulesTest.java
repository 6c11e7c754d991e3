package secd.isa;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import secd.Programs;
import secd.diagnostic.Source;
import secd.loader.Loader;
import secd.memory.Memory;
import secd.syntax.Datum;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;
import secd.vm.Register;
import secd.vm.Settings;
import secd.vm.Vm;

/**
 * The manual and the stepper's comments state the rules of the one table, and the machine follows
 * them.
 */
class RulesTest {
  private static final Rules BOOK = new Rules(Notation.BOOK);

  private static String row(Rule rule) {
    return "`"
        + rule.before()
        + "` | "
        + (rule.after().isEmpty() ? "" : "`" + rule.after() + "` ")
        + "| "
        + rule.condition();
  }

  @Test
  void theManualStatesEveryRule() throws IOException {
    String page = Files.readString(Path.of("docs/machine.md"));
    for (Instruction instruction : Instructions.all()) {
      if (instruction instanceof Primitive && instruction != Primitive.ADD) {
        assertThat(page).contains(instruction.mnemonic());
      } else {
        assertThat(page)
            .contains("| " + instruction.mnemonic() + " | " + row(BOOK.of(instruction)));
      }
    }
    for (Rule.Case special : Rule.Case.values()) {
      assertThat(Instructions.all())
          .as("%s", special)
          .anyMatch(at -> page.contains(row(BOOK.of(special, at.mnemonic()))));
    }
  }

  @ParameterizedTest
  @EnumSource(SchemeOp.class)
  void theManualAndSchemesStepperStateEachOfSchemesRules(SchemeOp op) throws IOException {
    Rule rule = BOOK.of(op);
    String source =
        oneLineEach(Files.readString(Path.of("src/main/java/secd/vm/SchemeStepper.java")));
    Matcher dispatch = Pattern.compile("case " + op + " -> (\\w+)\\(\\);").matcher(source);

    assertThat(Path.of("docs/machine.md"))
        .content()
        .contains("| " + op.mnemonic() + " | " + row(rule));
    assertThat(dispatch.find()).isTrue();
    assertStates(source, dispatch.group(1), rule);
  }

  @ParameterizedTest
  @CsvSource({"CAR, car", "CDR, cdr", "ATOM, atom", "EQ, eq"})
  void schemesStepperStatesTheRulesThatDiffer(Op op, String method) throws IOException {
    String source =
        oneLineEach(Files.readString(Path.of("src/main/java/secd/vm/SchemeStepper.java")));

    assertStates(source, method, SchemeRules.revise(op, BOOK.of(op)));
  }

  private static String oneLineEach(String source) {
    return source.replaceAll("\\n +\\*(?!/)", "").replaceAll("\\s+", " ");
  }

  /**
   * The source of a machine, with each comment on one line. The Oxford machine's own comes first.
   */
  private static String sourceOf(Language language) throws IOException {
    String own =
        language.dialect().isLazy()
            ? Files.readString(Path.of("src/main/java/secd/vm/oxford/OxfordStepper.java"))
                + Files.readString(Path.of("src/main/java/secd/vm/oxford/LazyStepper.java"))
            : "";
    return oneLineEach(own + Files.readString(Path.of("src/main/java/secd/vm/Stepper.java")));
  }

  private static void assertStates(String source, String method, Rule rule) {
    String comment =
        rule.after().isEmpty()
            ? "{@code " + rule.before() + "}: " + rule.condition() + "."
            : "{@code "
                + rule.before()
                + " -> "
                + rule.after()
                + "}"
                + (rule.condition().isEmpty() ? "" : ", " + rule.condition() + ".");
    Matcher found =
        Pattern.compile("/\\*\\* ((?:(?!\\*/).)*) \\*/ (?:@Override )?\\w+ void " + method + "\\(")
            .matcher(source);
    assertThat(found.find()).as("the method %s", method).isTrue();
    assertThat(found.group(1)).as("the comment of %s", method).isEqualTo(comment);
  }

  @ParameterizedTest
  @EnumSource(Dialect.class)
  void eachInstructionHasAMethodWhoseCommentIsItsOwnRule(Dialect dialect) throws IOException {
    Language language = dialect.isLazy() ? Language.OXFORD : Programs.in("kogge");
    String source = sourceOf(language);
    for (Op op : Op.values()) {
      if (language.has(op)) {
        Matcher dispatch = Pattern.compile("case " + op + " -> (\\w+)\\(\\);").matcher(source);
        assertThat(dispatch.find()).as("the case of %s", op).isTrue();
        assertStates(source, dispatch.group(1), BOOK.of(op));
      }
    }
    assertStates(source, "arithmetic", BOOK.of(Primitive.ADD));
    assertStates(source, "compare", BOOK.of(Comparison.LEQ));
  }

  @ParameterizedTest
  @EnumSource(Rule.Case.class)
  void soHasEachSpecialCase(Rule.Case special) throws IOException {
    String method =
        Pattern.compile("_(.)")
            .matcher(special.name().toLowerCase(Locale.ROOT))
            .replaceAll(part -> part.group(1).toUpperCase(Locale.ROOT));
    String instruction =
        switch (special) {
          case FINAL_AP, TAIL_AP -> "AP";
          case TAIL_RAP -> "RAP";
          case FORCE_VALUE, FORCE_AGAIN -> "AP0";
          case END_OF_CODE, STOP_CALLS, STOP_FORCES -> "STOP";
        };
    Language language = special == Rule.Case.END_OF_CODE ? Language.BOOK : Language.OXFORD;
    assertStates(sourceOf(language), method, BOOK.of(special, instruction));
  }

  /** Each variable that a rule has on both sides stands for the same cell before and after. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          book   | (LETREC (LIST (G 2) (FORCE (DELAY 1)) (OR (NONE) 2)) (G LAMBDA (N) (IF (LEQ N 0) (CAR (CDR '(1 2))) (G (SUB N 1)))))
          kogge  | (let loop ((n 2)) (if (< n 1) (null? '()) (cons n (loop (- n 1)))))
          scheme | (let ((p (list 1)) (n 0)) (set! n (call/cc (lambda (k . more) (k (vector-length (make-vector 2 p)))))) (set-car! p n) (cons (display p) (apply + p)))
          scheme | (map (lambda (x) (>= x 2)) '(1 2))
          """)
  void everyStepIsAnInstanceOfTheRuleThatIsShownForIt(String notation, String source) {
    for (boolean tailCalls : new boolean[] {false, true}) {
      Vm vm =
          Loader.start(
              Programs.compile(source, Programs.in(notation)),
              List.of(),
              Settings.BY_THE_BOOK.with(Settings.Option.TAIL_CALLS, tailCalls));
      while (!vm.isHalted()) {
        Rule rule = vm.nextRule();
        var cells = new HashMap<String, Integer>();
        match(rule, rule.before(), vm, cells);
        vm.step();
        match(rule, rule.after(), vm, cells);
      }
    }
  }

  private static void match(Rule rule, String side, Vm vm, Map<String, Integer> cells) {
    List<Datum> patterns = Reader.readAll(new Source("rule", side), LexicalSyntax.OXFORD);
    for (int i = 0; i < patterns.size(); i++) {
      match(rule, patterns.get(i), vm.get(Register.SHOWN.get(i)), vm.memory(), cells);
    }
  }

  private static void match(
      Rule rule, Datum pattern, int cell, Memory memory, Map<String, Integer> cells) {
    if (pattern instanceof Datum.Pair pair) {
      assertThat(memory.isPair(cell)).as("%s", rule).isTrue();
      match(rule, pair.car(), memory.car(cell), memory, cells);
      match(rule, pair.cdr(), memory.cdr(cell), memory, cells);
    } else if (pattern.isNil()) {
      assertThat(memory.isNil(cell)).as("%s", rule).isTrue();
    } else if (Character.isLowerCase(pattern.atomText().charAt(0))) {
      assertThat(cells.computeIfAbsent(pattern.atomText(), name -> cell))
          .as("%s in %s", pattern.atomText(), rule)
          .isEqualTo(cell);
    }
  }
}
