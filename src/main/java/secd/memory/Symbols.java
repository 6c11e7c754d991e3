package secd.memory;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The names of symbols, and the one cell that reading each name gives. */
final class Symbols {
  private final List<String> names;
  private final Map<String, Integer> numbers;
  private final Map<String, Integer> cells;

  Symbols() {
    names = new ArrayList<>();
    numbers = new HashMap<>();
    cells = new HashMap<>();
  }

  Symbols(Symbols original) {
    names = new ArrayList<>(original.names);
    numbers = new HashMap<>(original.numbers);
    cells = new HashMap<>(original.cells);
  }

  /** The number that a Symbol cell holds for {@code name}. */
  int number(String name) {
    Integer known = numbers.putIfAbsent(name, names.size());
    if (known != null) {
      return known;
    }
    names.add(name);
    return names.size() - 1;
  }

  String name(int number) {
    return names.get(number);
  }

  @Nullable Integer cell(String name) {
    return cells.get(name);
  }

  void intern(String name, int cell) {
    cells.put(name, cell);
  }

  void forgetDead(IntPredicate isLive) {
    cells.values().removeIf(cell -> !isLive.test(cell));
  }
}
