package secd.vm;

import java.util.PrimitiveIterator;
import secd.memory.Memory;
import secd.memory.Tag;

/**
 * Reads the dump, in which a branch has left one item and a call or a recipe three. A course's
 * rules can leave any value in D, even a cycle, so walk it with {@link #entries}.
 */
public final class Dumps {
  private Dumps() {}

  /** Whether {@code dump} starts with {@code s e c}. */
  public static boolean startsWithCall(Memory memory, int dump) {
    return (memory.tag(dump) == Tag.CALL || memory.tag(dump) == Tag.UPDATE)
        && hasThreeItems(memory, dump);
  }

  static boolean hasThreeItems(Memory memory, int dump) {
    return memory.isPair(dump)
        && memory.isPair(memory.cdr(dump))
        && memory.isPair(memory.cdr(memory.cdr(dump)));
  }

  /** The first cell of each entry, from the top. It ends even if the dump is a cycle. */
  public static PrimitiveIterator.OfInt entries(Memory memory, int dump) {
    return new PrimitiveIterator.OfInt() {
      private int next = dump;
      private int room = memory.size();

      @Override
      public boolean hasNext() {
        return room > 0 && memory.isPair(next);
      }

      @Override
      public int nextInt() {
        int entry = next;
        next = rest(memory, entry);
        room--;
        return entry;
      }
    };
  }

  /** Whether {@code dump} starts with the one item that SEL or SOR pushed. */
  public static boolean startsWithBranch(Memory memory, int dump) {
    return memory.tag(dump) == Tag.CONS;
  }

  /** {@code dump} without the entries of the branches that the present call is in. */
  static int innermostCall(Memory memory, int dump) {
    int rest = dump;
    while (startsWithBranch(memory, rest)) {
      rest = memory.cdr(rest);
    }
    return rest;
  }

  /** E outside all calls, where {@code environment} and {@code dump} are E and D. */
  public static int outermostEnvironment(Memory memory, int environment, int dump) {
    int outermost = environment;
    for (var entries = entries(memory, dump); entries.hasNext(); ) {
      int rest = entries.nextInt();
      outermost = startsWithCall(memory, rest) ? memory.car(memory.cdr(rest)) : outermost;
    }
    return outermost;
  }

  /** The code that the first entry of {@code dump} goes on with. */
  public static int code(Memory memory, int dump) {
    return memory.car(last(memory, dump));
  }

  /** The dump beneath the first entry. */
  public static int rest(Memory memory, int dump) {
    return memory.cdr(last(memory, dump));
  }

  private static int last(Memory memory, int dump) {
    return startsWithCall(memory, dump) ? memory.cdr(memory.cdr(dump)) : dump;
  }
}
