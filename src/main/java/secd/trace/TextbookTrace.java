package secd.trace;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.memory.Cells;
import secd.replay.Replay;
import secd.view.Legend;
import secd.view.ResultView;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * A trace as the textbooks print one: nothing is cut, and long parts have short names, defined
 * once.
 */
public final class TextbookTrace extends Trace {
  /** The table is kept until its end, to size its columns. */
  private static final int MOST_ROWS = 10_000;

  private final Markup markup;
  private final Layout layout;
  private final Legend legend = new Legend();
  private final List<List<String>> rows = new ArrayList<>();
  private final List<String> instructions = new ArrayList<>();

  /** Each of the course's own rules that has applied, with the steps at which it has. */
  private final Map<String, List<String>> courseRules = new LinkedHashMap<>();

  private List<String> firstDefinitions = List.of();
  private boolean hasChoices;

  /** What the table shows. */
  public enum Layout {
    REGISTERS,
    /** The first row, the names that it needs, and a column for the instruction. */
    WORKSHEET,
    /** A worksheet that is filled in. */
    ANSWER_KEY
  }

  public TextbookTrace(Replay replay, Markup markup, Layout layout) {
    super(replay);
    this.markup = markup;
    this.layout = layout;
  }

  @Override
  void state() {
    if (rows.size() == MOST_ROWS) {
      throw new Fault(
          Fault.Kind.STEP_LIMIT,
          "this table would be longer than the limit of " + Diagnostic.count(MOST_ROWS, "row"),
          "choose a part with --from and --to");
    }
    Vm vm = replay.vm();
    hasChoices |= vm.get(Register.R) != Cells.NIL;
    var row = new ArrayList<>(List.of(Long.toString(vm.steps())));
    Register.SHOWN.forEach(register -> row.add(legend.register(vm, register)));
    rows.add(row);
    instructions.add(Objects.requireNonNullElse(vm.nextName(), TheirStates.NO_INSTRUCTION));
    if (rows.size() == 1) {
      firstDefinitions = legend.definitions();
    }
    String rule = courseRule();
    if (rule != null) {
      courseRules.computeIfAbsent(rule, key -> new ArrayList<>()).add(row.get(0));
    }
  }

  @Override
  void stepped() {
    legend.observe(replay);
  }

  @Override
  void end() throws IOException {
    var headings = new ArrayList<>(List.of("step"));
    Register.SHOWN.stream()
        .filter(register -> hasChoices || register != Register.R)
        .forEach(register -> headings.add(register.name()));
    for (int i = 0; i < rows.size(); i++) {
      List<String> row = rows.get(i);
      row.subList(headings.size(), row.size()).clear();
      if (layout != Layout.REGISTERS) {
        row.add(instructions.get(i));
      }
    }
    if (layout != Layout.REGISTERS) {
      headings.add("instruction");
    }
    List<String> notes = notes();
    markup.table(
        layout == Layout.WORKSHEET
            ? new Table(headings, rows, Math.min(1, rows.size()), notes, firstDefinitions)
            : new Table(headings, rows, rows.size(), notes, legend.definitions()));
  }

  /** A worksheet states the course's rules too, but not where they apply. */
  private List<String> notes() {
    Vm vm = replay.vm();
    boolean isBlank = layout == Layout.WORKSHEET;
    var notes = new ArrayList<String>();
    if (vm.isHalted() && !isBlank) {
      notes.add(ResultView.ending(vm, () -> legend.value(vm, vm.result())));
    }
    courseRules.forEach(
        (rule, steps) -> {
          String where =
              (steps.size() == 1 ? " at step " : " at steps ") + String.join(", ", steps);
          notes.add("rule" + (isBlank ? "" : where) + ": " + rule);
        });
    return notes;
  }
}
