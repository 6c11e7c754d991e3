package secd.jit.ir;

import java.util.List;
import secd.memory.Cells;

/**
 * Where in the object code a statement comes from, as the stepper's C and dump would show it.
 *
 * @param returnTo the code that a call made here returns to, or NIL if the stepper pushes none
 * @param enclosing the same for each inlined LET around it, innermost first
 */
public record Place(int instruction, int returnTo, List<Integer> enclosing) {
  public static final Place NOWHERE = new Place(Cells.NIL, Cells.NIL, List.of());
}
