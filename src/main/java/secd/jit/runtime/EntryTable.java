package secd.jit.runtime;

/**
 * Finds the translation of a closure or a recipe. The car of a translated one is an entry cell, a
 * copy of its code's first cell, and that cell's address gives its slot in a table.
 */
public final class EntryTable {
  public static final int SIZE = 1 << 14;

  /** The slot that always holds the interpreter stub. */
  public static final int STUB_SLOT = 0;

  private EntryTable() {}

  public static int slotOf(int entryCell) {
    return entryCell & (SIZE - 1);
  }
}
