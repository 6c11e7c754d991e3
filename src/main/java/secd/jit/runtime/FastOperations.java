package secd.jit.runtime;

import java.util.function.IntConsumer;
import secd.memory.BumpAllocator;
import secd.memory.Cells;
import secd.memory.Kind;
import secd.memory.Memory;
import secd.memory.SchemeCells;
import secd.memory.Tag;
import secd.vm.Vm;

/**
 * The common cases of Scheme's operations, on unboxed values. If an instruction has a method of its
 * name here, such as {@code vectorRef} for VECTOR_REF, translated code tries that first. The method
 * never faults or collects. It gives {@link Values#NO_VALUE}, with nothing changed, to ask for the
 * general case. So an instruction needs a method here only for speed.
 *
 * @param unspecified a cell that is kept alive for that value
 * @param zero the same for 0.0, which is no small float
 * @param negativeZero the same for -0.0
 * @param mayAllocate false under stress, where each new cell must follow a collection
 */
public record FastOperations(
    Memory memory,
    SchemeCells cells,
    BumpAllocator allocator,
    int unspecified,
    int zero,
    int negativeZero,
    boolean mayAllocate) {
  private static final long NO_VALUE = Values.NO_VALUE;

  /** Integers up to this size are floats exactly. */
  private static final long EXACT_IN_A_FLOAT = 1L << 53;

  /** Makes the cells that are kept alive. A LispKit program must not lose room to them. */
  static FastOperations of(Vm vm, BumpAllocator allocator) {
    Memory memory = vm.memory();
    SchemeCells cells = memory.scheme();
    if (!vm.language().notation().hasSchemeSource()) {
      return new FastOperations(memory, cells, allocator, Cells.NIL, Cells.NIL, Cells.NIL, false);
    }
    return memory
        .heap()
        .withoutCollecting(
            () ->
                new FastOperations(
                    memory,
                    cells,
                    allocator,
                    cells.unspecified(),
                    cells.newFloat(0.0),
                    cells.newFloat(-0.0),
                    !vm.settings().stress()));
  }

  public void markRoots(IntConsumer mark) {
    mark.accept(unspecified);
    mark.accept(zero);
    mark.accept(negativeZero);
  }

  // Kinds of value

  public long isProcedure(long a) {
    return truth(Values.isAddress(a) && memory.isClosure((int) a));
  }

  public long isPromise(long a) {
    return truth(Values.isAddress(a) && memory.isRecipe((int) a));
  }

  public long isChar(long a) {
    return truth(is(Kind.CHARACTER, a));
  }

  public long isString(long a) {
    return truth(is(Kind.STRING, a));
  }

  public long isVector(long a) {
    return truth(is(Kind.VECTOR, a));
  }

  public long isEqual(long a, long b) {
    long x = Values.unbox(memory, a);
    long y = Values.unbox(memory, b);
    if (x == y || (x < 0 && y < 0)) {
      return truth(x == y);
    }
    boolean isSymbol = Values.isAddress(x | y) && memory.isSymbol((int) x);
    return isSymbol ? truth(memory.isSameAtom((int) x, (int) y)) : NO_VALUE;
  }

  public long defined(long a, long name) {
    return is(Kind.UNASSIGNED, a) ? NO_VALUE : a;
  }

  // Numbers

  // ADD, SUB and MUL come here once the case of two small integers has failed. Only their product
  // can fail while both are floats exactly.

  public long add(long a, long b) {
    return real(toDouble(a) + toDouble(b));
  }

  /** Subtracting from an exact zero is negation, which differs in the sign of a zero. */
  public long sub(long a, long b) {
    double right = toDouble(b);
    return real(
        right == 0 && Values.unbox(memory, a) == Values.BIAS ? -right : toDouble(a) - right);
  }

  public long mul(long a, long b) {
    double product = toDouble(a) * toDouble(b);
    return Math.abs(product) < EXACT_IN_A_FLOAT || isFloat(a) || isFloat(b)
        ? real(product)
        : NO_VALUE;
  }

  public long divide(long a, long b) {
    long x = Values.unbox(memory, a);
    long y = Values.unbox(memory, b);
    if (x >= 0 || y >= 0) {
      return real(toDouble(x) / toDouble(y));
    }
    long divisor = y - Values.BIAS;
    return divisor > 0 && (x - Values.BIAS) % divisor == 0
        ? integer((x - Values.BIAS) / divisor)
        : NO_VALUE;
  }

  public long isInteger(long a) {
    return Values.unbox(memory, a) < 0 ? Memory.T : NO_VALUE;
  }

  public long isExact(long a) {
    return Values.unbox(memory, a) < 0 ? Memory.T : isFloat(a) ? Memory.F : NO_VALUE;
  }

  public long exact(long a) {
    double x = toDouble(a);
    return x == Math.rint(x) && Math.abs(x) < EXACT_IN_A_FLOAT ? integer((long) x) : NO_VALUE;
  }

  public long inexact(long a) {
    return real(toDouble(a));
  }

  public long roundDown(long a) {
    return Values.unbox(memory, a) < 0 ? a : real(Math.floor(toDouble(a)));
  }

  public long round(long a) {
    return Values.unbox(memory, a) < 0 ? a : real(Math.rint(toDouble(a)));
  }

  public long sqrt(long a) {
    long x = Values.unbox(memory, a);
    double root = Math.sqrt(toDouble(x));
    long whole = (long) root;
    return x < 0 && whole * whole == x - Values.BIAS ? integer(whole) : real(root);
  }

  public long sin(long a) {
    return isFloat(a) ? real(Math.sin(toDouble(a))) : NO_VALUE;
  }

  public long cos(long a) {
    return isFloat(a) ? real(Math.cos(toDouble(a))) : NO_VALUE;
  }

  /** A float, or a small integer that is one exactly. Any other value gives NaN. */
  double toDouble(long value) {
    return Values.isSmallFloat(value) ? Values.decode(value) : otherToDouble(value);
  }

  private double otherToDouble(long value) {
    if (value >= 0 && memory.tag((int) value) == Tag.FLOAT) {
      return cells.floatValue((int) value);
    }
    return integerToDouble(Values.unbox(memory, value) - Values.BIAS);
  }

  /** An address, taken as an integer, is too large. */
  private static double integerToDouble(long integer) {
    return Math.abs(integer) <= EXACT_IN_A_FLOAT ? (double) integer : Double.NaN;
  }

  private boolean isFloat(long value) {
    return Values.isSmallFloat(value) || (value >= 0 && memory.tag((int) value) == Tag.FLOAT);
  }

  /** NaN and the infinities are no small floats, so they go to the general case. */
  private long real(double x) {
    long value = Values.encode(x);
    return Values.isSmallFloat(value) ? value : realZero(x);
  }

  private long realZero(double x) {
    return x != 0 ? NO_VALUE : Double.doubleToRawLongBits(x) == 0 ? zero : negativeZero;
  }

  private static long integer(long small) {
    return small + Values.BIAS;
  }

  // Characters and strings

  public long charToInteger(long a) {
    return is(Kind.CHARACTER, a) ? integer(cells.codePoint((int) a)) : NO_VALUE;
  }

  public long integerToChar(long a) {
    int code = index(a, Character.MIN_SURROGATE);
    return code < 0 ? NO_VALUE : character(code);
  }

  public long stringLength(long a) {
    return length(Kind.STRING, a);
  }

  public long stringRef(long a, long b) {
    long code = element(Kind.STRING, a, b);
    return code == NO_VALUE ? NO_VALUE : character((int) code);
  }

  public long stringCompare(long a, long b) {
    if (!is(Kind.STRING, a) || !is(Kind.STRING, b)) {
      return NO_VALUE;
    }
    int[] left = cells.elements((int) a);
    int[] right = cells.elements((int) b);
    for (int i = 0; i < left.length && i < right.length; i++) {
      if (left[i] != right[i]) {
        return integer(left[i] < right[i] ? -1 : 1);
      }
    }
    return integer(Integer.signum(left.length - right.length));
  }

  public long stringSet(long a, long b, long k) {
    return is(Kind.CHARACTER, k)
        ? setElement(Kind.STRING, a, b, cells.codePoint((int) k))
        : NO_VALUE;
  }

  private long character(int code) {
    if (!hasCell()) {
      return NO_VALUE;
    }
    int cell = allocator.take(Tag.OBJECT, 0);
    cells.setImmediate(cell, Kind.CHARACTER, code);
    return cell;
  }

  // Vectors and records

  public long vectorLength(long a) {
    return length(Kind.VECTOR, a);
  }

  public long vectorRef(long a, long b) {
    return element(Kind.VECTOR, a, b);
  }

  public long vectorSet(long a, long b, long k) {
    return setElement(Kind.VECTOR, a, b, k);
  }

  public long isRecord(long a, long b) {
    long type = element(Kind.RECORD, a, integer(0));
    return Values.isAddress(b) ? truth(type == b) : NO_VALUE;
  }

  public long field(long a, long b) {
    return element(Kind.RECORD, a, b);
  }

  public long setField(long a, long b, long k) {
    return setElement(Kind.RECORD, a, b, k);
  }

  private long length(Kind kind, long object) {
    return is(kind, object) ? integer(cells.elements((int) object).length) : NO_VALUE;
  }

  private long element(Kind kind, long object, long position) {
    int[] elements = Values.isAddress(object) ? cells.elementsIf(kind, (int) object) : null;
    long index = Values.unbox(memory, position) - Values.BIAS;
    return elements != null && index >= 0 && index < elements.length
        ? elements[(int) index]
        : NO_VALUE;
  }

  private long setElement(Kind kind, long object, long position, long value) {
    int[] elements = Values.isAddress(object) ? cells.elementsIf(kind, (int) object) : null;
    long index = Values.unbox(memory, position) - Values.BIAS;
    if (elements == null || index < 0 || index >= elements.length || !canBox(value)) {
      return NO_VALUE;
    }
    elements[(int) index] = Values.box(allocator, value);
    return unspecified;
  }

  /** The integer {@code value} if it is from 0 up to {@code end}; else -1. */
  private int index(long value, int end) {
    long index = Values.unbox(memory, value) - Values.BIAS;
    return index >= 0 && index < end ? (int) index : -1;
  }

  // Pairs, variables and promises

  /** ST is this too, on the pair of the frame that holds the variable. */
  public long setCar(long pair, long value) {
    if (!isPair(pair) || !canBox(value)) {
      return NO_VALUE;
    }
    memory.set(
        (int) pair, Tag.CONS, Cells.halves(Values.box(allocator, value), memory.cdr((int) pair)));
    return unspecified;
  }

  public long setCdr(long pair, long value) {
    if (!isPair(pair) || !canBox(value)) {
      return NO_VALUE;
    }
    memory.set(
        (int) pair, Tag.CONS, Cells.halves(memory.car((int) pair), Values.box(allocator, value)));
    return unspecified;
  }

  /** Boxes the value that a promise is to point to. */
  public long upd(long value) {
    return canBox(value) ? Values.box(allocator, value) : NO_VALUE;
  }

  private boolean isPair(long value) {
    return Values.isAddress(value) && memory.tag((int) value) == Tag.CONS;
  }

  private boolean is(Kind kind, long value) {
    return Values.isAddress(value) && cells.is(kind, (int) value);
  }

  private boolean hasCell() {
    return mayAllocate && allocator.freeList().head < allocator.freeList().limit;
  }

  private boolean canBox(long value) {
    return Values.isAddress(value) || hasCell();
  }

  private static long truth(boolean holds) {
    return holds ? Memory.T : Memory.F;
  }
}
