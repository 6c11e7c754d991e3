package secd.web;

import secd.diagnostic.Diagnostic;
import secd.isa.Decoded;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Dumps;
import secd.vm.Vm;

/**
 * One cell, as the grid and the diagrams show it.
 *
 * @param text an atom, the name of a closure or an instruction; else empty
 * @param car -1 unless the cell is a Cons
 * @param cdr the same, except that a free cell has the next of the free list here
 */
record Cell(String kind, String text, int car, int cdr) {
  private static final int WIDTH = 24;

  /** The cell at {@code address}, which is in use. */
  static Cell at(Vm vm, int address) {
    Memory memory = vm.memory();
    var values = new ShortTexts(vm);
    if (memory.isAtom(address)) {
      String kind = memory.isInt(address) ? "number" : "symbol";
      return new Cell(kind, values.text(address, WIDTH), -1, -1);
    }
    int car = memory.car(address);
    int cdr = memory.cdr(address);
    if (memory.isClosure(address)) {
      return new Cell("closure", Diagnostic.cut(values.nameOf(address)), car, cdr);
    } else if (memory.isRecipe(address)) {
      return new Cell("recipe", memory.tag(address) == Tag.FORCING ? "forcing" : "", car, cdr);
    } else if (Dumps.startsWithCall(memory, address)) {
      return new Cell("call", "", car, cdr);
    } else if (memory.tag(address) == Tag.DUMMY) {
      return new Cell("dummy", "", car, cdr);
    }
    Decoded code = vm.notes().of(memory, address) == null ? null : Decoded.at(memory, address);
    return code == null
        ? new Cell("pair", "", car, cdr)
        : new Cell("code", values.instruction(code, WIDTH), car, cdr);
  }

  static Cell free(int next) {
    return new Cell("free", "", -1, next);
  }
}
