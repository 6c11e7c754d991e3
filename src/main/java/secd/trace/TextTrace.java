package secd.trace;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.IntFunction;
import secd.memory.Cells;
import secd.replay.Replay;
import secd.view.AnsiStyle;
import secd.view.LegibleGraph;
import secd.view.ResultView;
import secd.view.StepAnnotations;
import secd.vm.Register;
import secd.vm.Vm;

/** A trace as a table, one row a step. */
public final class TextTrace extends Trace {
  public static final int LEAST_WIDTH = 60;
  private static final int DEFAULT_WIDTH = 80;

  private static final List<Register> COLUMNS =
      List.of(Register.S, Register.E, Register.C, Register.D);
  private static final int[] PERCENTS = {26, 24, 28, 22};
  private static final String GAP = "  ";

  private final Writer out;
  private final int width;
  private final AnsiStyle ink;
  private int stepWidth;
  private int choices = Cells.NIL;

  public TextTrace(Replay replay, Writer out, int width, AnsiStyle ink) {
    super(replay);
    this.out = out;
    this.width = width;
    this.ink = ink;
  }

  /** The width for a terminal of so many columns, where 0 stands for none. */
  public static int widthFor(int columns) {
    return columns == 0 ? DEFAULT_WIDTH : Math.max(columns, LEAST_WIDTH);
  }

  @Override
  void state() throws IOException {
    String step = Long.toString(replay.step());
    if (step.length() > stepWidth) {
      stepWidth = Math.max(step.length(), "step".length());
      line(ink.heading(row("step", column -> COLUMNS.get(column).name())));
    }
    Vm vm = replay.vm();
    if (vm.get(Register.R) != choices) {
      choices = vm.get(Register.R);
      remark("R = " + LegibleGraph.register(vm, Register.R, remarkWidth() - "R = ".length()));
    }
    line(row(step, column -> LegibleGraph.register(vm, COLUMNS.get(column), widthOf(column))));
  }

  @Override
  void stepped() throws IOException {
    for (String remark : StepAnnotations.of(replay, remarkWidth())) {
      remark(remark);
    }
  }

  @Override
  void end() throws IOException {
    Vm vm = replay.vm();
    if (vm.isHalted()) {
      int room = width - ResultView.ending(vm, () -> "").length();
      line(ink.heading(ResultView.ending(vm, () -> LegibleGraph.value(vm, vm.result(), room))));
    }
  }

  private String row(String step, IntFunction<String> cells) {
    var row = new StringBuilder(" ".repeat(stepWidth - step.length())).append(step);
    for (int column = 0; column < COLUMNS.size(); column++) {
      String cell = cells.apply(column);
      row.append(GAP).append(cell);
      row.append(" ".repeat(widthOf(column) - cell.codePointCount(0, cell.length())));
    }
    return row.toString().stripTrailing();
  }

  private int widthOf(int column) {
    return (width - stepWidth - COLUMNS.size() * GAP.length()) * PERCENTS[column] / 100;
  }

  private int remarkWidth() {
    return width - stepWidth - GAP.length();
  }

  private void remark(String text) throws IOException {
    line(" ".repeat(stepWidth) + GAP + ink.remark(text));
  }

  private void line(String text) throws IOException {
    out.append(text).append('\n');
  }
}
