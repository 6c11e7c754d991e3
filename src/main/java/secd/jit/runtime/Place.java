package secd.jit.runtime;

import java.util.ArrayList;
import java.util.List;
import secd.memory.Cells;

/**
 * Where in the object code a statement comes from, as the stepper's C and dump would show it.
 *
 * @param returnTo the code that a call made here returns to. For a tail call it is -n if {@link
 *     secd.vm.TailCalls} knows it as call n, a user's call that may enter a prelude; otherwise NIL.
 * @param enclosing the same for each inlined LET or call around it, innermost first
 */
public record Place(int instruction, int returnTo, List<Integer> enclosing) {
  public static final Place NOWHERE = new Place(Cells.NIL, Cells.NIL, List.of());

  /** The returns that are pending within a call made here, innermost first. */
  public List<Integer> returns() {
    var returns = new ArrayList<>(List.of(returnTo));
    returns.addAll(enclosing);
    return returns;
  }

  /** This place, once its code has been inlined where the returns {@code outer} are pending. */
  public Place within(List<Integer> outer) {
    var all = new ArrayList<>(enclosing);
    all.addAll(outer);
    return new Place(instruction, returnTo, all);
  }
}
