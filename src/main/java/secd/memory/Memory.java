package secd.memory;

import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A heap of cells. Any method that makes a cell may collect first, and does not protect its own
 * arguments: whatever is to survive must be reachable from the roots. Until it is given roots, a
 * memory only grows.
 */
public final class Memory extends Cells {
  public static final int T = 1;
  public static final int F = 2;

  /** The heap's limit unless the user sets one; enough for recursion 5 million deep. */
  public static final int DEFAULT_LIMIT = 80_000_000;

  public static final int MAX_LIMIT = 1_000_000_000;

  private static final int INITIAL_SIZE = 1024;

  final Symbols symbols;
  final BigInts bigInts;
  private final Collector collector;
  private boolean hasSymbolCopies;
  private @Nullable Watcher watcher;

  /** A memory that holds NIL, T and F, and may grow as far as any can. */
  public Memory() {
    this(INITIAL_SIZE, MAX_LIMIT, false);
    release(F + 1, size());
  }

  /** A memory that holds NIL, T and F, and has an empty free list. */
  Memory(int size, int limit, boolean stress) {
    super(size);
    symbols = new Symbols();
    bigInts = new BigInts();
    collector = new Collector(this, limit, stress);
    setSymbol(NIL, "NIL", true);
    setSymbol(T, "T", true);
    setSymbol(F, "F", true);
  }

  private Memory(Memory original, int limit, boolean stress) {
    super(original);
    symbols = new Symbols(original.symbols);
    bigInts = new BigInts(original.bigInts);
    hasSymbolCopies = original.hasSymbolCopies;
    collector = new Collector(this, limit, stress);
    collector.setCollections(original.collector.collections());
  }

  /** An exact copy, without roots or watcher. */
  public Memory copy() {
    return new Memory(this, collector.limit(), collector.isStressed());
  }

  /**
   * A copy to run in, of a memory that has never collected.
   *
   * @param stress whether to collect at every allocation and audit the heap
   */
  public Memory copyLimitedTo(int limit, boolean stress) {
    int used = inUse();
    var copy = new Memory(this, limit, stress);
    if (used > limit) {
      throw copy.collector.full();
    }
    copy.resize(Math.min(limit, size()));
    copy.emptyFreeList();
    if (used < copy.size()) {
      copy.release(used, copy.size());
    }
    return copy;
  }

  public Collector collector() {
    return collector;
  }

  public void watch(Watcher watcher) {
    this.watcher = watcher;
  }

  @Nullable Watcher watcher() {
    return watcher;
  }

  public boolean isAtom(int address) {
    return tag(address) < Tag.RECIPE;
  }

  public boolean isInt(int address) {
    return tag(address) == Tag.INT || tag(address) == Tag.BIG_INT;
  }

  public boolean isSymbol(int address) {
    return tag(address) == Tag.SYMBOL;
  }

  public boolean isRecipe(int address) {
    return tag(address) >> 2 == Tag.RECIPE >> 2;
  }

  /** Whether this is a Cons that a program may take apart: any but a recipe. */
  public boolean isPair(int address) {
    return tag(address) >= Tag.CONS;
  }

  /** Whether LDF made this pair. */
  public boolean isClosure(int address) {
    return tag(address) == Tag.CLOSURE || tag(address) == Tag.TRANSLATED_CLOSURE;
  }

  public boolean isNil(int address) {
    return isSymbol(address, NIL);
  }

  /** Whether {@code address} is the cell {@code symbol}, or another of the same name. */
  public boolean isSymbol(int address, int symbol) {
    return address == symbol || (hasSymbolCopies && isSymbolCopy(address, symbol));
  }

  /** Whether UPD has ever copied a symbol. Until then, each name has one cell. */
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
    }
    return tag(a) == Tag.BIG_INT ? integer(a).equals(integer(b)) : word(a) == word(b);
  }

  public BigInteger integer(int address) {
    return tag(address) == Tag.INT ? BigInteger.valueOf(word(address)) : bigInts.get(address);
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
      collector.makeRoom(1);
    }
    int address = allocate(Tag.BIG_INT, 0);
    bigInts.put(address, value);
    return address;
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

  private int allocate(byte tag, long word) {
    if (free() == NIL || collector.isStressed()) {
      collector.makeRoom(1);
    }
    return wrote(take(tag, word));
  }

  /** Changes a Cons in place. */
  public void rewrite(int cons, byte tag, int car, int cdr) {
    set(cons, tag, halves(car, cdr));
    wrote(cons);
  }

  /** Makes {@code target} a copy of the cell {@code source}, as UPD does to a recipe. */
  public void overwrite(int target, int source) {
    byte tag = tag(source);
    if (tag == Tag.BIG_INT) {
      bigInts.put(target, bigInts.get(source));
    } else if (tag == Tag.SYMBOL) {
      hasSymbolCopies = true;
    }
    set(target, tag, word(source));
    wrote(target);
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

  private int wrote(int address) {
    if (watcher != null) {
      watcher.wrote(address);
    }
    return address;
  }
}
