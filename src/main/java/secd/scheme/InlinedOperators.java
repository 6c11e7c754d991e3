package secd.scheme;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import secd.syntax.Datum;

/**
 * Finds the REPL's functions that must be compiled again. A call of an operator such as {@code car}
 * compiles to an instruction, which would not notice a later {@code (define (car x) …)}.
 */
final class InlinedOperators {
  private final Map<Variable, Function> functions = new LinkedHashMap<>();

  /** A top-level function's definition, and the operators that it names. */
  private record Function(Datum form, Set<String> operators) {}

  /** Notes the definitions that have just run, and gives the older ones that they outdate. */
  List<Datum> outdatedByStepsOf(SourceFile file) {
    var defined = new HashSet<String>();
    for (Step step : file.steps) {
      if (step.variable != null) {
        defined.add(step.variable.identifier);
        functions.remove(step.variable);
        if (step.value instanceof Node.Lambda) {
          functions.put(step.variable, new Function(step.form, operatorsIn(step.form, file)));
        }
      }
    }
    // Defining a function again would undo a set! of its name.
    functions.keySet().removeIf(variable -> variable.isAssigned);
    return functions.values().stream()
        .filter(function -> !Collections.disjoint(function.operators(), defined))
        .map(Function::form)
        .toList();
  }

  private static Set<String> operatorsIn(Datum form, SourceFile file) {
    var operators = new HashSet<String>();
    for (var waiting = new ArrayDeque<>(List.of(form)); !waiting.isEmpty(); ) {
      Datum part = waiting.pop();
      if (part instanceof Datum.Pair pair) {
        waiting.push(pair.cdr());
        waiting.push(pair.car());
      } else if (Identifiers.isIdentifier(part)) {
        Meaning meaning = file.find(Identifiers.of(part), true);
        if (meaning != null && Prelude.isOperator(meaning)) {
          operators.add(Identifiers.of(part));
        }
      }
    }
    return operators;
  }
}
