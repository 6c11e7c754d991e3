package secd.scheme;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import secd.codegen.DependencyOrder;

/**
 * Decides how the definitions of a file or a body are made. Most become the values of LETs and
 * LETRECs, nested so that each lies inside those that it needs. A variable that is defined twice,
 * or that may be needed before its definition, gets its slot first and is then assigned.
 */
final class Schedule {
  private final List<Step> steps;
  private final Map<Step, Integer> numbers = new HashMap<>();

  Schedule(List<Step> steps) {
    this.steps = steps;
    steps.forEach(step -> numbers.put(step, numbers.size()));
  }

  /** The number of the step that first defines a variable; -1 if that is none of these. */
  private int firstDefinition(Variable variable) {
    return variable.definitions.isEmpty()
        ? -1
        : numbers.getOrDefault(variable.definitions.get(0), -1);
  }

  /**
   * Sets {@link Variable#isReadEarly}, taking any function that a running step can reach as called.
   */
  void findEarlyReads() {
    var seen = new HashSet<Variable>();
    for (int now = 0; now < steps.size(); now++) {
      Step step = steps.get(now);
      if (!step.value.isInert()) {
        for (Variable variable : newlyReached(step, seen)) {
          variable.isReadEarly |= firstDefinition(variable) >= now;
        }
      }
    }
  }

  /**
   * The variables of these steps that {@code step} leads to through functions, and that are not yet
   * {@code seen}.
   */
  private List<Variable> newlyReached(Step step, Set<Variable> seen) {
    var reached = new ArrayList<Variable>();
    var waiting = new ArrayDeque<>(step.uses);
    if (step.variable != null
        && waiting.contains(step.variable)
        && canReferToItself(step, step.variable)) {
      waiting.remove(step.variable);
    }
    while (!waiting.isEmpty()) {
      Variable variable = waiting.remove();
      if (firstDefinition(variable) >= 0 && seen.add(variable)) {
        reached.add(variable);
        for (Step definition : variable.definitions) {
          waiting.addAll(definition.value.isInert() ? definition.uses : Set.of());
        }
      }
    }
    return reached;
  }

  /** Whether a LETREC will do for a value that mentions its own name, as an endless stream does. */
  private static boolean canReferToItself(Step step, Variable variable) {
    for (var waiting = new ArrayDeque<>(List.of(step.value)); !waiting.isEmpty(); ) {
      Node node = waiting.pop();
      if ((node instanceof Node.Reference reference && reference.variable() == variable)
          || node instanceof Node.Assignment) {
        return false;
      } else if (!(node instanceof Node.Lambda || node instanceof Node.Delay)) {
        waiting.addAll(node.parts());
      }
    }
    return variable.predefined == null && variable.definitions.size() == 1;
  }

  /**
   * Sets {@link Variable#isDefinedByAssignment}, and gives those variables.
   *
   * @param mayRunTwice whether a continuation may run a step again, which must assign the same
   *     place
   */
  List<Variable> findAssigned(boolean mayRunTwice) {
    findEarlyReads();
    var assigned = new ArrayList<Variable>();
    var seen = new HashSet<Variable>();
    boolean mayHaveCaptured = false;
    for (int now = 0; now < steps.size(); now++) {
      Step step = steps.get(now);
      Variable variable = step.variable;
      mayHaveCaptured |= mayRunTwice && !step.value.isInert();
      if (variable == null) {
        continue;
      }
      variable.isDefinedByAssignment |=
          variable.isReadEarly
              || variable.definitions.size() > 1
              || (mayHaveCaptured && (variable.isAssigned || !step.value.isInert()));
      if (variable.isDefinedByAssignment && firstDefinition(variable) == now) {
        assigned.add(variable);
      }
      // This closure is made where its define stands. A variable that it uses, but that is computed
      // later, must have its slot by then, and so is defined by assignment too.
      for (Variable mentioned :
          variable.isDefinedByAssignment ? newlyReached(step, seen) : List.<Variable>of()) {
        mentioned.isDefinedByAssignment |=
            firstDefinition(mentioned) > now && !mentioned.definitions.get(0).value.isInert();
      }
    }
    return assigned;
  }

  /** The steps in groups, outermost first. The members of a group need each other. */
  List<List<Step>> groups() {
    var earlier = new HashMap<Step, Step>();
    Step last = null;
    for (Step step : steps) {
      if (isStatement(step) || !step.value.isInert()) {
        earlier.put(step, last);
        last = step;
      }
    }
    return DependencyOrder.groups(
        steps,
        (step, depth) -> {
          var needs = new ArrayList<Step>();
          if (earlier.get(step) != null) {
            needs.add(earlier.get(step));
          }
          for (Variable variable : step.uses) {
            if (firstDefinition(variable) >= 0 && !variable.isDefinedByAssignment) {
              needs.add(variable.definitions.get(0));
            }
          }
          return needs;
        });
  }

  /** Whether a step is run for its effect, and binds nothing. */
  static boolean isStatement(Step step) {
    return step.variable == null || step.variable.isDefinedByAssignment;
  }
}
