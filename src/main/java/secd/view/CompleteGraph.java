package secd.view;

import org.jspecify.annotations.Nullable;
import secd.isa.PlainGraph;
import secd.memory.Memory;
import secd.syntax.Graph;

/** Cells with nothing hidden or renamed: a recipe is {@code (#<recipe> code . environment)}. */
public final class CompleteGraph implements Graph {
  private final Memory memory;
  private final PlainGraph plain;

  /** Nodes from here on are no cells: the marker, and then the inside of each recipe. */
  private final int marker;

  public CompleteGraph(Memory memory) {
    this.memory = memory;
    this.plain = new PlainGraph(memory);
    this.marker = memory.size();
  }

  @Override
  public @Nullable String leaf(int node) {
    if (node >= marker) {
      return node == marker ? "#<recipe>" : null;
    }
    return memory.isRecipe(node) ? null : plain.leaf(node);
  }

  @Override
  public int @Nullable [] elements(int node) {
    return plain.elements(node);
  }

  @Override
  public boolean isNil(int node) {
    return node < marker && memory.isNil(node);
  }

  @Override
  public int car(int pair) {
    if (pair > marker) {
      return memory.car(pair - marker);
    }
    return memory.isRecipe(pair) ? marker : memory.car(pair);
  }

  @Override
  public int cdr(int pair) {
    if (pair > marker) {
      return memory.cdr(pair - marker);
    }
    return memory.isRecipe(pair) ? marker + pair : memory.cdr(pair);
  }
}
