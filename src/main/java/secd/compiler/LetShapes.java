package secd.compiler;

import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.codegen.Binding;
import secd.codegen.Expr;
import secd.isa.Primitive;
import secd.syntax.Datum;

/** Recognises a LET or LETREC that is written as another Lisp would have it. */
final class LetShapes {
  private LetShapes() {}

  /**
   * The name in a body that starts like {@code ((X 1) ...)}, as Scheme's bindings do; else null.
   */
  static @Nullable String firstSchemeName(Datum body) {
    return body instanceof Datum.Pair list
            && list.car() instanceof Datum.Pair first
            && first.car() instanceof Datum.Symbol name
        ? name.name()
        : null;
  }

  /** Whether the operands are {@code (x y) (1 2) body}, as in Kogge's textbook. */
  static boolean isNamesValuesBody(List<Datum> operands) {
    return operands.size() == 3
        && operands.get(0) instanceof Datum.Pair names
        && names.isList()
        && names.items().stream().allMatch(name -> name instanceof Datum.Symbol)
        && operands.get(1).isList()
        && operands.get(1).items().size() == names.items().size();
  }

  /** Whether a binding such as {@code (N 1)} calls what was surely meant as its value. */
  static boolean callsItsValue(Binding binding) {
    if (!(binding.value instanceof Expr.Call call) || !call.arguments().isEmpty()) {
      return false;
    }
    return (call.function() instanceof Expr.Constant constant
            && !(constant.value() instanceof Datum.Pair))
        || (call.function() instanceof Expr.Operation operation
            && operation.instruction() instanceof Primitive)
        || (call.function() instanceof Expr.Lambda lambda && !lambda.parameters().isEmpty());
  }

  /** Whether a LET's only binding could well be Scheme's body, a call such as {@code (F 4)}. */
  static boolean couldBeSchemeBody(Binding binding) {
    return binding.value instanceof Expr.Call call
        && (call.arguments().isEmpty() || !(call.function() instanceof Expr.Variable));
  }
}
