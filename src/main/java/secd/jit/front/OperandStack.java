package secd.jit.front;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.jit.ir.Bailout;
import secd.jit.ir.Operand;
import secd.jit.runtime.Place;
import secd.jit.runtime.ShadowStack;
import secd.memory.Tag;

/**
 * S at translation time. A list that NIL and some CONSes make is kept as its items, so that an AP
 * can pass them as JVM arguments. It is built in cells only if something else takes it.
 */
final class OperandStack {
  /** An operand or, if that is null, the items of a list. */
  private record Entry(@Nullable Operand operand, List<Operand> items) {}

  private final Deque<Entry> entries = new ArrayDeque<>();
  private final BlockBuilder out;

  OperandStack(BlockBuilder out) {
    this.out = out;
  }

  void push(Operand operand) {
    entries.push(new Entry(operand, List.of()));
  }

  void pushList(List<Operand> items) {
    entries.push(new Entry(null, items));
  }

  /** A list is built for the instruction at {@code place}. */
  Operand pop(Place place) {
    Entry entry = entries.pop();
    return entry.operand() != null ? entry.operand() : out.list(entry.items(), place);
  }

  /** The top so many operands, the deepest first. */
  List<Operand> pop(int count, Place place) {
    var operands = new ArrayDeque<Operand>();
    while (operands.size() < count) {
      operands.push(pop(place));
    }
    return List.copyOf(operands);
  }

  /** Whether the top is a list whose items are known. */
  boolean hasItems() {
    return entries.element().operand() == null;
  }

  List<Operand> popItems() {
    if (!hasItems()) {
      throw new Bailout("a very long argument list");
    }
    return entries.pop().items();
  }

  void cons(Place place) {
    Operand car = pop(place);
    if (hasItems() && entries.element().items().size() < ShadowStack.MAX_ARGUMENTS) {
      var longer = new ArrayList<>(List.of(car));
      longer.addAll(popItems());
      pushList(longer);
    } else {
      push(out.cons(Tag.CONS, car, pop(place), place));
    }
  }

  void drop() {
    entries.pop();
  }

  void swap() {
    Entry top = entries.pop();
    Entry second = entries.pop();
    entries.push(top);
    entries.push(second);
  }
}
