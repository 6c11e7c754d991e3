package secd.compiler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import secd.codegen.Binding;
import secd.codegen.DependencyOrder;
import secd.codegen.Expr;

/** Nests Scheme's definitions in LETs and LETRECs. */
final class Blocks {
  private Blocks() {}

  /**
   * Neighbouring groups of functions share a LETREC, and a value that is no cycle gets a LET.
   *
   * @param groups in the order that {@link DependencyOrder} gives
   */
  static Expr nest(List<List<Binding>> groups, Predicate<Binding> usesItself, Expr body) {
    Expr expr = body;
    for (int end = groups.size(); end > 0; ) {
      var frame = new ArrayList<>(groups.get(--end));
      boolean areFunctions = areFunctions(frame);
      while (end > 0 && areFunctions && areFunctions(groups.get(end - 1))) {
        frame.addAll(0, groups.get(--end));
      }
      Binding first = frame.get(0);
      expr =
          new Expr.Let(
              frame.size() > 1 || usesItself.test(first),
              frame,
              expr,
              requireNonNull(first.value).at());
    }
    return expr;
  }

  static boolean areFunctions(List<Binding> group) {
    for (Binding binding : group) {
      if (!(binding.value instanceof Expr.Lambda)) {
        return false;
      }
    }
    return true;
  }
}
