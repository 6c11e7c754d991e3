package secd.jit.runtime;

/**
 * Finds the translation of a closure or a recipe. When code is translated, its first cell is
 * copied, and closures and recipes point to the copy, which is called the entry cell. The stepper
 * runs the copy as it would the original. The copy's address gives the slot in a table of
 * translations.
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
