package secd.compiler;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import secd.codegen.Binding;
import secd.codegen.Expr;
import secd.codegen.Findings;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.isa.Notation;
import secd.isa.Op;

/** Warnings that can be given only once the whole program has been seen. */
final class Review {
  private final Findings findings;
  private @Nullable Position firstOr;

  /** In Scheme any value may be tested, so a function there is not surely a mistake. */
  private final boolean doubtsTests;

  private Review(Findings findings, boolean doubtsTests) {
    this.findings = findings;
    this.doubtsTests = doubtsTests;
  }

  static void report(Expr program, Findings findings, Notation notation) {
    var review = new Review(findings, !notation.hasSchemeSource());
    walk(program, Expr::parts, review::see);
    if (review.firstOr != null && !canReachNone(program)) {
      findings.warning(
          review.firstOr,
          "OR is not boolean: it is a choice, and without a (NONE) it always gives its first"
              + " operand",
          "for either of two tests, write (IF a T b)");
    }
  }

  private void see(Expr expr) {
    if (expr instanceof Expr.Call call) {
      Expr.Lambda function = call.function().knownFunction();
      if (function != null && !function.takes(call.arguments().size())) {
        findings.warning(
            call.at(),
            Diagnostic.cut(function.name())
                + (function.rest() == null ? " takes " : " takes at least ")
                + Diagnostic.count(function.parameters().size(), "argument")
                + " but is given "
                + call.arguments().size());
      }
    } else if (doubtsTests
        && expr instanceof Expr.If test
        && test.test() instanceof Expr.Variable name
        && name.knownFunction() != null) {
      findings.warning(
          name.at(),
          "the test " + Diagnostic.cut(name.binding().name) + " is a function, and is not called",
          "a clause of COND is ((f x) value); to choose between two values, write (IF test then"
              + " else)");
    } else if (expr instanceof Expr.Choice
        && (firstOr == null || expr.at().start() < firstOr.start())) {
      firstOr = expr.at();
    }
  }

  /** A NONE in a function that nothing uses does not count. */
  private static boolean canReachNone(Expr program) {
    var used = new HashSet<Binding>();
    var nones = new ArrayList<Expr>();
    walk(
        program,
        expr -> {
          if (expr instanceof Expr.Variable variable) {
            Expr value = variable.binding().value;
            return value instanceof Expr.Lambda && used.add(variable.binding())
                ? List.of(value)
                : List.of();
          }
          return expr.parts().stream()
              .filter(
                  part ->
                      !(expr instanceof Expr.Let let
                          && part instanceof Expr.Lambda
                          && !isSame(part, let.body())))
              .toList();
        },
        expr -> {
          if (expr instanceof Expr.Operation operation && operation.instruction() == Op.NON) {
            nones.add(expr);
          }
        });
    return !nones.isEmpty();
  }

  @SuppressWarnings("ReferenceEquality") // Comparing records would walk both trees.
  private static boolean isSame(Expr a, Expr b) {
    return a == b;
  }

  private static void walk(Expr root, Function<Expr, List<Expr>> parts, Consumer<Expr> visitor) {
    var waiting = new ArrayDeque<>(List.of(root));
    while (!waiting.isEmpty()) {
      Expr expr = waiting.remove();
      visitor.accept(expr);
      waiting.addAll(parts.apply(expr));
    }
  }
}
