package secd.jit.front;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import secd.jit.cache.Shape;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;

/** E at translation time: an operand, and the shape that it is known to have. */
record Environment(Operand value, Shape shape) {
  /** This environment with {@code items} in front. */
  Environment extend(List<Operand> items) {
    return new Environment(new Operand.Frame(items, value), shape.extendedBy(knownOf(items)));
  }

  static List<Optional<Shape.Known>> knownOf(List<Operand> items) {
    var known = new ArrayList<Optional<Shape.Known>>();
    for (Operand item : items) {
      known.add(Optional.ofNullable(item instanceof Local local ? local.known() : null));
    }
    return known;
  }
}
