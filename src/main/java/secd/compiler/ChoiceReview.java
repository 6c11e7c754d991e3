package secd.compiler;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import secd.codegen.Binding;
import secd.codegen.Expr;
import secd.codegen.Findings;
import secd.isa.Comparison;
import secd.isa.Op;

/**
 * Finds each OR that is meant as a boolean. LispKit's OR is a backtracking choice: it gives its
 * first operand, and its second only after a NONE.
 */
final class ChoiceReview {
  private static final String REMEDY = "for either of two tests, write (EITHER a b)";
  private static final Set<Op> TESTS = Set.of(Op.EQ, Op.ATOM, Op.NUMBER, Op.SYMBOL, Op.NULL);

  private final List<Expr> all;
  private final Findings findings;

  /** The expressions that give a truth value, and nothing else. */
  private final Set<Expr> tests;

  /** The expressions whose value an IF or a COND tests. */
  private final Set<Expr> tested;

  /** {@code all} lists every expression of the program. */
  ChoiceReview(List<Expr> all, Findings findings) {
    this.all = all;
    this.findings = findings;
    var receivers = new IdentityHashMap<Expr, List<Expr>>();
    var truths = new ArrayList<Expr>();
    var others = new ArrayList<Expr>();
    var conditions = new ArrayList<Expr>();
    for (Expr expr : all) {
      List<Expr> sources = sourcesOf(expr);
      for (Expr source : sources) {
        receivers.computeIfAbsent(source, key -> new ArrayList<>()).add(expr);
      }
      if (sources.isEmpty() && !saysNothing(expr)) {
        (isTruthValue(expr) ? truths : others).add(expr);
      }
      conditions.addAll(conditionsOf(expr));
    }
    Function<Expr, List<Expr>> upward = expr -> receivers.getOrDefault(expr, List.of());
    tests = reach(truths, upward);
    reach(others, upward).forEach(tests::remove);
    tested = reach(conditions, ChoiceReview::sourcesOf);
  }

  void report(List<Expr> programs) {
    boolean backtracks = reachesNone(programs);
    Expr.Choice firstNeedless = null;
    for (Expr expr : all) {
      if (!(expr instanceof Expr.Choice or)) {
        continue;
      }
      if (backtracks) {
        if (isComputedTest(or.first()) && isComputedTest(or.second())) {
          findings.warning(
              or.at(),
              "OR is not boolean: it is a choice, and tries its second test only after a (NONE)",
              REMEDY);
        }
      } else if (tested.contains(or) || tests.contains(or.first()) || tests.contains(or.second())) {
        findings.error(or.at(), withoutNone(), REMEDY);
      } else if (firstNeedless == null || or.at().start() < firstNeedless.at().start()) {
        firstNeedless = or;
      }
    }
    if (firstNeedless != null) {
      findings.warning(firstNeedless.at(), withoutNone(), REMEDY);
    }
  }

  private static String withoutNone() {
    return "OR is not boolean: it is a choice, and without a (NONE) it always gives its first"
        + " operand";
  }

  /** {@code (OR T F)} is the usual way to try both truth values. */
  private boolean isComputedTest(Expr expr) {
    return tests.contains(expr) && !(expr instanceof Expr.Constant);
  }

  /** The expressions whose value {@code expr} may give as its own; none if it makes its value. */
  private static List<Expr> sourcesOf(Expr expr) {
    if (expr instanceof Expr.If test) {
      return List.of(test.yes(), test.no());
    } else if (expr instanceof Expr.Choice) {
      return expr.parts();
    } else if (expr instanceof Expr.Let let) {
      return List.of(let.body());
    } else if (expr instanceof Expr.Variable variable && variable.binding().value != null) {
      return List.of(variable.binding().value);
    } else if (expr instanceof Expr.Operation trace && trace.instruction() == Op.TRACE) {
      return List.of(trace.operands().get(1));
    }
    Expr.Lambda callee = expr instanceof Expr.Call call ? call.function().knownFunction() : null;
    return callee == null ? List.of() : List.of(callee.body());
  }

  /** What {@code expr} tests: the condition of an IF, or what a function such as NOT is given. */
  private static List<Expr> conditionsOf(Expr expr) {
    if (expr instanceof Expr.If test) {
      return List.of(test.test());
    } else if (!(expr instanceof Expr.Call)) {
      return List.of();
    }
    var call = (Expr.Call) expr;
    Expr.Lambda callee = call.function().knownFunction();
    if (callee != null
        && callee.body() instanceof Expr.If test
        && test.test() instanceof Expr.Variable parameter) {
      int number = callee.parameters().indexOf(parameter.binding());
      if (number >= 0 && number < call.arguments().size()) {
        return List.of(call.arguments().get(number));
      }
    }
    return List.of();
  }

  private static boolean isTruthValue(Expr expr) {
    if (expr instanceof Expr.Operation operation) {
      return operation.instruction() instanceof Comparison
          || (operation.instruction() instanceof Op op && TESTS.contains(op));
    }
    return expr instanceof Expr.Constant constant
        && List.of("T", "F", "#T", "#F").stream().anyMatch(constant.value()::is);
  }

  /** ERROR gives no value, and NIL may be either false or a list. */
  private static boolean saysNothing(Expr expr) {
    return (expr instanceof Expr.Operation operation && operation.instruction() == Op.ERROR)
        || (expr instanceof Expr.Constant constant && constant.value().isNil());
  }

  /** A NONE in a function that nothing uses does not count. */
  private static boolean reachesNone(List<Expr> programs) {
    return reach(programs, ChoiceReview::runBy).stream()
        .anyMatch(expr -> expr instanceof Expr.Operation none && none.instruction() == Op.NON);
  }

  /** The parts of an expression, where a bound function is a part of each use of its name. */
  private static List<Expr> runBy(Expr expr) {
    if (expr instanceof Expr.Variable variable && variable.binding().value != null) {
      return List.of(variable.binding().value);
    } else if (expr instanceof Expr.Let let) {
      var parts = new ArrayList<>(List.of(let.body()));
      for (Binding binding : let.bindings()) {
        if (binding.value != null && !(binding.value instanceof Expr.Lambda)) {
          parts.add(binding.value);
        }
      }
      return parts;
    }
    return expr.parts();
  }

  /** The {@code roots}, and all that {@code next} leads to from them. */
  private static Set<Expr> reach(Collection<Expr> roots, Function<Expr, List<Expr>> next) {
    Set<Expr> reached = Review.identitySet();
    for (var waiting = new ArrayDeque<>(roots); !waiting.isEmpty(); ) {
      Expr expr = waiting.remove();
      if (reached.add(expr)) {
        waiting.addAll(next.apply(expr));
      }
    }
    return reached;
  }
}
