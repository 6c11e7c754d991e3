package secd.memory;

import java.math.BigInteger;
import java.util.Objects;
import secd.number.Ratio;

/**
 * A heap of cells. Any method that makes a cell may collect first, and does not protect its own
 * arguments: whatever is to survive must be reachable from the roots. Until it is given roots, a
 * memory only grows.
 */
public final class Memory extends Cells {
  /**
   * The address of what a test gives when it holds: the symbol T, unless a notation has another.
   */
  public static final int T = 1;

  /** The address of what a test gives otherwise. */
  public static final int F = 2;

  /** The heap's limit unless the user sets one; enough for recursion 5 million deep. */
  public static final int DEFAULT_LIMIT = 80_000_000;

  public static final int MAX_LIMIT = 1_000_000_000;

  private static final int INITIAL_SIZE = 1024;

  final Symbols symbols;
  final BigInts bigInts;
  private final SchemeCells scheme;
  private final FreeList freeList;
  private final HeapManager heap;
  private boolean hasSymbolCopies;
  private Watcher watcher = Watcher.NONE;

  /** Whether each allocation is to be shown to a watcher, or is to collect. */
  private boolean isObserved;

  /** A memory that holds NIL, T and F, and may grow as far as any can. */
  public Memory() {
    this("T", "F");
  }

  /** The same, with other atoms, given as they print, in the cells of T and F. */
  public Memory(String trueValue, String falseValue) {
    this(INITIAL_SIZE, MAX_LIMIT, false);
    setAtom(T, trueValue);
    setAtom(F, falseValue);
    freeList.prepend(F + 1, size());
  }

  /** A memory that holds only NIL, and has an empty free list. */
  Memory(int size, int limit, boolean stress) {
    super(size);
    symbols = new Symbols();
    bigInts = new BigInts();
    scheme = new SchemeCells(this);
    freeList = new FreeList(this);
    heap = new HeapManager(this, limit, stress);
    isObserved = stress;
    setSymbol(NIL, "NIL", true);
  }

  private Memory(Memory original, int limit, boolean stress) {
    super(original);
    symbols = new Symbols(original.symbols);
    bigInts = new BigInts(original.bigInts);
    scheme = new SchemeCells(this, original.scheme);
    hasSymbolCopies = original.hasSymbolCopies;
    freeList = new FreeList(this, original.freeList);
    heap = new HeapManager(this, limit, stress);
    isObserved = stress;
    heap.continueFrom(original.heap);
  }

  /** An exact copy, without roots or watcher. */
  public Memory copy() {
    return new Memory(this, heap.limit(), heap.isStressed());
  }

  /** The same, but free to grow to {@code limit}, and without stress. */
  public Memory copyGrowingTo(int limit) {
    return new Memory(this, Math.max(limit, size()), false);
  }

  /**
   * A copy to run in, of a memory that has never collected.
   *
   * @param stress whether to collect at every allocation and audit the heap
   */
  public Memory copyLimitedTo(int limit, boolean stress) {
    int used = inUse();
    var copy = new Memory(this, limit, stress);
    if (used + scheme.weight() > limit) {
      throw copy.heap.full();
    }
    copy.resize(Math.min(limit, size()));
    copy.freeList.clear();
    if (used < copy.size()) {
      copy.freeList.prepend(used, copy.size());
    }
    return copy;
  }

  public HeapManager heap() {
    return heap;
  }

  /** Floats, characters, strings, vectors and Scheme's other values. */
  public SchemeCells scheme() {
    return scheme;
  }

  public FreeList freeList() {
    return freeList;
  }

  /** Cells that are not free, whether live or garbage. */
  public int inUse() {
    return size() - freeList.count(size());
  }

  /** The 64-bit words that large integers take beside their cells, whether live or garbage. */
  public long bigIntegerWords() {
    return bigInts.words();
  }

  public void watch(Watcher watcher) {
    this.watcher = watcher;
    isObserved = heap.isStressed() || watcher != Watcher.NONE;
  }

  Watcher watcher() {
    return watcher;
  }

  public boolean isAtom(int address) {
    return tag(address) < Tag.RECIPE;
  }

  public boolean isInt(int address) {
    return tag(address) == Tag.INT || tag(address) == Tag.BIG_INT;
  }

  /** Whether this is an integer, a fraction or a float. */
  public boolean isNumber(int address) {
    return isInt(address) || tag(address) == Tag.FLOAT || scheme.is(Kind.RATIO, address);
  }

  public boolean isSymbol(int address) {
    return tag(address) == Tag.SYMBOL;
  }

  public boolean isRecipe(int address) {
    return tag(address) >= Tag.RECIPE && tag(address) <= Tag.FORCED;
  }

  /** Whether this is a Cons that a program may take apart: any but a recipe. */
  public boolean isPair(int address) {
    return tag(address) > Tag.FORCED;
  }

  /** Whether this is a pair to a Scheme program, which a closure or an entry of the dump is not. */
  public boolean isDataPair(int address) {
    return tag(address) == Tag.CONS;
  }

  /** Whether LDF made this cell. */
  public boolean isClosure(int address) {
    return tag(address) >> 1 == Tag.CLOSURE >> 1;
  }

  /** Whether this is a closure or a recipe. */
  public boolean holdsCode(int address) {
    return tag(address) >= Tag.RECIPE && tag(address) <= Tag.CLOSURE;
  }

  /** The cells that this one points to: a car and a cdr, or a vector's or a record's elements. */
  public int[] parts(int address) {
    if (isCons(address)) {
      return new int[] {car(address), cdr(address)};
    }
    return scheme.holdsCells(address) ? scheme.elements(address) : new int[0];
  }

  public boolean isNil(int address) {
    return isSymbol(address, NIL);
  }

  /** Whether {@code address} is the Symbol cell {@code symbol}, or another of the same name. */
  public boolean isSymbol(int address, int symbol) {
    return address == symbol || (hasSymbolCopies && isSymbolCopy(address, symbol));
  }

  /** Whether a symbol has ever been copied, as UPD does. Until then, each name has one cell. */
  public boolean hasSymbolCopies() {
    return hasSymbolCopies;
  }

  private boolean isSymbolCopy(int address, int symbol) {
    return tag(address) == Tag.SYMBOL && word(address) == word(symbol);
  }

  /**
   * The meaning of EQ: the same symbol or equal numbers. A pair equals nothing, not even itself.
   */
  public boolean isSameAtom(int a, int b) {
    if (tag(a) != tag(b) || !isAtom(a)) {
      return false;
    } else if (tag(a) > Tag.SYMBOL) {
      return scheme.isSameValue(a, b);
    }
    return tag(a) == Tag.BIG_INT ? integer(a).equals(integer(b)) : word(a) == word(b);
  }

  public BigInteger integer(int address) {
    return tag(address) == Tag.INT ? BigInteger.valueOf(word(address)) : bigInts.get(address);
  }

  /** The value of a cell for which {@link #isNumber} holds. */
  public Number numberValue(int address) {
    if (tag(address) == Tag.FLOAT) {
      return scheme.floatValue(address);
    }
    return isInt(address) ? integer(address) : scheme.ratio(address);
  }

  public String name(int symbol) {
    return symbols.name((int) word(symbol));
  }

  /** Whether {@link #symbol} gives this very cell for its name. */
  public boolean isInterned(int symbol) {
    return Objects.equals(symbols.cell(name(symbol)), symbol);
  }

  public int cons(int car, int cdr) {
    return cons(Tag.CONS, car, cdr);
  }

  public int cons(byte tag, int car, int cdr) {
    return allocate(tag, halves(car, cdr));
  }

  public int number(long value) {
    return fitsWord(value) ? allocate(Tag.INT, value) : number(BigInteger.valueOf(value));
  }

  public int number(BigInteger value) {
    if (value.bitLength() < WORD_BITS) {
      return number(value.longValue());
    } else if (bigInts.shouldCollectBefore(value)) {
      heap.makeRoom(1);
    }
    int address = allocate(Tag.BIG_INT, 0);
    bigInts.put(address, value);
    return address;
  }

  /** A cell for a {@link BigInteger}, a {@link Ratio} or a {@link Double}. */
  public int anyNumber(Number value) {
    if (value instanceof BigInteger integer) {
      return number(integer);
    }
    return value instanceof Ratio ratio
        ? scheme.newRatio(ratio)
        : scheme.newFloat(value.doubleValue());
  }

  public int symbol(String name) {
    Integer known = symbols.cell(name);
    if (known != null) {
      return known;
    }
    int address = allocate(Tag.SYMBOL, symbols.number(name));
    symbols.intern(name, address);
    return address;
  }

  /**
   * A new cell for the symbol {@code name}. It is EQ to the others, but has an address of its own.
   */
  public int symbolCopy(String name) {
    hasSymbolCopies = true;
    return allocate(Tag.SYMBOL, symbols.number(name));
  }

  /** The word that every Symbol cell called {@code name} holds. */
  public int symbolWord(String name) {
    return symbols.number(name);
  }

  int allocate(byte tag, long word) {
    if (freeList.head + 1 >= freeList.runEnd || isObserved) {
      return allocateRarely(tag, word);
    }
    int address = freeList.head++;
    set(address, tag, word);
    return address;
  }

  private int allocateRarely(byte tag, long word) {
    if (freeList.head() == NIL || heap.isStressed()) {
      heap.makeRoom(1);
    }
    int address = freeList.take();
    set(address, tag, word);
    watcher.allocated(address);
    return address;
  }

  /** Changes a Cons in place. */
  public void rewrite(int cons, byte tag, int car, int cdr) {
    set(cons, tag, halves(car, cdr));
    watcher.wrote(cons);
  }

  /**
   * UPD, on both tiers: a recipe becomes a copy of its value, so all that point to it see the
   * value. A value that is itself a recipe must still be forced apart, so it is only pointed to.
   */
  public void updateRecipe(int recipe, int value) {
    byte tag = tag(value);
    if (tag <= Tag.FORCED && tag != Tag.INT) {
      updateRecipeRarely(recipe, value, tag);
    } else {
      set(recipe, tag, word(value));
    }
    watcher.wrote(recipe);
  }

  private void updateRecipeRarely(int recipe, int value, byte tag) {
    if (tag == Tag.SYMBOL) {
      hasSymbolCopies = true;
      set(recipe, tag, word(value));
    } else if (tag == Tag.BIG_INT) {
      setInt(recipe, bigInts.get(value));
    } else {
      set(recipe, Tag.FORCED, halves(value, NIL));
    }
  }

  /** Makes a cell an Int, unseen by any watcher. */
  public void setInt(int address, BigInteger value) {
    if (value.bitLength() < WORD_BITS) {
      set(address, Tag.INT, value.longValue());
    } else {
      set(address, Tag.BIG_INT, 0);
      bigInts.put(address, value);
    }
  }

  void setSymbol(int address, String name, boolean interned) {
    set(address, Tag.SYMBOL, symbols.number(name));
    if (interned && symbols.cell(name) == null) {
      symbols.intern(name, address);
    } else {
      hasSymbolCopies = true;
    }
  }

  private void setAtom(int address, String text) {
    char last = text.charAt(text.length() - 1);
    if (Character.isDigit(last) && text.matches("-?[0-9]+")) {
      setInt(address, new BigInteger(text));
    } else {
      setSymbol(address, text, true);
    }
  }
}
