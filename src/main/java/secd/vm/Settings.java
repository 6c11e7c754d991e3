package secd.vm;

import secd.memory.Memory;

/**
 * How a machine runs.
 *
 * @param cells the most cells that the heap may grow to
 * @param stress whether to collect at every allocation and audit the heap
 * @param tailCalls whether a call in tail position leaves the dump as it is
 * @param withoutW whether W is left out of the roots, to show why it must not be
 */
public record Settings(int cells, boolean stress, boolean tailCalls, boolean withoutW) {
  /** The book's rules to the letter, with the default limit on the heap. */
  public static final Settings BY_THE_BOOK =
      new Settings(Memory.DEFAULT_LIMIT, false, false, false);
}
