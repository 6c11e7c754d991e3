package secd.vm;

import org.jspecify.annotations.Nullable;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.syntax.Graph;

/**
 * Prints a recipe that points to a pair as that pair, just as the book's copy of it would print.
 */
record ForcedValues(Memory memory, Graph cells) implements Graph {
  private int value(int node) {
    boolean pointsToPair =
        node < memory.size() && memory.tag(node) == Tag.FORCED && memory.isPair(memory.car(node));
    return pointsToPair ? memory.car(node) : node;
  }

  @Override
  public @Nullable String leaf(int node) {
    return cells.leaf(value(node));
  }

  @Override
  public boolean isNil(int node) {
    return cells.isNil(node);
  }

  @Override
  public int car(int pair) {
    return value(cells.car(value(pair)));
  }

  @Override
  public int cdr(int pair) {
    return value(cells.cdr(value(pair)));
  }
}
