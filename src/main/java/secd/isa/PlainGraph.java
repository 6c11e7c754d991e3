package secd.isa;

import org.jspecify.annotations.Nullable;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.syntax.Graph;

/** Cells as a program sees them: a closure is a pair like any other. Results print so. */
public class PlainGraph implements Graph {
  protected final Memory memory;

  public PlainGraph(Memory memory) {
    this.memory = memory;
  }

  @Override
  public @Nullable String leaf(int node) {
    if (memory.isPair(node)) {
      return null;
    }
    return switch (memory.tag(node)) {
      case Tag.INT -> Long.toString(memory.word(node));
      case Tag.BIG_INT -> memory.integer(node).toString();
      case Tag.SYMBOL -> memory.name(node);
      case Tag.FREE -> "#<free>";
      default -> "#<recipe>";
    };
  }

  @Override
  public boolean isNil(int node) {
    return memory.isNil(node);
  }

  @Override
  public int car(int pair) {
    return memory.car(pair);
  }

  @Override
  public int cdr(int pair) {
    return memory.cdr(pair);
  }
}
