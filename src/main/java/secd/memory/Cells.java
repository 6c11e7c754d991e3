package secd.memory;

import java.util.Arrays;

/**
 * The array of cells. A cell is one long: a word of 60 bits, then a {@link Tag} of 4. The word of a
 * Cons is two addresses of 30 bits.
 */
public abstract sealed class Cells permits Memory {
  /** The address of the symbol NIL, which also ends the free list. */
  public static final int NIL = 0;

  /** The bits of a word, and so of an integer that its cell holds itself. */
  public static final int WORD_BITS = 60;

  public static final int TAG_BITS = Long.SIZE - WORD_BITS;
  public static final int TAG_MASK = (1 << TAG_BITS) - 1;

  private static final int ADDRESS_BITS = WORD_BITS / 2;
  public static final int ADDRESS_MASK = (1 << ADDRESS_BITS) - 1;
  public static final int CAR_SHIFT = ADDRESS_BITS + TAG_BITS;

  /** Only translated code and its helpers use the array itself. Growing the heap replaces it. */
  public long[] cells;

  Cells(int size) {
    cells = new long[size];
  }

  Cells(Cells original) {
    cells = original.cells.clone();
  }

  /** The number of cells, free or not. */
  public final int size() {
    return cells.length;
  }

  /** The cast comes before the mask, which makes HotSpot's code for each test of a tag shorter. */
  public final byte tag(int address) {
    return (byte) ((int) cells[address] & TAG_MASK);
  }

  public final int car(int cons) {
    return (int) (cells[cons] >>> CAR_SHIFT);
  }

  public final int cdr(int cons) {
    return (int) (cells[cons] >>> TAG_BITS) & ADDRESS_MASK;
  }

  /** The value of an Int, the number of a Symbol's name, or both halves of a Cons. */
  public final long word(int address) {
    return cells[address] >> TAG_BITS;
  }

  /** Whether the cell has a car and a cdr, as pairs and recipes do. */
  public final boolean isCons(int address) {
    return tag(address) >= Tag.RECIPE;
  }

  /** The word of a Cons. */
  public static long halves(int car, int cdr) {
    return (long) car << ADDRESS_BITS | cdr;
  }

  /** Whether an Int cell can hold {@code value} itself. */
  public static boolean fitsWord(long value) {
    return (value << TAG_BITS) >> TAG_BITS == value;
  }

  /** Sets a cell, unseen by any watcher. */
  public final void set(int address, byte tag, long word) {
    cells[address] = word << TAG_BITS | tag;
  }

  /** Changes only what a cell is flagged as, unseen by any watcher. */
  public final void retag(int address, byte tag) {
    set(address, tag, word(address));
  }

  /** Tags the cells from {@code start} up to {@code end} as free. */
  final void wipe(int start, int end) {
    Arrays.fill(cells, start, end, Tag.FREE);
  }

  /** Changes the number of cells. The caller mends the free list. */
  final void resize(int size) {
    cells = Arrays.copyOf(cells, size);
  }
}
