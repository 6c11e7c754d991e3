package secd.jit.cache;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.memory.Cells;

/** The code of a function or a recipe, in environments of one shape. */
public final class Code {
  public final int address;
  public final Shape shape;
  public final boolean isRecipe;

  /** A frame is visible to programs, so there is a translation for each number of arguments. */
  private final List<Unit> units = new ArrayList<>();

  /**
   * A copy of the first cell of the code, or NIL if none has been needed. A closure that is known
   * to have the right shape points to this copy, whose address is its place in the table of
   * entries.
   */
  public int entryCell = Cells.NIL;

  int calls;
  boolean isHot;

  Code(int address, Shape shape, boolean isRecipe) {
    this.address = address;
    this.shape = shape;
    this.isRecipe = isRecipe;
  }

  @Nullable Unit unit(int arguments) {
    for (int i = 0; i < units.size(); i++) {
      if (units.get(i).arguments == arguments) {
        return units.get(i);
      }
    }
    return null;
  }

  void add(Unit unit) {
    units.add(unit);
  }
}
