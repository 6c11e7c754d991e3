package secd.web;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.Decoded;
import secd.isa.Index;
import secd.isa.Names;
import secd.isa.Op;
import secd.isa.SourceInfo;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.vm.Register;
import secd.vm.Vm;

/** The compiled code, one instruction a line, each tied to the source that it came from. */
final class Listing {
  private static final int MOST_LINES = 5000;
  private static final int WIDTH = 60;

  /**
   * One instruction.
   *
   * @param opcode the address of its opcode cell, by which a state names it
   * @param depth how many code lists it lies within
   * @param name the variable that it loads or the function that it makes, or else empty
   * @param from where its form starts in the source; -1 if it comes from a library
   */
  record Line(int opcode, int depth, String text, String name, int from, int to) {}

  private record Rest(int code, int depth) {}

  private Listing() {}

  /** The code lists {@code heads}, and those within them. */
  static List<Line> of(Vm vm, List<Integer> heads, @Nullable Source source) {
    var values = new ShortTexts(vm);
    var lines = new ArrayList<Line>();
    var listed = new BitSet();
    var waiting = new ArrayDeque<Rest>();
    heads.forEach(head -> waiting.add(new Rest(head, 0)));
    while (!waiting.isEmpty() && lines.size() < MOST_LINES) {
      Rest rest = waiting.pop();
      Decoded decoded = Decoded.at(vm.memory(), rest.code());
      if (decoded == null || listed.get(rest.code())) {
        continue;
      }
      listed.set(rest.code());
      boolean holdsCode = decoded.instruction().operands().areCode();
      SourceInfo note = vm.notes().of(vm.memory(), rest.code());
      Position at = note != null && note.at().source() == source ? note.at() : null;
      lines.add(
          new Line(
              vm.memory().car(rest.code()),
              rest.depth(),
              holdsCode ? decoded.instruction().mnemonic() : values.instruction(decoded, WIDTH),
              name(vm, decoded),
              at == null ? -1 : at.start(),
              at == null ? -1 : at.end()));
      waiting.push(new Rest(decoded.next(), rest.depth()));
      for (int i = decoded.operands().size() - 1; holdsCode && i >= 0; i--) {
        waiting.push(new Rest(decoded.operand(i), rest.depth() + 1));
      }
    }
    return lines;
  }

  /** The code that a machine in mid-run still has, outermost first. */
  static List<Integer> headsIn(Vm vm) {
    Memory memory = vm.memory();
    var heads = new ArrayList<Integer>();
    // The compiler conses code from the end, so a list lies above all that it holds.
    for (int cell = memory.size() - 1; cell > Cells.NIL && heads.size() < MOST_LINES; cell--) {
      if (vm.notes().of(memory, cell) != null) {
        heads.add(cell);
      }
    }
    heads.add(vm.get(Register.C));
    return heads;
  }

  /** The variable that an LD loads, or the function that an LDF makes, if the source names it. */
  static String name(Vm vm, Decoded decoded) {
    Memory memory = vm.memory();
    if (decoded.instruction() == Op.LDF) {
      Names names = namesAt(vm, decoded.operand(0));
      return names != null && names.areParameters() ? Diagnostic.cut(names.function()) : "";
    }
    Names names = namesAt(vm, decoded.address());
    if (decoded.instruction() != Op.LD
        || names == null
        || !Index.isWellFormed(memory, decoded.operand(0))) {
      return "";
    }
    String variable = names.variable(Index.of(memory, decoded.operand(0)));
    return variable == null ? "" : Diagnostic.cut(variable);
  }

  static @Nullable Names namesAt(Vm vm, int code) {
    SourceInfo note = vm.notes().of(vm.memory(), code);
    return note == null ? null : note.names();
  }
}
