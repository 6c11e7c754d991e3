package secd.web.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Programs;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.Language;
import secd.isa.Notations;
import secd.isa.Strategy;
import secd.json.Field;
import secd.json.Json;
import secd.json.JsonObject;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;
import secd.vm.Settings;

/** The page's engine, on the JVM. */
class EngineTest {
  private final Engine engine = new Engine();

  private Field ask(Object... request) {
    return Field.parse(engine.answer(Json.write(object(request)), ""));
  }

  private static Map<Object, Object> object(Object... keysAndValues) {
    var object = new HashMap<Object, Object>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      object.put(keysAndValues[i], keysAndValues[i + 1]);
    }
    return object;
  }

  private Field open(String source, Object... settings) {
    Draft plain = Draft.of(new Source("p.lsp", source), "", Language.BOOK, Settings.ofCells(0));
    var draft =
        new HashMap<Object, Object>((Map<?, ?>) Field.parse(Json.write(plain.toJson())).value());
    draft.putAll(object(settings));
    return ask("op", "open", "draft", draft);
  }

  private Field move(Object... request) {
    Field moved;
    do {
      moved = ask(Stream.concat(Stream.of("op", "move"), Stream.of(request)).toArray());
    } while (moved.get("search").text().equals("unfinished"));
    return ask("op", "show", "root", "E", "window", -1);
  }

  private Field stateAt(long step) {
    return move("step", step).get("state");
  }

  private Field next(String landmark) {
    return move("landmark", landmark, "forward", true).get("state");
  }

  private static List<String> texts(Field state, String register) {
    return state.get("moment").get("rows").get(register).items().stream()
        .map(row -> (row.get("name").text() + " " + row.get("text").text()).strip())
        .toList();
  }

  private static String filled(Field side) {
    return side.items().stream()
        .map(part -> part.get(part.get("value").value() == null ? "text" : "value").text())
        .collect(Collectors.joining());
  }

  private static long number(Field field) {
    return field.number(-1, Long.MAX_VALUE);
  }

  @ParameterizedTest
  @CsvSource({
    "'', '(SUB 7 2)', (2 7 . s) e (SUB . c) d",
    "kogge, '(- 7 2)', (7 2 . s) e (- . c) d"
  })
  void aRuleHasItsOperandsAndItsResultFilledIn(String notation, String source, String before) {
    open(source, "notation", notation);
    Field rule = stateAt(2).get("rule");
    assertThat(filled(rule.get("before"))).isEqualTo(before);
    assertThat(filled(rule.get("after"))).isEqualTo("(5 . s) e c d");
  }

  @Test
  void registersShowNamesAndTheDumpShowsCalls() {
    open(Programs.FACT);
    stateAt(0);
    next("call");
    Field state = stateAt(number(next("call").get("step")) + 1);
    assertThat(texts(state, "E")).containsExactly("0 FACT", "N 9", "1 local", "FACT #<FACT>");
    assertThat(texts(state, "D"))
        .startsWith("call (FACT (SUB N 1))", "branch then (RTN)", "call (FACT 10)");
    assertThat(texts(state, "C")).startsWith("N LD (0 . 0)", "LDC 0", "EQ");
  }

  @Test
  void aDumpRowOfObjectCodeShowsTheCodeThatItReturnsTo() {
    open("(3 (2 1 5) 4 21)", "objectCode", true);
    assertThat(texts(stateAt(2), "D")).containsExactly("call then (STOP)");
  }

  @Test
  void aLongDumpIsCutAndCounted() {
    open(Programs.ENDLESS, "cells", "100000");
    assertThat(texts(stateAt(7010), "D")).hasSize(41).endsWith("… 961 more");
  }

  @Test
  void aTailCallSaysWhyTheDumpStays() {
    open(Programs.ENDLESS, "cells", "200", "tailCalls", true);
    stateAt(20);
    assertThat(next("call").get("rule").get("condition").text()).contains("tail position");
  }

  @Test
  void theRootsMarksAndTheFreedCellsAddUpToTheHeapAndTheFreeListHoldsThoseCells() {
    open(Programs.FACT, "cells", "200");
    stateAt(0);
    Field state = next("collection");
    Field collection = state.get("collection");
    assertThat(collection.get("roots").items())
        .map(root -> root.get("register").text())
        .containsExactly("NIL", "T", "F", "S", "E", "C", "D", "W");
    assertThat(
            collection.get("roots").items().stream()
                    .mapToLong(root -> number(root.get("marks")))
                    .sum()
                + number(collection.get("freed")))
        .isEqualTo(200);
    Field heap = state.get("moment").get("heap");
    int length = 0;
    for (long cell = number(state.get("moment").get("registers").get("FF")); cell != 0; length++) {
      cell = number(heap.get("cells").items().get((int) cell).items().get(4));
    }
    assertThat(length).isPositive().isEqualTo(200 - number(heap.get("inUse")));
  }

  @Test
  void thePlotOfALongRunStaysSmallAndKeepsItsPeak() {
    open(Programs.ENDLESS, "cells", "5000", "tailCalls", true);
    List<Field> usage = move("step", 300_000).get("extent").get("usage").items();
    assertThat(usage).hasSizeBetween(256, 512);
    assertThat(usage.stream().mapToLong(span -> number(span.get("high"))).max()).hasValue(5000);
  }

  @Test
  void outputThatDoublesFortyTimesEndsInAFault() {
    String doubling = "LDC NIL LD (0 . 0) LD (0 . 0) CONS CONS LDF (";
    open(
        "((LDC (A) LDF ("
            + doubling.repeat(40)
            + "LD (0 . 0) PRINT"
            + ") AP".repeat(41)
            + ") . NIL)",
        "objectCode",
        true,
        "dialect",
        "oxford");
    assertThat(stateAt(1000).get("fault").items().get(0).get("text").text())
        .startsWith("the output is longer than");
  }

  @Test
  void aHugeNumberIsShownByItsSize() {
    open("(<< 1 1000000)");
    assertThat(stateAt(100).get("result").text()).isEqualTo("#<number of 1,000,001 bits>");
  }

  @Test
  void aTraceIsWrittenOnceHoweverOftenItsStepIsMade() {
    open("(ADD 1 (TRACE 'X 2))");
    stateAt(9);
    stateAt(0);
    assertThat(stateAt(9).get("output").text()).isEqualTo("X 2\n");
  }

  @Test
  void aRecipeThatHasBecomeANumberKeepsItsBox() {
    open("(LET (ADD (FORCE R) 1) (R DELAY 5))");
    assertThat(stateAt(10).get("moment").get("diagram").get("boxes").items())
        .map(box -> box.get("heading").text())
        .anyMatch(heading -> heading.endsWith("forced"));
  }

  @Test
  void whatIsOverALimitIsRefusedByName() {
    assertThat(Json.write(open("1", "source", "1".repeat(Draft.MAX_LENGTH + 1)).value()))
        .contains("limit of 200,000 characters");
    assertThat(Json.write(open("1", "cells", "1000001").value()))
        .contains("at most 1,000,000 cells");
    assertThat(Json.write(open("(CAR ".repeat(201) + "1" + ")".repeat(201)).value()))
        .contains("limit of 200 levels");
  }

  @Test
  void aSnapshotRunsOnWithItsSource() {
    String program = "(REVERSE '(A B C))";
    open(program);
    stateAt(20);
    String request =
        Json.write(
            new JsonObject().put("op", "openSnapshot").put("name", "s.json").put("input", ""));
    assertThat(
            Field.parse(
                    engine.answer(
                        request, ask("op", "snapshot", "name", "s.json").get("text").text()))
                .get("source")
                .text())
        .isEqualTo(program);
    assertThat(number(stateAt(0).get("step"))).isEqualTo(20);
    assertThat(stateAt(9999).get("result").text()).isEqualTo("(C B A)");
    assertThat(engine.answer(request, "[1")).contains("cannot restore s.json");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(2 1 21)",
        "(HEAD X)",
        "(define (f) 1) (display (f))",
        "(FROB 1)",
        "; notation: none\n1",
        "[LDC, 1]",
        "{\"a\": 1}"
      })
  void noRemedySpeaksOfAFlagOrAFileName(String source) {
    assertThat(Json.write(open("1", "source", source).get("errors").value()))
        .contains("details")
        .doesNotContain("--", ".secd", "secd resume");
  }

  private Field save(Language course, Object... settings) {
    Map<Object, Object> starter = fields(Draft.starter(course));
    Map<Object, Object> draft = fields(Draft.starter(Language.BOOK));
    draft.putAll(object(settings));
    return ask("op", "save", "draft", draft, "starter", starter, "snapshot", "");
  }

  private static Map<Object, Object> fields(Draft draft) {
    return new HashMap<>((Map<?, ?>) Field.parse(Json.write(draft.toJson())).value());
  }

  private static Stream<Language> languages() {
    return Stream.of(
        Language.BOOK,
        Language.OXFORD,
        Language.BOOK.by(Strategy.NEED),
        new Language(Dialect.BOOK, Notations.named("kogge")),
        new Language(Dialect.BOOK, Notations.named("scheme")));
  }

  @ParameterizedTest
  @MethodSource("languages")
  void openGivesBackTheLanguageThatWasSavedOnAPageOfAnyCourse(Language course) {
    for (Language language : languages().toList()) {
      for (String name : List.of("p.lsp", "p.scm", "Ex 1.2")) {
        Map<Object, Object> draft = fields(Draft.starter(language));
        draft.putAll(object("name", name, "arguments", "(unclosed"));
        Map<Object, Object> starter = fields(Draft.starter(course));
        Field file = ask("op", "save", "draft", draft, "starter", starter, "snapshot", "");
        starter.putAll(object("name", file.get("name").text(), "source", file.get("text").text()));
        Field opened = ask("op", "classify", "draft", starter, "notation", "");

        assertThat(List.of("dialect", "notation", "strategy"))
            .as("%s as %s", language, name)
            .allMatch(field -> opened.get(field).text().equals(draft.get(field)));
      }
    }
  }

  @Test
  void aNotationWithAMistakeIsStillNamedInTheSavedFile() {
    Field file = save(Language.BOOK, "notation", "((RULE", "arguments", "1 (A B)");
    assertThat(file.get("text").text()).startsWith("; notation: course.notation\n");
    assertThat(file.get("command").text())
        .isEqualTo("secd run program.lsp --notation course.notation -- 1 '(A B)'");
  }

  /** Each line is indented by the parentheses above it, as the editor does it. */
  private static String indented(List<String> lines) {
    var text = new StringBuilder();
    for (String line : lines) {
      long depth = text.chars().map(c -> c == '(' ? 1 : c == ')' ? -1 : 0).sum();
      text.append("  ".repeat((int) depth)).append(line).append('\n');
    }
    return text.toString();
  }

  @ParameterizedTest
  @ValueSource(strings = {"fact.lsp", "sort.lsp", "queens.lsp", "account.scm", "queue.scm"})
  void aMissingParenthesisIsFoundOnItsLineThoughTheIndentationHidesIt(String example)
      throws IOException {
    List<String> lines =
        Files.readAllLines(Path.of("lisp-examples", example)).stream()
            .map(line -> line.replaceAll(";.*", "").strip())
            .filter(line -> !line.isEmpty())
            .toList();
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).endsWith(")")) {
        var broken = new ArrayList<>(lines);
        broken.set(i, lines.get(i).substring(0, lines.get(i).length() - 1));
        Field error =
            open(indented(broken), "notation", example.endsWith("scm") ? "scheme" : "")
                .get("errors")
                .items()
                .get(0);
        String message = error.get("text").text();
        assertThat(message.endsWith("this line") ? error.get("place").text() : message)
            .as("line %d: %s", i + 1, message)
            .containsPattern("(lsp:|line |, |or )" + (i + 1) + "\\b");
      }
    }
  }

  @Test
  void flatIndentationBlamesNoLine() {
    var flat =
        new Source(
            "p.lsp", "(LETREC (F 1)\n  (F LAMBDA (X)\n  (G X (H 1))\n  (G LAMBDA (X Y)\n  X))");
    assertThatThrownBy(() -> Reader.readAll(flat, LexicalSyntax.BOOK))
        .hasMessageContaining("the list that opens here");
  }

  @Test
  void aQuotedArgumentGetsAHint() {
    Field warning = open("(LAMBDA (L) L)", "arguments", "'(1 2)").get("warnings").items().get(0);
    assertThat(Json.write(warning.value())).contains("leave out the quote mark: (1 2)");
  }

  @Test
  void aFileOfDefinesShowsEachValueAndStepsThroughTheFirstThatFails() {
    open("(DEFINE (F X) (DIV 6 X)) (F 1) (F 2) (F 3)");
    assertThat(stateAt(0).get("output").text()).isEqualTo("6\n3\n");
    assertThat(stateAt(999).get("result").text()).isEqualTo("2");

    open("(DEFINE (F X) (DIV 6 X)) (F 1) (F 0) (F 3)");
    assertThat(stateAt(999).get("output").text()).isEqualTo("6\n");
    assertThat(stateAt(999).get("fault").items()).hasSize(1);
  }
}
