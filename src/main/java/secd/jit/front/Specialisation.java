package secd.jit.front;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import secd.jit.cache.Code;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Unit;
import secd.jit.ir.Body;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;
import secd.memory.Cells;

/**
 * Chooses a copy of a small function, such as MAP, for a call that is known to pass it a certain
 * function. The copy calls that one directly, or inlines it. It is still passed the closure, for
 * its environment, so it differs from the general unit in nothing that a program could see.
 */
record Specialisation(Callees callees, CodeCache cache) {
  /** The unit for a call of {@code general} with these arguments. */
  Unit of(Unit general, List<Operand> arguments) {
    var given = new ArrayList<Optional<Code>>();
    boolean isAnyGiven = false;
    for (Operand argument : arguments) {
      Optional<Code> function = functionIn(argument);
      boolean gains = function.isPresent() && gainsFrom(general, given.size());
      given.add(gains ? function : Optional.empty());
      isAnyGiven |= gains;
    }
    return isAnyGiven ? cache.specialised(general, given) : general;
  }

  private Optional<Code> functionIn(Operand value) {
    if (value instanceof Operand.Constant constant && constant.isAddress()) {
      int closure = (int) constant.value();
      int code = cache.shapes.functionIn(closure, false);
      return code == Cells.NIL
          ? Optional.empty()
          : Optional.of(
              cache.code(code, cache.shapes.fixed(cache.vm.memory().cdr(closure)), false));
    }
    return value instanceof Local local && local.known() != null && !local.known().needsForce()
        ? Optional.of(local.known().code())
        : Optional.empty();
  }

  /**
   * Whether the unit calls that argument or hands it on, and gives it unchanged to each call of
   * itself. A continuation that grows on each turn would otherwise get a copy for each.
   */
  private boolean gainsFrom(Unit unit, int argument) {
    Body body = callees.of(unit).orElse(null);
    if (body == null) {
      return false;
    }
    int index = argument + (unit.takesEnvironment() ? 1 : 0);
    Local parameter = body.parameters().get(index);
    boolean isUsed = false;
    for (Statement statement : body.statements()) {
      if (statement instanceof Statement.Call call && call.target() != unit) {
        isUsed |=
            call.target() == null
                ? call.callee().equals(parameter)
                : call.arguments().contains(parameter);
      }
    }
    return isUsed && body.keeps(index);
  }
}
