package secd;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import secd.compiler.Compiler;
import secd.isa.Data;
import secd.isa.Language;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.number.Numerals;

/** Converts the Java objects that a machine is given as arguments. */
final class Arguments {
  /** A collection that holds itself would otherwise overflow the stack. */
  private static final int DEEPEST = 1000;

  private Arguments() {}

  /** A copy in which each item is a Value, a Boolean, text or a list of such; or else it throws. */
  static List<Object> checked(Iterable<?> items, int depth) {
    if (depth > DEEPEST) {
      throw new IllegalArgumentException("an argument is nested more than " + DEEPEST + " deep");
    }
    var checked = new ArrayList<Object>();
    for (Object item : items) {
      checked.add(checkedItem(item, depth));
    }
    return checked;
  }

  private static Object checkedItem(@Nullable Object item, int depth) {
    if (item instanceof Value || item instanceof Boolean) {
      return item;
    } else if (item instanceof List<?> list) {
      return checked(list, depth + 1);
    } else if (item != null && item.getClass().isArray()) {
      return checked(
          IntStream.range(0, java.lang.reflect.Array.getLength(item))
              .mapToObj(i -> java.lang.reflect.Array.get(item, i))
              .toList(),
          depth + 1);
    } else if (item instanceof CharSequence
        || item instanceof Character
        || item instanceof Enum
        || (item instanceof Number && Numerals.isNumeral(item.toString()))) {
      return item.toString();
    }
    throw new IllegalArgumentException(
        "an argument is a Value, an integer, a boolean, text, or a List or array of those, not "
            + (item == null ? "null" : "a " + item.getClass().getName()));
  }

  /** Builds the list of {@code checked} items in a memory that has no roots yet. */
  static int load(List<?> checked, Memory memory, Language language) {
    int list = Cells.NIL;
    for (int i = checked.size() - 1; i >= 0; i--) {
      Object item = checked.get(i);
      int value;
      if (item instanceof Value given) {
        value = given.copyInto(memory);
      } else if (item instanceof Boolean truth) {
        value = truth ? Memory.T : Memory.F;
      } else if (item instanceof List<?> items) {
        value = load(items, memory, language);
      } else {
        value = Data.load(memory, new Compiler(language).argument(i + 1, (String) item));
      }
      list = memory.cons(value, list);
    }
    return list;
  }
}
