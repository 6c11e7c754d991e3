package secd.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.isa.Decoded;
import secd.isa.SourceInfo;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Dumps;
import secd.vm.Register;
import secd.vm.Vm;

/** S, E, C and D as lists that a person can read, each cut after its first rows. */
public final class Rows {
  private static final int MOST = 40;
  private static final int WIDTH = 60;

  /**
   * One row of a register.
   *
   * @param name a variable's name, or a word on the row
   * @param cell what the row shows; -1 for a row that says only how much is left out
   * @param heading whether it is the heading of a frame
   * @param fresh whether the last step made or changed it
   */
  public record Row(String name, String text, int cell, boolean heading, boolean fresh) {}

  private final Vm vm;
  private final Memory memory;

  private final IntPredicate written;

  public Rows(Vm vm, IntPredicate written) {
    this.vm = vm;
    this.memory = vm.memory();

    this.written = written;
  }

  public List<Row> stack() {
    var rows = new ArrayList<Row>();
    int rest = vm.get(Register.S);
    for (; memory.isPair(rest) && rows.size() < MOST; rest = memory.cdr(rest)) {
      rows.add(item("", rest, false));
    }
    addRemainder(rows, rest, memory::cdr);
    return rows;
  }

  public List<Row> environment() {
    var rows = new ArrayList<Row>();
    int rest = vm.get(Register.E);
    int number = vm.language().notation().firstIndex();
    for (FrameView frame : FrameView.of(vm, MOST / 2, MOST)) {
      boolean fresh = written.test(frame.cell());
      rows.add(
          new Row(
              Integer.toString(number++),
              frame.isDummy() ? "Ω, until RAP fills it" : Diagnostic.cut(frame.owner()),
              frame.cell(),
              true,
              fresh));
      frame.variables().stream()
          .filter(variable -> variable.value() != FrameView.MISSING)
          .forEach(variable -> rows.add(item(variable.name(), variable.link(), fresh)));
      addRemainder(rows, frame.rest(), memory::cdr);
      rest = memory.cdr(frame.cell());
    }
    addRemainder(rows, rest, memory::cdr);
    return rows;
  }

  public List<Row> control() {
    var rows = new ArrayList<Row>();
    int rest = vm.get(Register.C);
    for (Decoded next = vm.code().decode(rest);
        next != null && rows.size() < MOST;
        next = vm.code().decode(rest)) {
      rows.add(
          new Row(
              Listing.nameOf(next, vm.code(), vm.debugInfo()),
              LegibleGraph.instruction(vm, next, WIDTH),
              rest,
              false,
              false));
      rest = next.next();
    }
    if (!memory.isNil(rest)) {
      rows.add(new Row("", LegibleGraph.code(vm, rest, WIDTH), rest, false, false));
    }
    return rows;
  }

  /** Each entry is named for the call that it waits for, as the source wrote it. */
  public List<Row> dump() {
    var rows = new ArrayList<Row>();
    int rest = vm.get(Register.D);
    for (; memory.isPair(rest) && rows.size() < MOST; rest = Dumps.rest(memory, rest)) {
      int code = Dumps.code(memory, rest);
      SourceInfo info = vm.debugInfo().of(memory, code);
      Position call = info == null || !Dumps.startsWithCall(memory, rest) ? null : info.call();
      // A course's rules may put anything on the dump.
      boolean isCode =
          !vm.language().notation().hasRules()
              || memory.isNil(code)
              || vm.code().looksLikeCode(code);
      String kind =
          switch (memory.tag(rest)) {
            case Tag.CALL -> info != null && info.endsLet() ? "body" : "call";
            case Tag.UPDATE -> "force";
            default -> isCode ? "branch" : "entry";
          };
      // In object code the call's text is only its AP.
      boolean hasSource = call != null && call.text().startsWith("(");
      String text =
          call != null && hasSource
              ? excerpt(call)
              : (isCode ? "then " : "") + LegibleGraph.code(vm, code, WIDTH);
      rows.add(new Row(kind, text, rest, false, written.test(rest)));
    }
    addRemainder(rows, rest, dump -> Dumps.rest(memory, dump));
    return rows;
  }

  private static String excerpt(Position at) {
    int end = Math.min(at.end(), at.start() + 2 * WIDTH);
    return Diagnostic.cut(at.source().text().substring(at.start(), end).replaceAll("\\s+", " "));
  }

  /** The row of the car of {@code link}. */
  private Row item(String name, int link, boolean fresh) {
    int item = memory.car(link);
    return new Row(
        Diagnostic.cut(name),
        LegibleGraph.value(vm, item, WIDTH),
        item,
        false,
        fresh || written.test(link) || written.test(item));
  }

  /** Counts what is left of a list. One that is longer than the heap is a cycle. */
  private void addRemainder(List<Row> rows, int list, IntUnaryOperator next) {
    int count = 0;
    for (int rest = list;
        memory.isPair(rest) && count < memory.size();
        rest = next.applyAsInt(rest)) {
      count++;
    }
    if (count > 0) {
      String more = count == memory.size() ? "endlessly" : Diagnostic.grouped(count);
      rows.add(new Row("", "… " + more + " more", -1, false, false));
    } else if (!memory.isNil(list)) {
      rows.add(new Row(".", LegibleGraph.value(vm, list, WIDTH), list, false, false));
    }
  }
}
