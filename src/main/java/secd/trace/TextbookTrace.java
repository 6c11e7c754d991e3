package secd.trace;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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

  private final Table table;
  private final Legend legend = new Legend();
  private final List<List<String>> rows = new ArrayList<>();
  private final boolean isWorksheet;
  private List<String> firstDefinitions = List.of();
  private boolean hasChoices;

  /** A worksheet shows only the first row, and the definitions which that needs. */
  public TextbookTrace(Replay replay, Table table, boolean isWorksheet) {
    super(replay);
    this.table = table;
    this.isWorksheet = isWorksheet;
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
    if (rows.size() == 1) {
      firstDefinitions = legend.definitions();
    }
  }

  @Override
  void stepped() {
    legend.observe(replay);
  }

  @Override
  void end() throws IOException {
    Vm vm = replay.vm();
    var headings = new ArrayList<>(List.of("step"));
    Register.SHOWN.stream()
        .filter(register -> hasChoices || register != Register.R)
        .forEach(register -> headings.add(register.name()));
    String outcome =
        vm.isHalted() && !isWorksheet
            ? ResultView.ending(vm, () -> legend.value(vm, vm.result()))
            : "";
    table.write(
        headings,
        rows.stream().map(row -> row.subList(0, headings.size())).toList(),
        isWorksheet ? Math.min(1, rows.size()) : rows.size(),
        isWorksheet ? firstDefinitions : legend.definitions(),
        outcome);
  }
}
