package secd.isa;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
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
  @ValueSource(strings = {"Stepper", "oxford/OxfordStepper"})
  void theSteppersCommentsAreRulesOfTheTable(String name) throws IOException {
    String source =
        Files.readString(Path.of("src/main/java/secd/vm/" + name + ".java"))
            .replaceAll("\n +\\* ", " ");
    List<String> rules =
        Stream.concat(
                Instructions.all().stream().map(BOOK::of),
                Stream.of(BOOK.of(Rule.Case.STOP_CALLS, "STOP")))
            .map(rule -> rule.before() + " -> " + rule.after())
            .toList();
    assertThat(
            Pattern.compile("\\{@code ([^@]* -> (?:[^@{}]|\\{[^}]*})*)}")
                .matcher(source)
                .results()
                .map(found -> found.group(1)))
        .hasSizeGreaterThan(4)
        .isSubsetOf(rules);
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
