package secd.web;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.isa.Decoded;
import secd.isa.Names;
import secd.isa.SourceInfo;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Dumps;
import secd.vm.Register;
import secd.vm.Vm;

/** S, E, C and D as lists that a person can read, each cut after its first rows. */
final class Rows {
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
  record Row(String name, String text, int cell, boolean heading, boolean fresh) {}

  private final Vm vm;
  private final Memory memory;
  private final ShortTexts values;
  private final IntPredicate written;

  Rows(Vm vm, IntPredicate written) {
    this.vm = vm;
    this.memory = vm.memory();
    this.values = new ShortTexts(vm);
    this.written = written;
  }

  List<Row> stack() {
    var rows = new ArrayList<Row>();
    addItems(rows, vm.get(Register.S), List.of(), false);
    return rows;
  }

  List<Row> environment() {
    var rows = new ArrayList<Row>();
    Names names = Listing.namesAt(vm, vm.get(Register.C));
    int rest = vm.get(Register.E);
    for (int depth = 0; memory.isPair(rest) && rows.size() < MOST; depth++) {
      boolean fresh = written.test(rest);
      String owner = names == null ? "frame" : names.areParameters() ? names.function() : "local";
      boolean isDummy = memory.tag(rest) == Tag.DUMMY;
      String heading = isDummy ? "Ω, until RAP fills it" : Diagnostic.cut(owner);
      rows.add(new Row(Integer.toString(depth), heading, rest, true, fresh));
      if (!isDummy) {
        addItems(rows, memory.car(rest), names == null ? List.of() : names.variables(), fresh);
      }
      names = names == null ? null : names.outer();
      rest = memory.cdr(rest);
    }
    addRemainder(rows, rest, memory::cdr);
    return rows;
  }

  List<Row> control() {
    var rows = new ArrayList<Row>();
    int rest = vm.get(Register.C);
    for (Decoded next = Decoded.at(memory, rest);
        next != null && rows.size() < MOST;
        next = Decoded.at(memory, rest)) {
      rows.add(
          new Row(Listing.name(vm, next), values.instruction(next, WIDTH), rest, false, false));
      rest = next.next();
    }
    if (!memory.isNil(rest)) {
      rows.add(new Row("", values.code(rest, WIDTH), rest, false, false));
    }
    return rows;
  }

  /** Each entry is named for the call that it waits for, as the source wrote it. */
  List<Row> dump() {
    var rows = new ArrayList<Row>();
    int rest = vm.get(Register.D);
    for (; memory.isPair(rest) && rows.size() < MOST; rest = Dumps.rest(memory, rest)) {
      int code = Dumps.code(memory, rest);
      SourceInfo note = vm.notes().of(memory, code);
      Position call = note == null || !Dumps.startsWithCall(memory, rest) ? null : note.call();
      String kind =
          switch (memory.tag(rest)) {
            case Tag.CALL -> note != null && note.endsLet() ? "body" : "call";
            case Tag.UPDATE -> "force";
            default -> "branch";
          };
      String text = call == null ? "then " + values.code(code, WIDTH) : excerpt(call);
      rows.add(new Row(kind, text, rest, false, written.test(rest)));
    }
    addRemainder(rows, rest, dump -> Dumps.rest(memory, dump));
    return rows;
  }

  private static String excerpt(Position at) {
    int end = Math.min(at.end(), at.start() + 2 * WIDTH);
    return Diagnostic.cut(at.source().text().substring(at.start(), end).replaceAll("\\s+", " "));
  }

  private void addItems(List<Row> rows, int list, List<String> names, boolean fresh) {
    int rest = list;
    for (int i = 0; memory.isPair(rest) && i < MOST; i++, rest = memory.cdr(rest)) {
      String name = i < names.size() ? Diagnostic.cut(names.get(i)) : "";
      int item = memory.car(rest);
      boolean isNew = fresh || written.test(rest) || written.test(item);
      rows.add(new Row(name, values.text(item, WIDTH), item, false, isNew));
    }
    addRemainder(rows, rest, memory::cdr);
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
      String more = count == memory.size() ? "endlessly" : String.format(Locale.ROOT, "%,d", count);
      rows.add(new Row("", "… " + more + " more", -1, false, false));
    } else if (!memory.isNil(list)) {
      rows.add(new Row(".", values.text(list, WIDTH), list, false, false));
    }
  }
}
