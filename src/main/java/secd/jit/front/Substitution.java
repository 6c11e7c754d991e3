package secd.jit.front;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;

/** Replaces some locals by other operands, wherever they are used. */
class Substitution implements Statement.Renaming {
  private final Map<Integer, Operand> replacements = new HashMap<>();

  /** A frame stays one object, so that it is built in cells only once. */
  private final IdentityHashMap<Operand, Operand> frames = new IdentityHashMap<>();

  final void replace(Local local, Operand replacement) {
    replacements.put(local.number(), replacement);
  }

  @Override
  public final Operand use(Operand operand) {
    if (operand instanceof Operand.Frame frame) {
      if (!frames.containsKey(frame)) {
        frames.put(frame, new Operand.Frame(useAll(frame.items()), use(frame.outer())));
      }
      return requireNonNull(frames.get(frame));
    }
    return operand instanceof Local local
        ? replacements.getOrDefault(local.number(), local)
        : operand;
  }
}
