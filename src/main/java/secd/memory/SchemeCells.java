package secd.memory;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import secd.number.Ratio;

/**
 * The cells that only Scheme programs make, and what does not fit into them. A {@link Tag#FLOAT}
 * has its 64 bits in an array beside the cells. The word of a {@link Tag#OBJECT} is a payload and a
 * {@link Kind}. A character's payload is its code point; that of a fraction, or of anything with
 * elements, is its row in a table. Each element counts as one cell against the heap's limit.
 */
public final class SchemeCells {
  private static final int KIND_BITS = 3;
  private static final int KIND_MASK = (1 << KIND_BITS) - 1;
  private static final Kind[] KINDS = Kind.values();
  private static final int NONE = -1;

  private final Memory memory;
  private double[] floats = new double[0];

  /** For each row, its {@code int[]} or its fraction, and the cell that it belongs to. */
  private @Nullable Object[] contents = new Object[0];

  private int[] owners = new int[0];
  private int rows;

  /** How many cells the contents count as. */
  private long weight;

  /** One cell serves for all unspecified values, for as long as it lives. */
  private int unspecified = NONE;

  SchemeCells(Memory memory) {
    this.memory = memory;
  }

  SchemeCells(Memory memory, SchemeCells original) {
    this.memory = memory;
    floats = original.floats.clone();
    contents = original.contents.clone();
    owners = original.owners.clone();
    rows = original.rows;
    weight = original.weight;
    unspecified = original.unspecified;
    for (int row = 0; row < rows; row++) {
      if (contents[row] instanceof int[] elements) {
        contents[row] = elements.clone();
      }
    }
  }

  /** The kind of an object; null for any other cell. */
  public @Nullable Kind kind(int address) {
    return memory.tag(address) == Tag.OBJECT ? KINDS[(int) memory.word(address) & KIND_MASK] : null;
  }

  public boolean is(Kind kind, int address) {
    return memory.tag(address) == Tag.OBJECT
        && ((int) memory.word(address) & KIND_MASK) == word(kind, 0);
  }

  /** Whether this is an object whose elements are addresses. */
  public boolean holdsCells(int address) {
    Kind kind = kind(address);
    return kind != null && kind.holdsCells();
  }

  @SuppressWarnings("EnumOrdinal") // The number never leaves the memory.
  private static long word(Kind kind, int payload) {
    return (long) payload << KIND_BITS | kind.ordinal();
  }

  private int payload(int address) {
    return (int) (memory.word(address) >> KIND_BITS);
  }

  public double floatValue(int address) {
    return floats[address];
  }

  public int codePoint(int character) {
    return payload(character);
  }

  public Ratio ratio(int address) {
    return (Ratio) requireNonNull(contents[payload(address)]);
  }

  /** The array itself, to be read. Changes go through {@link #setElement}. */
  public int[] elements(int address) {
    return (int[]) requireNonNull(contents[payload(address)]);
  }

  /** The same for an object of this kind, with one load of its cell; null for any other cell. */
  @SuppressWarnings("EnumOrdinal") // The number never leaves the memory.
  public int @Nullable [] elementsIf(Kind kind, int address) {
    long cell = memory.cells[address];
    int word = (int) cell >> Cells.TAG_BITS;
    return ((int) cell & Cells.TAG_MASK) == Tag.OBJECT && (word & KIND_MASK) == kind.ordinal()
        ? (int[]) contents[(int) (cell >> (Cells.TAG_BITS + KIND_BITS))]
        : null;
  }

  public String text(int string) {
    int[] codePoints = elements(string);
    return new String(codePoints, 0, codePoints.length);
  }

  public void setElement(int address, int index, int element) {
    elements(address)[index] = element;
    memory.watcher().wrote(address);
  }

  public int newFloat(double value) {
    int address = memory.allocate(Tag.FLOAT, 0);
    setFloat(address, value);
    return address;
  }

  public int newCharacter(int codePoint) {
    return memory.allocate(Tag.OBJECT, word(Kind.CHARACTER, codePoint));
  }

  public int unspecified() {
    if (unspecified == NONE) {
      unspecified = memory.allocate(Tag.OBJECT, word(Kind.UNSPECIFIED, 0));
    }
    return unspecified;
  }

  public int newUnassigned() {
    return memory.allocate(Tag.OBJECT, word(Kind.UNASSIGNED, 0));
  }

  public int newRatio(Ratio value) {
    memory.heap().reserveElements(weightOf(value));
    int address = newUnassigned();
    setRatio(address, value);
    return address;
  }

  public int newString(String text) {
    // A loop, since a stream takes several times as long for a short text.
    int[] codePoints = new int[text.codePointCount(0, text.length())];
    for (int i = 0, at = 0; i < codePoints.length; at += Character.charCount(codePoints[i++])) {
      codePoints[i] = text.codePointAt(at);
    }
    return newObject(Kind.STRING, codePoints);
  }

  /** An object that takes over {@code elements}. The cells among them must be rooted already. */
  public int newObject(Kind kind, int[] elements) {
    memory.heap().reserveElements(elements.length);
    int address = newUnassigned();
    setElements(address, kind, elements);
    return address;
  }

  // Each of these sets a cell that is in use, unseen by any watcher.

  public void setFloat(int address, double value) {
    if (address >= floats.length) {
      floats = Arrays.copyOf(floats, memory.size());
    }
    floats[address] = value;
    memory.set(address, Tag.FLOAT, 0);
  }

  /** Sets a character, or with a payload of 0 the unspecified or the unassigned value. */
  public void setImmediate(int address, Kind kind, int payload) {
    memory.set(address, Tag.OBJECT, word(kind, payload));
    unspecified = kind == Kind.UNSPECIFIED && unspecified == NONE ? address : unspecified;
  }

  public void setRatio(int address, Ratio value) {
    addRow(address, Kind.RATIO, value);
  }

  public void setElements(int address, Kind kind, int[] elements) {
    addRow(address, kind, elements);
  }

  /**
   * Makes a cell a copy of {@code cell} in another memory. Addresses in it are copied as they are.
   */
  void setCopy(int address, SchemeCells from, int cell) {
    Kind kind = from.kind(cell);
    if (kind == null) {
      setFloat(address, from.floatValue(cell));
    } else if (kind == Kind.RATIO) {
      setRatio(address, from.ratio(cell));
    } else if (kind.hasElements()) {
      setElements(address, kind, from.elements(cell).clone());
    } else {
      setImmediate(address, kind, from.payload(cell));
    }
  }

  private void addRow(int address, Kind kind, Object content) {
    if (rows == owners.length) {
      owners = Arrays.copyOf(owners, 2 * rows + 16);
      contents = Arrays.copyOf(contents, owners.length);
    }
    contents[rows] = content;
    owners[rows] = address;
    weight += weightOf(content);
    memory.set(address, Tag.OBJECT, word(kind, rows++));
  }

  private static int weightOf(Object content) {
    if (content instanceof Ratio ratio) {
      int bits = Ratio.numeratorOf(ratio).bitLength() + Ratio.denominatorOf(ratio).bitLength();
      return bits / Long.SIZE;
    }
    return ((int[]) content).length;
  }

  /** How many cells the elements of all objects count as, whether live or garbage. */
  public long weight() {
    return weight;
  }

  /** Drops the rows of the cells that a collection is about to free, and closes the gaps. */
  void forgetDead(IntPredicate isLive) {
    int before = rows;
    rows = 0;
    weight = 0;
    for (int row = 0; row < before; row++) {
      Object content = requireNonNull(contents[row]);
      contents[row] = null;
      if (isLive.test(owners[row])) {
        addRow(owners[row], requireNonNull(kind(owners[row])), content);
      }
    }
    unspecified = unspecified != NONE && isLive.test(unspecified) ? unspecified : NONE;
  }

  /** Whether two different cells with one of the two tags hold the same number or character. */
  boolean isSameValue(int a, int b) {
    if (memory.tag(a) == Tag.FLOAT) {
      return Double.doubleToLongBits(floats[a]) == Double.doubleToLongBits(floats[b]);
    }
    return (is(Kind.RATIO, a) && is(Kind.RATIO, b))
        ? ratio(a).equals(ratio(b))
        : memory.word(a) == memory.word(b);
  }
}
