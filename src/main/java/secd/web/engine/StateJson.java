package secd.web.engine;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.json.JsonObject;
import secd.memory.Cells;
import secd.memory.Tag;
import secd.number.Numerals;
import secd.replay.CollectionEvent;
import secd.replay.Replay;
import secd.replay.Transition;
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
  private final int kept;

  /**
   * Prepares to show {@code run}.
   *
   * @param root the register or the address that the diagram starts from
   * @param window an address that the grid is to hold; negative to follow the run
   * @param kept a cell whose facts are wanted wherever the grid is; negative for none
   */
  StateJson(Run run, String root, int window, int kept) {
    this.run = run;
    this.replay = run.replay;
    this.root = root;
    this.window = window;
    this.kept = kept;
  }

  JsonObject state() {
    Vm next = run.lookAhead();
    JsonObject collection = replay.collection().map(this::collection).orElse(null);
    Vm vm = replay.vm();
    Transition transition = replay.transition();
    Fault fault = replay.fault();
    List<Integer> written =
        IntStream.range(0, transition.writes()).map(transition::written).boxed().toList();
    return new JsonObject()
        .put("step", vm.steps())
        .put("moment", moment(vm, written, written.isEmpty() ? vm.get(Register.S) : written.get(0)))
        .put(
            "changed",
            Stream.of(Register.values())
                .filter(transition::hasChanged)
                .map(Register::name)
                .toList())
        .put("collection", collection)
        .put("rule", vm.isHalted() ? null : rule(RuleView.of(vm, next)))
        .put("output", run.output())
        .put("halted", vm.isHalted())
        .put("inputEnded", vm.hasRunOutOfInput())
        .put("result", ResultView.of(vm))
        .put(
            "fault",
            fault == null
                ? List.of()
                : new Messages(run.source)
                    .of(
                        fault.diagnostics(),
                        run.source == null ? null : vm.backtrace().positionIn(run.source)));
  }

  /** What the code, the registers, the diagram and the grid show of one moment. */
  private JsonObject moment(Vm vm, List<Integer> written, int busiestCell) {
    var registers = new JsonObject();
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
    return new JsonObject()
        .put("registers", registers)
        .put(
            "opcode",
            vm.isHalted() || vm.sourceInfo() == null ? -1 : vm.memory().car(vm.get(Register.C)))
        .put("written", written)
        .put(
            "rows",
            new JsonObject()
                .put("S", rows(rows.stack()))
                .put("E", rows(rows.environment()))
                .put("C", rows(rows.control()))
                .put("D", rows(rows.dump())))
        .put("diagram", diagram(drawn, new Diagram(vm, drawn, MOST_BOXES, replay::wasRecipe)))
        .put("heap", heap(vm, HeapView.between(vm, from, Math.min(size, from + WINDOW))));
  }

  private JsonObject collection(CollectionEvent event) {
    Vm before = event.before();
    var reachability = new Reachability(before, 0, before.memory().size());
    Map<Register, Integer> marks = reachability.marksByRoot();
    int live = marks.values().stream().mapToInt(Integer::intValue).sum();
    return new JsonObject()
        .put("number", before.memory().heap().collections())
        .put(
            "isFull",
            before.memory().inUse() == before.memory().size() || !before.settings().stress())
        .put("inStep", replay.fault() == null ? replay.transition().collections() : 1)
        .put("lost", event.lostCell())
        .put(
            "window",
            event.lostCell() < 0 ? busiestWindow(before, reachability, null) : event.lostCell())
        .put("freed", before.memory().inUse() - live)
        .put(
            "roots",
            marks.entrySet().stream()
                .filter(mark -> mark.getKey() != Register.R || before.get(Register.R) != Cells.NIL)
                .map(
                    mark ->
                        new JsonObject()
                            .put("register", mark.getKey().name())
                            .put("marks", mark.getValue())
                            .put("window", busiestWindow(before, reachability, mark.getKey())))
                .toList())
        .put(
            "moment",
            moment(before, List.of(), Math.max(event.lostCell(), before.get(Register.S))));
  }

  /** The start of the window with the most cells that {@code keeper} marks, or that none does. */
  private static int busiestWindow(Vm vm, Reachability reachability, @Nullable Register keeper) {
    int[] counts = new int[vm.memory().size() / WINDOW + 1];
    int busiest = 0;
    for (int cell = 0; cell < vm.memory().size(); cell++) {
      if (reachability.keeper(cell) == keeper
          && vm.memory().tag(cell) != Tag.FREE
          && ++counts[cell / WINDOW] > counts[busiest]) {
        busiest = cell / WINDOW;
      }
    }
    return busiest * WINDOW;
  }

  private static List<JsonObject> rows(List<Rows.Row> rows) {
    return rows.stream()
        .map(
            row ->
                new JsonObject()
                    .put("name", row.name())
                    .put("text", row.text())
                    .put("cell", row.cell())
                    .put("heading", row.heading())
                    .put("fresh", row.fresh()))
        .toList();
  }

  private JsonObject heap(Vm vm, HeapView heap) {
    var json =
        new JsonObject()
            .put("size", vm.memory().size())
            .put("inUse", vm.memory().inUse())
            .put("from", heap.from())
            .put(
                "cells",
                IntStream.range(0, heap.cells().size())
                    .mapToObj(i -> cell(vm, heap, heap.from() + i))
                    .toList());
    boolean isElsewhere = kept < heap.from() || kept >= heap.from() + heap.cells().size();
    if (isElsewhere && kept >= 0 && kept < vm.memory().size()) {
      List<Object> facts = cell(vm, HeapView.between(vm, kept, kept + 1), kept);
      json.put("kept", new JsonObject().put("address", kept).put("facts", facts));
    }
    return json;
  }

  /**
   * A cell is an array, since there are many: kind, sign, text, car, cdr, keeper, registers, last
   * write and elements.
   */
  private List<Object> cell(Vm vm, HeapView heap, int address) {
    CellView cell = heap.cells().get(address - heap.from());
    Register keeper = heap.reachability().keeper(address);
    return List.of(
        key(cell.kind()),
        cell.sign(),
        cell.text(),
        cell.car(),
        cell.cdr(),
        keeper == null ? "" : keeper.name(),
        HeapView.registersAt(vm, address),
        replay.lastWrite(address).orElse(-1),
        cell.elements());
  }

  private static JsonObject diagram(int drawn, Diagram diagram) {
    return new JsonObject()
        .put("root", drawn)
        .put(
            "boxes",
            diagram.boxes().stream()
                .map(
                    box ->
                        new JsonObject()
                            .put("address", box.address())
                            .put("kind", box.kind() == null ? "folded" : key(box.kind()))
                            .put("heading", box.heading())
                            .put(
                                "slots",
                                box.slots().stream()
                                    .map(
                                        slot ->
                                            new JsonObject()
                                                .put("text", slot.text())
                                                .put("code", slot.code()))
                                    .toList()))
                .toList())
        .put(
            "pointers",
            diagram.pointers().stream()
                .map(
                    pointer ->
                        new JsonObject()
                            .put("from", pointer.from())
                            .put("to", pointer.to())
                            .put("slot", pointer.slot())
                            .put("isCdr", pointer.isCdr())
                            .put("role", key(pointer.role())))
                .toList());
  }

  static @Nullable JsonObject rule(@Nullable RuleView view) {
    return view == null
        ? null
        : new JsonObject()
            .put("name", view.name())
            .put("before", parts(view.before()))
            .put("after", view.rule().after().isEmpty() ? null : parts(view.after()))
            .put("condition", view.rule().condition());
  }

  private static List<JsonObject> parts(List<RuleView.Part> parts) {
    return parts.stream()
        .map(
            part ->
                new JsonObject()
                    .put("text", part.text())
                    .put("isVariable", part.isVariable())
                    .put("value", part.value()))
        .toList();
  }

  /** The sign and the name of each kind of cell. */
  static JsonObject kinds() {
    var kinds = new JsonObject();
    for (CellView.Kind kind : CellView.Kind.values()) {
      kinds.put(
          key(kind),
          new JsonObject()
              .put("sign", kind.sign)
              .put("label", kind.label)
              .put("isScheme", kind.isScheme()));
    }
    return kinds;
  }

  private static String key(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
