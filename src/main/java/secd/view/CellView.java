package secd.view;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import secd.diagnostic.Diagnostic;
import secd.isa.Decoded;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Dumps;
import secd.vm.Vm;

/**
 * One cell, as every view shows it.
 *
 * @param text an atom, the name of a closure, an instruction or the size of a vector; else empty
 * @param car -1 unless the cell is a Cons
 * @param cdr the same, except that a free cell in a {@link HeapView} has the next free one here
 * @param elements the cells that a vector or a record points to, or the first of them
 */
public record CellView(Kind kind, String text, int car, int cdr, List<Integer> elements) {
  /** How many elements of a vector are shown. */
  public static final int MOST_ELEMENTS = 12;

  private static final int WIDTH = 24;

  CellView(Kind kind, String text, int car, int cdr) {
    this(kind, text, car, cdr, List.of());
  }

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
    STRING("“", "string or character"),
    VECTOR("▤", "vector or record"),
    UNSPECIFIED("–", "unspecified"),
    FREE("", "free");

    public final String sign;
    public final String label;

    Kind(String sign, String label) {
      this.sign = sign;
      this.label = label;
    }

    /** Whether only Scheme programs make such cells. */
    public boolean isScheme() {
      return this == STRING || this == VECTOR || this == UNSPECIFIED;
    }
  }

  public static CellView at(Vm vm, int address) {
    Memory memory = vm.memory();
    if (memory.tag(address) == Tag.FREE) {
      return new CellView(Kind.FREE, "", -1, -1);
    } else if (memory.scheme().holdsCells(address)) {
      return object(vm, address);
    } else if (memory.isAtom(address)) {
      return new CellView(
          kindOfAtom(memory, address), LegibleGraph.value(vm, address, WIDTH), -1, -1);
    }
    int car = memory.car(address);
    int cdr = memory.cdr(address);
    if (memory.isClosure(address)) {
      return new CellView(Kind.CLOSURE, Diagnostic.cut(vm.labels().nameOf(address)), car, cdr);
    } else if (memory.isRecipe(address)) {
      String state =
          switch (memory.tag(address)) {
            case Tag.FORCING -> "forcing";
            case Tag.FORCED -> "forced";
            default -> "";
          };
      return new CellView(Kind.RECIPE, state, car, cdr);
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

  private static Kind kindOfAtom(Memory memory, int atom) {
    if (memory.isNumber(atom)) {
      return Kind.NUMBER;
    } else if (memory.isSymbol(atom)) {
      return Kind.SYMBOL;
    }
    return switch (requireNonNull(memory.scheme().kind(atom))) {
      case STRING, CHARACTER -> Kind.STRING;
      default -> Kind.UNSPECIFIED;
    };
  }

  private static CellView object(Vm vm, int address) {
    String label = requireNonNull(vm.labels().leaf(address)); // Such as "#<vector of 3>".
    return new CellView(
        Kind.VECTOR,
        Diagnostic.printable(Diagnostic.cut(label.substring(2, label.length() - 1)), '·'),
        -1,
        -1,
        Arrays.stream(vm.memory().parts(address)).limit(MOST_ELEMENTS).boxed().toList());
  }

  /** Whether the cell points to no other, so that its text says all. */
  public boolean isAtom() {
    return switch (kind) {
      case NUMBER, SYMBOL, STRING, UNSPECIFIED -> true;
      default -> false;
    };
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
