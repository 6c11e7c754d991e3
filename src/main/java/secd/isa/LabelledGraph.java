package secd.isa;

import org.jspecify.annotations.Nullable;
import secd.memory.Memory;
import secd.memory.Tag;

/** Cells as a person wants to see them: a closure by its name, and a dummy frame as Ω. */
public class LabelledGraph extends PlainGraph {
  private final DebugInfo debugInfo;

  public LabelledGraph(Memory memory, DebugInfo debugInfo) {
    super(memory);
    this.debugInfo = debugInfo;
  }

  /** A node that is no cell: the placeholder that DUM leaves. */
  protected final int dummyFrame() {
    return memory.size();
  }

  @Override
  public @Nullable String leaf(int node) {
    if (node == dummyFrame()) {
      return "Ω";
    }
    return memory.isClosure(node) ? "#<" + nameOf(node) + ">" : super.leaf(node);
  }

  @Override
  public int car(int pair) {
    return memory.tag(pair) == Tag.DUMMY ? dummyFrame() : memory.car(pair);
  }

  /** The name of the function that {@code closure} is. */
  public final String nameOf(int closure) {
    Names names = debugInfo.namesAt(memory, memory.car(closure));
    if (names == null) {
      return "closure";
    }
    if (names.areParameters()) {
      return names.function();
    }
    return names.variables().isEmpty() ? "thunk" : "body";
  }
}
