package secd.memory;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The array of cells, and the free list that is threaded through it.
 *
 * <p>A cell is one long: a word of 60 bits, then a {@link Tag} of 4. The word of a Cons is two
 * addresses of 30 bits. Free cells lie in runs of neighbours. The first cell of a run holds where
 * the run ends and where the next one starts, so an allocation is an increment.
 */
public abstract sealed class Cells permits Memory {
  /** The address of the symbol NIL, which also ends the free list. */
  public static final int NIL = 0;

  /** How many cells {@link #hasHeadroom} promises. */
  public static final int HEADROOM = 64;

  /** The bits of a word, and so of an integer that its cell holds itself. */
  public static final int WORD_BITS = 60;

  private static final int TAG_BITS = Long.SIZE - WORD_BITS;
  private static final int ADDRESS_BITS = WORD_BITS / 2;

  /** While the head of the free list is below this address, {@link #HEADROOM} cells are free. */
  int lowWater;

  private long[] cells;
  private int free;
  private int runEnd;
  private int nextRun;
  private boolean wipesFreeCells = true;

  Cells(int size) {
    cells = new long[size];
  }

  Cells(Cells original) {
    cells = original.cells.clone();
    lowWater = original.lowWater;
    free = original.free;
    runEnd = original.runEnd;
    nextRun = original.nextRun;
  }

  /** The number of cells, free or not. */
  public final int size() {
    return cells.length;
  }

  /** Masking an int, not the long, spares an instruction at each test of a tag. */
  public final byte tag(int address) {
    return (byte) ((int) cells[address] & ((1 << TAG_BITS) - 1));
  }

  public final int car(int cons) {
    return (int) (cells[cons] >>> (ADDRESS_BITS + TAG_BITS));
  }

  public final int cdr(int cons) {
    return (int) (cells[cons] >>> TAG_BITS) & ((1 << ADDRESS_BITS) - 1);
  }

  /** The value of an Int, the number of a Symbol's name, or both halves of a Cons. */
  public final long word(int address) {
    return cells[address] >> TAG_BITS;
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

  /** The head of the free list: the register FF. */
  public final int free() {
    return free;
  }

  /** Whether {@link #take} may be called {@link #HEADROOM} times. It may say no too early. */
  public final boolean hasHeadroom() {
    return free < lowWater;
  }

  /** Whether the {@code cells} from FF on are free, and their run goes on after them. */
  public final boolean hasRun(int cells) {
    return free + cells < runEnd;
  }

  /** Takes the cells from FF up to {@code end}, within what {@link #hasRun} has promised. */
  public final void takeUpTo(int end) {
    free = end;
  }

  /** Fills the head of the free list, which must not be empty. This never collects. */
  public final int take(byte tag, long word) {
    int address = free;
    // One store on every path lets HotSpot keep FF in a register from one cell to the next.
    free = address + 1 == runEnd ? enterRun(nextRun) : address + 1;
    set(address, tag, word);
    return address;
  }

  /** NIL's word is 0, so entering it as a run leaves the list empty. */
  private int enterRun(int start) {
    runEnd = car(start);
    nextRun = cdr(start);
    if (start == NIL) {
      lowWater = 0;
    }
    return start;
  }

  /** Puts the cells from {@code start} up to {@code end} at the front of the free list. */
  final void release(int start, int end) {
    if (free != NIL) {
      set(free, Tag.FREE, halves(runEnd, nextRun));
    }
    if (wipesFreeCells) {
      Arrays.fill(cells, start, end, Tag.FREE);
    }
    nextRun = free;
    free = start;
    runEnd = end;
  }

  /** Only a view or an audit reads a free cell, so a run that has neither need not wipe them. */
  public final void wipeFreeCells(boolean wipes) {
    wipesFreeCells = wipes;
    if (wipes && free != NIL) {
      Arrays.fill(cells, free, runEnd, Tag.FREE);
      for (int start = nextRun; start != NIL; start = cdr(start)) {
        Arrays.fill(cells, start + 1, car(start), Tag.FREE);
      }
    }
  }

  final void emptyFreeList() {
    free = enterRun(NIL);
  }

  /** Neighbouring free cells, from {@code start} up to {@code end}. */
  public record Run(int start, int end) {}

  /** The free list, in order. */
  public final List<Run> freeRuns() {
    var runs = new ArrayList<Run>();
    if (free != NIL) {
      runs.add(new Run(free, runEnd));
      for (int start = nextRun; start != NIL; start = cdr(start)) {
        runs.add(new Run(start, car(start)));
      }
    }
    return runs;
  }

  /** Counts the free cells, but stops once it has found {@code enough}. */
  public final int countFree(int enough) {
    int count = runEnd - free;
    for (int start = nextRun; start != NIL && count < enough; start = cdr(start)) {
      count += car(start) - start;
    }
    return count;
  }

  /** Cells that are not free, whether live or garbage. */
  public final int inUse() {
    return size() - countFree(size());
  }

  /** Changes the number of cells. The caller mends the free list. */
  final void resize(int size) {
    cells = Arrays.copyOf(cells, size);
  }
}
