package secd.jit.cache;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashSet;
import java.util.function.IntPredicate;
import secd.memory.Addresses;
import secd.memory.Memory;
import secd.memory.Tag;

/**
 * Tells whether a value is atoms and ordinary pairs throughout, with no cycle. Nothing that the
 * machine does to a recipe or an open frame can change such a value, or lead from it back to it.
 */
final class PlainData {
  private final Memory memory;
  private final BitSet plainPairs = new BitSet();

  PlainData(Memory memory) {
    this.memory = memory;
  }

  /** A search in depth, with its own stack. The complement of a pair marks the end of its visit. */
  boolean holds(int root) {
    var onPath = new HashSet<Integer>();
    var waiting = new ArrayDeque<Integer>();
    waiting.push(root);
    while (!waiting.isEmpty()) {
      int cell = waiting.pop();
      if (cell < 0) {
        onPath.remove(~cell);
        plainPairs.set(~cell);
      } else if (!memory.isAtom(cell) && !plainPairs.get(cell)) {
        if (memory.tag(cell) != Tag.CONS || !onPath.add(cell)) {
          return false;
        }
        waiting.push(~cell);
        waiting.push(memory.cdr(cell));
        waiting.push(memory.car(cell));
      }
    }
    return true;
  }

  void forgetDead(IntPredicate isLive) {
    Addresses.forgetDead(plainPairs, isLive);
  }
}
