package secd.isa;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import secd.memory.Kind;
import secd.memory.Memory;

/** Scheme's {@code equal?}. It ends on circular data, and needs no stack of the JVM's. */
final class Equality {
  /** Small data is compared without remembering what has been compared. */
  private static final int UNRECORDED_PAIRS = 100_000;

  private final Memory memory;

  /** For each cell that has been taken as equal to another, that other: a union-find forest. */
  private final Map<Integer, Integer> merged = new HashMap<>();

  private int[] waiting = new int[16];
  private int size;
  private long compared;

  private Equality(Memory memory) {
    this.memory = memory;
  }

  static boolean holds(SchemeValues values, int a, int b) {
    Memory memory = values.memory();
    if (a == b || memory.isSameAtom(a, b)) {
      return true;
    } else if (memory.isSymbol(a) || memory.isInt(a)) {
      return false;
    }
    var equality = new Equality(memory);
    equality.push(a, b);
    boolean isEqual = true;
    while (isEqual && equality.size > 0) {
      isEqual = equality.compareNext();
    }
    values.work().accept(equality.compared);
    return isEqual;
  }

  private boolean compareNext() {
    int b = waiting[--size];
    int a = waiting[--size];
    Kind kind = memory.scheme().kind(a);
    if (a == b || memory.isSameAtom(a, b)) {
      return true;
    } else if (memory.isDataPair(a) && memory.isDataPair(b)) {
      if (isNew(a, b)) {
        push(memory.cdr(a), memory.cdr(b));
        push(memory.car(a), memory.car(b));
      }
      return true;
    } else if (kind == null || !kind.hasElements() || kind != memory.scheme().kind(b)) {
      return false;
    }
    int[] left = memory.scheme().elements(a);
    int[] right = memory.scheme().elements(b);
    compared += left.length;
    if (kind == Kind.STRING || left.length != right.length) {
      return Arrays.equals(left, right);
    } else if (kind == Kind.RECORD && left.length > 0 && left[0] != right[0]) {
      return false;
    }
    for (int i = isNew(a, b) ? left.length - 1 : -1; i >= 0; i--) {
      push(left[i], right[i]);
    }
    return true;
  }

  /** Takes two cells as equal from now on, and says whether they were not already. */
  private boolean isNew(int a, int b) {
    if (++compared < UNRECORDED_PAIRS) {
      return true;
    }
    int first = representative(a);
    int second = representative(b);
    return first != second && merged.put(first, second) == null;
  }

  private int representative(int cell) {
    int root = cell;
    for (Integer next = merged.get(root); next != null; next = merged.get(root)) {
      root = merged.getOrDefault(next, next);
      merged.put(cell, root);
    }
    return root;
  }

  private void push(int a, int b) {
    if (size == waiting.length) {
      waiting = Arrays.copyOf(waiting, 2 * size);
    }
    waiting[size++] = a;
    waiting[size++] = b;
  }
}
