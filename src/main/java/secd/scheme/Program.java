package secd.scheme;

import java.util.ArrayList;
import java.util.List;
import secd.diagnostic.Position;
import secd.isa.Effect;
import secd.isa.ObjectCode;
import secd.isa.Op;
import secd.syntax.Datum;

/**
 * The steps of a file as one run: the last expression gives the result, and the others' values are
 * written.
 */
final class Program {
  private final List<Step> steps;
  private final Step result;
  private final Position at;

  Program(List<Step> fileSteps, boolean isApplied, Position at) {
    this.steps = new ArrayList<>(fileSteps);
    this.at = at;
    int last = steps.size() - 1;
    // The last expression is still the result if only functions and constants are defined after
    // it, or if the program is applied to arguments.
    while (last >= 0
        && !steps.get(last).isShown
        && (isApplied || steps.get(last).value.isInert())) {
      last--;
    }
    if (last < 0 || !steps.get(last).isShown) {
      result = new Step(null, Datum.nil(at));
    } else if (last == steps.size() - 1) {
      result = steps.remove(last);
    } else {
      result = keep(last);
    }
    for (Step step : steps) {
      step.value = step.isShown ? written(step.value) : step.value;
    }
  }

  /** Names the value of a step, and gives a step that reads that name. */
  private Step keep(int number) {
    Step expression = steps.get(number);
    var variable = new Variable("#value", null);
    variable.isUsedAsValue = true;
    var kept = new Step(variable, expression.form);
    kept.value = expression.value;
    kept.uses.addAll(expression.uses);
    kept.traits.addAll(expression.traits);
    steps.set(number, kept);
    var reader = new Step(null, expression.form);
    reader.value = new Node.Reference(variable, expression.form.at());
    return reader;
  }

  private static Node written(Node value) {
    boolean isUnspecified =
        value instanceof Node.Assignment
            || (value instanceof Node.Operation operation
                && operation.instruction() != Op.TRACE
                && (operation.instruction().effects().contains(Effect.OUTPUT)
                    || operation.instruction().effects().contains(Effect.DATA_CHANGE)));
    Node label =
        new Node.Constant(new Datum.Symbol(ObjectCode.RESULT_LABEL, value.at()), value.at());
    return isUnspecified ? value : new Node.Operation(Op.TRACE, List.of(label, value), value.at());
  }

  List<Step> steps() {
    return steps;
  }

  List<Step> stepsAndResult() {
    var all = new ArrayList<>(steps);
    all.add(result);
    return all;
  }

  /** The program inside its libraries' definitions, and those inside the prelude's. */
  Node linked(Linker linker, SourceFile file, Expansion expansion) {
    Node program = new Node.Body(steps, file.assignedPredefined(), result.value, at);
    List<Step> ofLibraries = linker.ofLibraries();
    var assigned = new ArrayList<Variable>();
    for (SourceFile library : expansion.libraries()) {
      library.assignedPredefined().stream().filter(linker::needs).forEach(assigned::add);
    }
    program = new Node.Body(ofLibraries, assigned, program, at);
    return new Node.Body(linker.ofPrelude(), List.of(), program, at);
  }

  /** The result alone, for a caller that runs the steps in its own way. */
  Node result() {
    return result.value;
  }
}
