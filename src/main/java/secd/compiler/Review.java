package secd.compiler;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.isa.Op;

/** Warnings that can be given only once the whole program has been seen. */
final class Review {
  private final List<Expr.Call> calls = new ArrayList<>();
  private @Nullable Position firstOr;
  private boolean usesNone;

  void see(Expr expr) {
    if (expr instanceof Expr.Call call) {
      calls.add(call);
    } else if (expr instanceof Expr.Choice && firstOr == null) {
      firstOr = expr.at();
    } else if (expr instanceof Expr.Operation operation && operation.instruction() == Op.NON) {
      usesNone = true;
    }
  }

  void report(Findings findings) {
    for (Expr.Call call : calls) {
      Expr.Lambda function = call.function().knownFunction();
      if (function != null && function.parameters().size() != call.arguments().size()) {
        String takes = Diagnostic.count(function.parameters().size(), "argument");
        findings.warning(
            call.at(),
            Diagnostic.cut(function.name())
                + " takes "
                + takes
                + " but is given "
                + call.arguments().size());
      }
    }
    if (firstOr != null && !usesNone) {
      findings.warning(
          firstOr,
          "OR is not boolean: it is a choice, and without a (NONE) it always gives its first"
              + " operand",
          "for either of two tests, write (IF a T b)");
    }
  }
}
