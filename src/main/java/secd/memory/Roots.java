package secd.memory;

import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** The owner of a memory, which knows the addresses that are held outside it. */
public interface Roots {
  /** Hands every root to {@code mark}. */
  void markRoots(IntConsumer mark);

  /** Drops what tables keyed by address hold about the cells that are about to be freed. */
  void forgetDead(IntPredicate isLive);

  /**
   * How many roots there are beside the registers. The heap grows so that marking them is a small
   * cost.
   */
  default int weight() {
    return 0;
  }
}
