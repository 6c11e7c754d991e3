package secd.jit.cache;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a local function that has no closure is given its environment. The frames that its caller had
 * not built in cells are left out, and the variables that it needs of them are passed as further
 * arguments, before its own. This is known as lambda lifting.
 *
 * @param frameSizes the frames that are left out, starting with that of the function's own LETREC
 * @param variables those that are passed; frame 0 is the LETREC's
 */
public record Lifted(List<Integer> frameSizes, List<Variable> variables) {
  /** It spells out {@code equals} for the reason that {@code Operand} does. */
  public record Variable(int frame, int slot) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Variable variable && variable.frame == frame && variable.slot == slot;
    }

    @Override
    public int hashCode() {
      return 31 * frame + slot;
    }
  }
}
