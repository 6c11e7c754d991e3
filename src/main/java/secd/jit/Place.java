package secd.jit;

import java.util.List;
import secd.memory.Store;

/**
 * Where in the object code a statement comes from, as the stepper's C and dump would show it.
 *
 * @param returnTo the code that a call made here returns to, or NIL if the stepper pushes none
 * @param enclosing the same for each inlined LET around it, innermost first
 */
record Place(int instruction, int returnTo, List<Integer> enclosing) {
  static final Place NOWHERE = new Place(Store.NIL, Store.NIL, List.of());
}
