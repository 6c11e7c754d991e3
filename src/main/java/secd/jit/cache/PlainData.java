package secd.jit.cache;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashSet;
import java.util.function.IntPredicate;
import secd.memory.Addresses;
import secd.memory.Memory;
import secd.memory.Tag;

/**
 * Tells whether a value consists of atoms and ordinary pairs alone, with no cycle. In LispKit such
 * a value never changes, since only recipes and unfilled frames are ever overwritten.
 */
final class PlainData {
  private final Memory memory;
  private final BitSet plainPairs = new BitSet();

  PlainData(Memory memory) {
    this.memory = memory;
  }

  /** A depth-first search with its own stack, on which {@code ~pair} ends the visit of a pair. */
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
