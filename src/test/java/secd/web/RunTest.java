package secd.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static secd.web.Drafts.ENDLESS;
import static secd.web.Drafts.FACT;
import static secd.web.Drafts.heapOf;
import static secd.web.Drafts.never;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import secd.compiler.Compiler;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.ObjectCode;
import secd.replay.Landmark;
import secd.syntax.Datum;
import secd.syntax.Reader;
import secd.vm.Settings;

class RunTest {
  private static State stateAt(Run run, long step) {
    run.goTo(step, never());
    return run.state(Drafts::whole);
  }

  private static State next(Run run, Landmark landmark) {
    assertThat(run.seek(landmark, true, never())).isEqualTo(Run.Search.FOUND);
    return run.state(Drafts::whole);
  }

  private static List<String> texts(State state, String register) {
    return state.rows().get(register).stream()
        .map(row -> (row.name() + " " + row.text()).strip())
        .toList();
  }

  @Test
  void aRuleHasItsOperandsAndItsResultFilledIn() {
    Rule rule = stateAt(Drafts.run("(SUB 7 2)", heapOf(100)), 2).rule();

    assertThat(rule.mnemonic()).isEqualTo("SUB");
    assertThat(rule.before()).containsOnly(entry("a", "7"), entry("b", "2"));
    assertThat(rule.after()).containsEntry("x", "5");
  }

  @Test
  void registersShowNamesAndTheDumpShowsCalls() {
    Run run = Drafts.run(FACT, heapOf(400));
    next(run, Landmark.CALL);
    State state = stateAt(run, next(run, Landmark.CALL).step() + 1);

    assertThat(texts(state, "E")).containsExactly("0 FACT", "N 9", "1 local", "FACT #<FACT>");
    assertThat(texts(state, "D"))
        .startsWith("call (FACT (SUB N 1))", "branch then (RTN)", "call (FACT 10)");
    assertThat(texts(state, "C")).startsWith("N LD (0 . 0)", "LDC 0", "EQ");
    assertThat(state.rows().get("D")).extracting(Rows.Row::fresh).startsWith(true, false);
  }

  @Test
  void aLongDumpIsCutAndCounted() {
    State state = stateAt(Drafts.run(ENDLESS, heapOf(100_000)), 7010);

    assertThat(texts(state, "D")).hasSize(41).endsWith("… 961 more");
  }

  @Test
  void aTailCallSaysWhyTheDumpStays() {
    Run run = Drafts.run(ENDLESS, new Settings(200, false, true, false));
    next(run, Landmark.CALL);

    assertThat(next(run, Landmark.CALL).rule().text()).contains("tail position");
  }

  @Test
  void theRootsMarksAndTheFreedCellsAddUpToTheHeap() {
    Marking marking = next(Drafts.run(FACT, heapOf(200)), Landmark.COLLECTION).marking();

    assertThat(marking.roots())
        .extracting(Marking.Root::register)
        .containsExactly("NIL", "T", "F", "S", "E", "C", "D", "W");
    assertThat(marking.freed()).isPositive();
    assertThat(marking.roots().stream().mapToInt(Marking.Root::marks).sum() + marking.freed())
        .isEqualTo(200);
  }

  @Test
  void theFreeListLeadsFromFfThroughEveryFreeCell() {
    State state = next(Drafts.run(FACT, heapOf(200)), Landmark.COLLECTION);
    int length = 0;
    for (int cell = state.registers().get("FF"); cell != 0; length++) {
      assertThat(state.heap().cells().get(cell).kind()).isEqualTo("free");
      cell = state.heap().cells().get(cell).cdr();
    }

    assertThat(length).isPositive().isEqualTo(200 - state.heap().inUse());
  }

  @Test
  void aSearchThatFindsNothingLeavesTheRunWhereItWas() {
    Run run = Drafts.run(FACT, heapOf(400));
    run.goTo(20, never());

    assertThat(run.seek(Landmark.RAP, true, never())).isEqualTo(Run.Search.NONE);
    assertThat(run.seek(Landmark.FAULT, true, never())).isEqualTo(Run.Search.NONE);
    assertThat(run.vm().steps()).isEqualTo(20);
  }

  @Test
  void aRunStopsWhereItIsWhenItsTimeIsUp() {
    Run run = Drafts.run(ENDLESS, new Settings(200, false, true, false));

    assertThat(run.goTo(Long.MAX_VALUE, Deadline.after(Duration.ofSeconds(-1)))).isFalse();
    assertThat(run.vm().steps()).isEqualTo(1);
  }

  @Test
  void thePlotOfALongRunStaysSmallAndKeepsItsPeak() {
    Run run = Drafts.run(ENDLESS, new Settings(5000, false, true, false));
    run.goTo(300_000, never());
    List<Usage.Span> usage = run.extent().usage();

    assertThat(usage).hasSizeBetween(256, 512);
    assertThat(usage.stream().mapToInt(Usage.Span::high).max()).hasValue(5000);
  }

  @Test
  void outputThatDoublesFortyTimesEndsInAFault() {
    String doubling = "LDC NIL LD (0 . 0) LD (0 . 0) CONS CONS LDF (";
    String code =
        "((LDC (A) LDF ("
            + doubling.repeat(40)
            + "LD (0 . 0) PRINT"
            + ") AP".repeat(41)
            + ") . NIL)";
    ObjectCode program = Compiler.assemble(new Source("doubling.cls", code), Dialect.OXFORD);
    State state = stateAt(Run.start(program, List.of(), heapOf(2000), 1000), 1000);

    assertThat(state.fault().get(0).text()).startsWith("the output is longer than");
  }

  @Test
  void aHugeNumberIsShownByItsSize() {
    State state = stateAt(Drafts.run("(<< 1 1000000)", heapOf(100)), 100);

    assertThat(state.result()).isEqualTo("#<number of 1,000,001 bits>");
  }

  @Test
  void eachExampleHasItsArgumentsAndRunsInTheHeapChosenForIt() throws IOException {
    List<RunRequest> examples = Examples.all();
    assertThat(examples).extracting(RunRequest::name).contains("fact.lsp", "hamming.lso");

    for (RunRequest example : examples) {
      Dialect dialect = Dialect.valueOf(example.dialect().toUpperCase(Locale.ROOT));
      ObjectCode program = Drafts.compile(example.source(), dialect);
      List<Datum> arguments =
          Reader.readAll(new Source("arguments", example.arguments()), dialect.notation());
      int cells = HeapSize.fitting(program, arguments, false, never());
      Run run = Run.start(program, arguments, heapOf(cells), Api.MAX_STEPS);

      assertThat(run.outline().warnings()).as(example.name()).isEmpty();
      for (long step : new long[] {1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 200_000}) {
        assertThat(stateAt(run, step).fault()).as(example.name()).isEmpty();
      }
    }
  }
}
