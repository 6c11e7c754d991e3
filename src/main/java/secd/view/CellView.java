package secd.view;

import secd.diagnostic.Diagnostic;
import secd.isa.Decoded;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Dumps;
import secd.vm.Vm;

/**
 * One cell, as every view shows it.
 *
 * @param text an atom, the name of a closure or an instruction; else empty
 * @param car -1 unless the cell is a Cons
 * @param cdr the same, except that a free cell in a {@link HeapView} has the next free one here
 */
public record CellView(Kind kind, String text, int car, int cdr) {
  private static final int WIDTH = 24;

  /** What a cell is to the reader. Each has a sign, so that no two differ by colour alone. */
  public enum Kind {
    NUMBER("7", "number"),
    SYMBOL("A", "symbol"),
    PAIR("•", "pair"),
    CODE("▸", "code"),
    CLOSURE("λ", "closure"),
    CALL("↩", "dump entry"),
    RECIPE("?", "recipe"),
    DUMMY("Ω", "dummy frame"),
    FREE("", "free");

    public final String sign;
    public final String label;

    Kind(String sign, String label) {
      this.sign = sign;
      this.label = label;
    }
  }

  public static CellView at(Vm vm, int address) {
    Memory memory = vm.memory();
    if (memory.tag(address) == Tag.FREE) {
      return new CellView(Kind.FREE, "", -1, -1);
    } else if (memory.isAtom(address)) {
      return new CellView(
          memory.isInt(address) ? Kind.NUMBER : Kind.SYMBOL,
          LegibleGraph.value(vm, address, WIDTH),
          -1,
          -1);
    }
    int car = memory.car(address);
    int cdr = memory.cdr(address);
    if (memory.isClosure(address)) {
      return new CellView(Kind.CLOSURE, Diagnostic.cut(vm.labels().nameOf(address)), car, cdr);
    } else if (memory.isRecipe(address)) {
      return new CellView(
          Kind.RECIPE, memory.tag(address) == Tag.FORCING ? "forcing" : "", car, cdr);
    } else if (Dumps.startsWithCall(memory, address)) {
      return new CellView(Kind.CALL, "", car, cdr);
    } else if (memory.tag(address) == Tag.DUMMY) {
      return new CellView(Kind.DUMMY, "", car, cdr);
    }
    Decoded code = vm.debugInfo().of(memory, address) == null ? null : vm.code().decode(address);
    return code == null
        ? new CellView(Kind.PAIR, "", car, cdr)
        : new CellView(Kind.CODE, LegibleGraph.instruction(vm, code, WIDTH), car, cdr);
  }

  public boolean isAtom() {
    return kind == Kind.NUMBER || kind == Kind.SYMBOL;
  }

  /** What a square of a grid has room for. */
  public String sign() {
    if (kind == Kind.NUMBER) {
      return text.length() <= 3 ? text : "#";
    }
    return kind == Kind.SYMBOL
        ? text.substring(
            0, text.offsetByCodePoints(0, Math.min(3, text.codePointCount(0, text.length()))))
        : kind.sign;
  }
}
