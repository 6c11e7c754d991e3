package secd.web.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Programs;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.json.Field;
import secd.json.Json;
import secd.json.JsonObject;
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
    assertThat(move("step", 9).get("extent").get("output").items())
        .map(piece -> piece.get("text").text())
        .containsExactly("X 2\n");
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
            Field.parse(engine.answer(request, ask("op", "snapshot").get("text").text()))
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
        "(define (f) 1) (f)",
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
}
