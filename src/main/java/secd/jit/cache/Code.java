package secd.jit.cache;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import secd.memory.Cells;

/** The code of a function or a recipe, in environments of one shape. */
public final class Code {
  public final int address;
  public final Shape shape;
  public final boolean isRecipe;

  /** There is a unit for each number of arguments, and for each specialisation. */
  private final List<Unit> units = new ArrayList<>();

  /**
   * A copy of the first cell of the code, or NIL if none has been needed. A closure whose
   * environment is known to have the right shape points to this copy. The copy's address gives the
   * slot of the translation in the {@link secd.jit.runtime.EntryTable}.
   */
  public int entryCell = Cells.NIL;

  /** Null unless it is a local function that has no closure. */
  public @Nullable Lifted lifted;

  int calls;
  boolean isHot;

  Code(int address, Shape shape, boolean isRecipe) {
    this.address = address;
    this.shape = shape;
    this.isRecipe = isRecipe;
  }

  int units() {
    return units.size();
  }

  @Nullable Unit unit(int arguments, List<Optional<Code>> givenFunctions) {
    for (int i = 0; i < units.size(); i++) {
      if (units.get(i).arguments == arguments
          && units.get(i).givenFunctions.equals(givenFunctions)) {
        return units.get(i);
      }
    }
    return null;
  }

  void add(Unit unit) {
    units.add(unit);
  }
}
