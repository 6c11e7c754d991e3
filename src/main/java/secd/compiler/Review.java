package secd.compiler;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.codegen.Binding;
import secd.codegen.Expr;
import secd.codegen.Findings;
import secd.diagnostic.Diagnostic;
import secd.isa.Language;

/** Finds the mistakes that show only once the whole program has been parsed. */
final class Review {
  private final Findings findings;

  /** For each name that is called, the numbers of arguments that its calls give. */
  private final Map<Binding, List<Integer>> counts = new HashMap<>();

  private Review(Findings findings) {
    this.findings = findings;
  }

  /** Reviews the {@code programs} of one file, which may share definitions. */
  static void report(List<Expr> programs, Findings findings, Language language) {
    if (language.dialect().isPermissive()) {
      return;
    }
    var review = new Review(findings);
    List<Expr> all = withAllParts(programs);
    for (Expr expr : all) {
      if (expr instanceof Expr.Call call && call.function() instanceof Expr.Variable name) {
        review.counts.putIfAbsent(name.binding(), new ArrayList<>());
        review.counts.get(name.binding()).add(call.arguments().size());
      }
    }
    boolean hasChoice = false;
    for (Expr expr : all) {
      review.see(expr);
      hasChoice |= expr instanceof Expr.Choice;
    }
    if (hasChoice) {
      new ChoiceReview(all, findings).report(programs);
    }
  }

  /** A set that tells expressions apart by identity, since comparing them would walk both trees. */
  static Set<Expr> identitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>());
  }

  private static List<Expr> withAllParts(List<Expr> roots) {
    var all = new ArrayList<>(roots);
    Set<Expr> seen = identitySet();
    for (int i = 0; i < all.size(); i++) {
      for (Expr part : all.get(i).parts()) {
        if (seen.add(part)) {
          all.add(part);
        }
      }
    }
    return all;
  }

  private void see(Expr expr) {
    if (expr instanceof Expr.Call call) {
      seeCall(call);
    } else if (expr instanceof Expr.If test) {
      seeTest(test.test());
      seeBranches(test.yes(), test.no());
      seeBranches(test.no(), test.yes());
    } else if (expr instanceof Expr.Operation operation
        && operation.operands().size() == 2
        && operation.instruction().isBinaryOperator()) {
      for (Expr operand : operation.operands()) {
        seeOperand(operand);
      }
    }
  }

  /** The book's machine does not count arguments, so only a predefined function insists. */
  private void seeCall(Expr.Call call) {
    Expr.Lambda function = call.function().knownFunction();
    if (function == null) {
      return;
    }
    int given = call.arguments().size();
    if (given == function.parameters().size()) {
      for (int i = 0; i < function.parameters().size(); i++) {
        seeArgument(call.arguments().get(i), function, function.parameters().get(i));
      }
    } else if (function.isPredefined()) {
      findings.error(call.at(), takes(function) + " but is given " + given, shapeOf(function));
    } else {
      findings.warning(call.at(), takes(function) + " but is given " + given);
    }
  }

  /** A predefined function that is passed on, as in {@code (FOLD NOT T L)}, is counted too. */
  private void seeArgument(Expr argument, Expr.Lambda callee, Binding parameter) {
    Expr.Lambda passed = argument.knownFunction();
    List<Integer> given = counts.get(parameter);
    if (passed != null
        && passed.isPredefined()
        && given != null
        && !given.contains(passed.parameters().size())) {
      findings.error(
          argument.at(),
          takes(passed) + " but " + Diagnostic.cut(callee.name()) + " gives it " + given.get(0));
    }
  }

  private static String takes(Expr.Lambda function) {
    return Diagnostic.cut(function.name())
        + " takes "
        + Diagnostic.count(function.parameters().size(), "argument");
  }

  private static String shapeOf(Expr.Lambda function) {
    var shape = new StringBuilder("write (" + function.name());
    function
        .parameters()
        .forEach(parameter -> shape.append(' ').append(parameter.name.toLowerCase(Locale.ROOT)));
    return shape + ")";
  }

  private void seeTest(Expr test) {
    String remedy =
        "a clause of COND is ((f x) value); to choose between two values, write (IF test then"
            + " else)";
    String problem = " is a function, and is not called";
    if (test instanceof Expr.Lambda operator && operator.isPredefined()) {
      findings.error(test.at(), "the test " + operator.name() + problem, remedy);
    } else if (test instanceof Expr.Variable name && name.knownFunction() != null) {
      findings.warning(
          test.at(), "the test " + Diagnostic.cut(name.binding().name) + problem, remedy);
    }
  }

  /** In {@code (EQ X ADD)}, the symbol is meant. */
  private void seeOperand(Expr operand) {
    if (operand instanceof Expr.Lambda operator && operator.isPredefined()) {
      findings.error(
          operand.at(),
          operator.name() + " is a function here, not a symbol or a number",
          "for the symbol, write (QUOTE " + operator.name() + ")");
    }
  }

  /** In {@code (LAMBDA (H T) (IF (EQ H 0) T F))}, the truth value is meant, not the parameter. */
  private void seeBranches(Expr branch, Expr other) {
    if (branch instanceof Expr.Variable variable
        && variable.binding().value == null
        && other instanceof Expr.Constant
        && other.at().end() - other.at().start() == 1
        && other.at().text().equalsIgnoreCase(opposite(variable.binding().name))) {
      String name = variable.binding().name;
      findings.warning(
          branch.at(),
          name + " is a parameter here, not the truth value",
          "for the truth value write '" + name + ", or rename the parameter");
    }
  }

  private static @Nullable String opposite(String truthValue) {
    return truthValue.equals("T") ? "F" : truthValue.equals("F") ? "T" : null;
  }
}
