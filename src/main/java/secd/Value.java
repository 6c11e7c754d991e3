package secd;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.isa.DebugInfo;
import secd.isa.PlainGraph;
import secd.isa.SchemeGraph;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.MemoryBuilder;
import secd.number.Numerals;
import secd.syntax.Graph;
import secd.syntax.Printer;
import secd.syntax.SchemeText;
import secd.vm.Vm;

/**
 * An integer, a symbol, a pair or a recipe, detached from its machine: it stays as it is whatever
 * the machine does next. A value may be circular. Scheme's other values, such as strings and
 * floats, are read through {@link #toString}. Two values are equal if they print alike.
 */
public final class Value {
  /** Shared parts can make the text of a small value exponentially long. */
  private static final int LONGEST_TEXT = 1 << 26;

  private final Memory memory;
  private final int cell;

  /** The notation whose symbols and lists it prints with, if that is Scheme's own; else null. */
  private final secd.isa.@Nullable Notation scheme;

  /** A value in a memory that never changes. */
  Value(Memory memory, int cell) {
    this(memory, cell, null);
  }

  private Value(Memory memory, int cell, secd.isa.@Nullable Notation scheme) {
    this.memory = memory;
    this.cell = cell;
    this.scheme = scheme;
  }

  private static Value copyOf(Memory memory, int cell) {
    MemoryBuilder.Extract copy = MemoryBuilder.extract(memory, cell);
    return new Value(copy.memory(), copy.root());
  }

  static Value copyOf(Vm vm, int cell) {
    Value copy = copyOf(vm.memory(), cell);
    secd.isa.Notation notation = vm.language().notation();
    return new Value(copy.memory, copy.cell, notation.keepsSymbols() ? notation : null);
  }

  /** Returns an integer. */
  public static Value of(long integer) {
    return of(BigInteger.valueOf(integer));
  }

  /**
   * Returns an integer, or throws {@link IllegalArgumentException} if it has over 4,194,304 bits.
   */
  public static Value of(BigInteger integer) {
    if (integer.bitLength() > Numerals.MAX_BITS) {
      throw new IllegalArgumentException("an integer has at most " + Numerals.MAX_BITS + " bits");
    }
    var memory = new Memory();
    return copyOf(memory, memory.number(integer));
  }

  /** Returns the symbol with exactly this name. The book dialect reads names in upper case. */
  public static Value symbol(String name) {
    var memory = new Memory();
    return copyOf(memory, memory.symbol(name));
  }

  /** Returns the pair of copies of two values. */
  public static Value cons(Value car, Value cdr) {
    var memory = new Memory();
    return new Value(memory, memory.cons(car.copyInto(memory), cdr.copyInto(memory)));
  }

  /** Returns the list of copies of some values. */
  public static Value list(Value... items) {
    var memory = new Memory();
    int list = Cells.NIL;
    for (int i = items.length - 1; i >= 0; i--) {
      list = memory.cons(items[i].copyInto(memory), list);
    }
    return new Value(memory, list);
  }

  int copyInto(Memory other) {
    return MemoryBuilder.copyInto(other, memory, cell);
  }

  /** Returns whether this is an integer. */
  public boolean isInteger() {
    return memory.isInt(cell);
  }

  /** Returns whether this is a symbol, as NIL is. */
  public boolean isSymbol() {
    return memory.isSymbol(cell);
  }

  /** Returns whether this is the symbol NIL, the empty list. */
  public boolean isNil() {
    return memory.isNil(cell);
  }

  /** Returns whether this is a pair, as a closure is. */
  public boolean isPair() {
    return memory.isPair(cell);
  }

  /** Returns whether this is a recipe that has not been forced. */
  public boolean isRecipe() {
    return memory.isRecipe(cell);
  }

  /** Returns the integer, or throws {@link IllegalStateException} if this is none. */
  public BigInteger asInteger() {
    require(isInteger(), "an integer");
    return memory.integer(cell);
  }

  /** Returns the name of the symbol, or throws {@link IllegalStateException} if this is none. */
  public String asSymbol() {
    require(isSymbol(), "a symbol");
    return scheme == null ? memory.name(cell) : SchemeText.nameOf(memory.name(cell));
  }

  /** Returns the items, or throws {@link IllegalStateException} unless this list ends in NIL. */
  public List<Value> asList() {
    var items = new ArrayList<Value>();
    Value rest = this;
    for (; rest.isPair() && items.size() <= memory.size(); rest = rest.cdr()) {
      items.add(rest.car());
    }
    require(rest.isNil(), "a list that ends in NIL");
    return List.copyOf(items);
  }

  /**
   * Returns the first half of the pair, or throws {@link IllegalStateException} if this is none.
   */
  public Value car() {
    require(isPair(), "a pair");
    return new Value(memory, memory.car(cell), scheme);
  }

  /**
   * Returns the second half of the pair, or throws {@link IllegalStateException} if this is none.
   */
  public Value cdr() {
    require(isPair(), "a pair");
    return new Value(memory, memory.cdr(cell), scheme);
  }

  private void require(boolean holds, String kind) {
    if (!holds) {
      throw new IllegalStateException(text(80) + " is not " + kind);
    }
  }

  /**
   * Returns text such as {@code (A B . C)} or {@code #0=(A . #0#)}, cut at 64 million characters.
   */
  @Override
  public String toString() {
    return text(LONGEST_TEXT);
  }

  private String text(int width) {
    Graph graph =
        scheme == null
            ? new PlainGraph(memory)
            : new SchemeGraph(memory, new DebugInfo(), scheme, false);
    return Printer.text(graph, cell, width);
  }

  @Override
  @SuppressWarnings("exports") // A client compiles without JSpecify too.
  public boolean equals(@Nullable Object other) {
    return other instanceof Value && toString().equals(other.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }
}
