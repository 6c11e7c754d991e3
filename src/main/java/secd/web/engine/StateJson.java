package secd.web.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.json.Json;
import secd.memory.Cells;
import secd.replay.CollectionEvent;
import secd.replay.Replay;
import secd.replay.Transition;
import secd.syntax.Numerals;
import secd.view.CellView;
import secd.view.Diagram;
import secd.view.HeapView;
import secd.view.Reachability;
import secd.view.ResultView;
import secd.view.Rows;
import secd.view.RuleView;
import secd.vm.Register;
import secd.vm.Vm;

/** The view model of a run's present state, in the form that the page's script draws. */
final class StateJson {
  /** How many cells the grid shows at a time. */
  private static final int WINDOW = 1000;

  private static final int MOST_BOXES = 24;

  private final Replay replay;
  private final Run run;
  private final String root;
  private final int window;

  /**
   * Prepares to show {@code run}.
   *
   * @param root the register or the address that the diagram starts from
   * @param window an address that the grid is to hold; negative to follow the run
   */
  StateJson(Run run, String root, int window) {
    this.run = run;
    this.replay = run.replay;
    this.root = root;
    this.window = window;
  }

  Object state() {
    Vm next = run.lookAhead();
    Object collection = replay.collection().map(this::collection).orElse(null);
    Vm vm = replay.vm();
    Transition transition = replay.transition();
    Fault fault = replay.fault();
    List<Integer> written =
        IntStream.range(0, transition.writes()).map(transition::written).boxed().toList();
    return Json.object(
        "step",
        vm.steps(),
        "moment",
        moment(vm, written, written.isEmpty() ? vm.get(Register.S) : written.get(0)),
        "changed",
        Stream.of(Register.values()).filter(transition::hasChanged).map(Register::name).toList(),
        "collection",
        collection,
        "rule",
        vm.isHalted() ? null : rule(RuleView.of(vm, next)),
        "opcode",
        vm.isHalted() || vm.sourceInfo() == null ? -1 : vm.memory().car(vm.get(Register.C)),
        "halted",
        vm.isHalted(),
        "result",
        ResultView.of(vm),
        "fault",
        fault == null
            ? List.of()
            : new Messages(run.source)
                .of(
                    fault.diagnostics(),
                    run.source == null ? null : vm.backtrace().positionIn(run.source)));
  }

  /** What the registers, the diagram and the grid show. All three always show the same moment. */
  private Map<String, @Nullable Object> moment(Vm vm, List<Integer> written, int busiestCell) {
    Map<String, @Nullable Object> registers = Json.object();
    for (Register register : Register.values()) {
      registers.put(register.name(), vm.get(register));
    }
    var rows = new Rows(vm, written::contains);
    int size = vm.memory().size();
    int from = Math.min(window < 0 ? busiestCell : window, size - 1) / WINDOW * WINDOW;
    int drawn =
        Numerals.isNumeral(root)
            ? Math.min(Integer.parseInt(root), size - 1)
            : vm.get(Register.valueOf(root));
    return Json.object(
        "registers",
        registers,
        "written",
        written,
        "rows",
        Json.object(
            "S",
            rows(rows.stack()),
            "E",
            rows(rows.environment()),
            "C",
            rows(rows.control()),
            "D",
            rows(rows.dump())),
        "diagram",
        diagram(drawn, new Diagram(vm, drawn, MOST_BOXES, replay::wasRecipe)),
        "heap",
        heap(vm, HeapView.between(vm, from, Math.min(size, from + WINDOW))));
  }

  private Object collection(CollectionEvent event) {
    Vm before = event.before();
    Map<Register, Integer> marks = new Reachability(before, 0, 0).marksByRoot();
    int live = marks.values().stream().mapToInt(Integer::intValue).sum();
    return Json.object(
        "number",
        before.memory().heap().collections(),
        "lost",
        event.lostCell(),
        "freed",
        before.memory().inUse() - live,
        "roots",
        marks.entrySet().stream()
            .filter(mark -> mark.getKey() != Register.R || before.get(Register.R) != Cells.NIL)
            .map(mark -> Json.object("register", mark.getKey().name(), "marks", mark.getValue()))
            .toList(),
        "moment",
        moment(before, List.of(), Math.max(event.lostCell(), before.get(Register.S))));
  }

  private static Object rows(List<Rows.Row> rows) {
    return rows.stream()
        .map(
            row ->
                Json.object(
                    "name",
                    row.name(),
                    "text",
                    row.text(),
                    "cell",
                    row.cell(),
                    "heading",
                    row.heading(),
                    "fresh",
                    row.fresh()))
        .toList();
  }

  /**
   * A cell is an array, since there are many: kind, sign, text, car, cdr, keeper, registers, and
   * last write.
   */
  private Object heap(Vm vm, HeapView heap) {
    var cells = new ArrayList<Object>();
    for (CellView cell : heap.cells()) {
      int address = heap.from() + cells.size();
      Register keeper = heap.reachability().keeper(address);
      cells.add(
          List.of(
              key(cell.kind()),
              cell.sign(),
              cell.text(),
              cell.car(),
              cell.cdr(),
              keeper == null ? "" : keeper.name(),
              HeapView.registersAt(vm, address),
              replay.lastWrite(address).orElse(-1)));
    }
    return Json.object(
        "size",
        vm.memory().size(),
        "inUse",
        vm.memory().inUse(),
        "from",
        heap.from(),
        "cells",
        cells);
  }

  private static Object diagram(int drawn, Diagram diagram) {
    return Json.object(
        "root",
        drawn,
        "boxes",
        diagram.boxes().stream()
            .map(
                box ->
                    Json.object(
                        "address",
                        box.address(),
                        "kind",
                        box.kind() == null ? "folded" : key(box.kind()),
                        "heading",
                        box.heading(),
                        "slots",
                        box.slots().stream()
                            .map(slot -> Json.object("text", slot.text(), "code", slot.code()))
                            .toList()))
            .toList(),
        "pointers",
        diagram.pointers().stream()
            .map(
                pointer ->
                    Json.object(
                        "from",
                        pointer.from(),
                        "to",
                        pointer.to(),
                        "isCdr",
                        pointer.isCdr(),
                        "role",
                        key(pointer.role())))
            .toList());
  }

  private static @Nullable Object rule(@Nullable RuleView view) {
    return view == null
        ? null
        : Json.object(
            "name",
            view.name(),
            "before",
            parts(view.before()),
            "after",
            view.rule().after().isEmpty() ? null : parts(view.after()),
            "condition",
            view.rule().condition());
  }

  private static Object parts(List<RuleView.Part> parts) {
    return parts.stream()
        .map(
            part ->
                Json.object(
                    "text", part.text(), "isVariable", part.isVariable(), "value", part.value()))
        .toList();
  }

  /** The sign and the name of each kind of cell. */
  static Object kinds() {
    Map<String, @Nullable Object> kinds = Json.object();
    for (CellView.Kind kind : CellView.Kind.values()) {
      kinds.put(key(kind), Json.object("sign", kind.sign, "label", kind.label));
    }
    return kinds;
  }

  private static String key(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
