package secd.scheme;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import secd.codegen.DependencyOrder;

/**
 * Finds what a program needs of the prelude and of the user's libraries. Of a library it takes the
 * definitions that it uses, and the other steps that may change their state. So a call that only
 * prints an example is left out, and one that fills a table is kept.
 */
final class Linker {
  private final Expansion expansion;
  private final SourceFile program;

  /** Says which variables have their values already, as in the REPL. */
  private final Predicate<Variable> hasValue;

  private final Set<Step> needed = new LinkedHashSet<>();
  private final Map<Step, Set<Step>> dependencies = new HashMap<>();

  Linker(Expansion expansion, SourceFile program, Predicate<Variable> hasValue) {
    this.expansion = expansion;
    this.program = program;
    this.hasValue = hasValue;
  }

  void link(List<Step> steps) {
    for (Step step : steps) {
      addWithDependencies(step, needed);
    }
    for (boolean hasGrown = true; hasGrown; ) {
      hasGrown = false;
      for (SourceFile library : expansion.libraries()) {
        for (Step step : library.steps) {
          if (!needed.contains(step)
              && !step.value.isInert()
              && mayChangeWhatIsNeeded(library, step)) {
            addWithDependencies(step, needed);
            hasGrown = true;
          }
        }
      }
    }
  }

  /** Adds a step, and the definitions outside the program that it leads to, nearest first. */
  private void addWithDependencies(Step start, Set<Step> found) {
    var waiting = new ArrayDeque<>(List.of(start));
    found.add(start);
    while (!waiting.isEmpty()) {
      Step step = waiting.remove();
      var uses = new ArrayList<>(step.uses);
      if (step.variable != null) {
        uses.add(step.variable);
      }
      for (Variable variable : uses) {
        for (Step definition : definitionsOf(variable)) {
          if (found.add(definition)) {
            waiting.add(definition);
          }
        }
      }
    }
  }

  private List<Step> definitionsOf(Variable variable) {
    if (hasValue.test(variable)) {
      return List.of();
    } else if (variable.file instanceof Prelude prelude) {
      return variable.definitions.isEmpty() ? List.of() : List.of(prelude.definition(variable));
    }
    var definitions =
        new ArrayList<>(program.equals(variable.file) ? List.of() : variable.definitions);
    Variable predefined = variable.predefined;
    if (predefined != null && variable.startsAsPredefined()) {
      predefined.isUsedAsValue = true;
      definitions.addAll(definitionsOf(predefined));
    }
    return definitions;
  }

  private Set<Step> dependenciesOf(Step step) {
    Set<Step> found = dependencies.get(step);
    if (found == null) {
      found = new HashSet<>();
      addWithDependencies(step, found);
      dependencies.put(step, found);
    }
    return found;
  }

  /**
   * A call of a name under test counts as a change, so that a stub cannot pass by doing nothing.
   */
  private boolean mayChangeWhatIsNeeded(SourceFile library, Step step) {
    boolean changesState =
        step.variable == null && dependenciesOf(step).stream().anyMatch(library::usesNameUnderTest);
    boolean sharesState = false;
    for (Step reached : dependenciesOf(step)) {
      Variable variable = reached.variable;
      changesState |= reached.traits.contains(Trait.CHANGES_STATE);
      sharesState |=
          variable != null
              && variable.file instanceof SourceFile
              && needed.contains(reached)
              && variable.mayHoldState();
    }
    return changesState && sharesState;
  }

  /** Whether a step that is needed mentions the variable. */
  boolean needs(Variable variable) {
    return needed.stream().anyMatch(step -> step.uses.contains(variable));
  }

  Set<Trait> traits() {
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    needed.forEach(step -> traits.addAll(step.traits));
    return traits;
  }

  /**
   * The definitions of the prelude, apart from the constants, which stand in place of their names.
   */
  List<Step> ofPrelude() {
    var steps = new ArrayList<Step>();
    for (Step step : needed) {
      if (step.variable != null
          && step.variable.file instanceof Prelude
          && (program.isOpen || step.variable.asConstant() == null)) {
        steps.add(step);
      }
    }
    return steps;
  }

  /**
   * The steps of the user's libraries. Functions come first, since libraries may use each other's.
   * The other steps keep the order of their file, and a file follows those that it computes with.
   */
  List<Step> ofLibraries() {
    var functions = new ArrayList<Step>();
    var others = new ArrayList<Step>();
    for (List<SourceFile> group :
        DependencyOrder.groups(
            expansion.libraries(), (library, depth) -> usedWhileLoading(library))) {
      for (SourceFile library : group) {
        for (Variable variable : library.variables()) {
          if (variable.startsAsOtherLibrarys() && needed.containsAll(variable.definitions)) {
            others.add(Step.startAsPredefined(variable, variable.definitions.get(0).form.at()));
          }
        }
        for (Step step : library.steps) {
          Variable variable = step.variable;
          boolean canGoFirst =
              variable != null
                  && variable.definitions.size() == 1
                  && !variable.isReadEarly
                  && step.value.isInert();
          if (needed.contains(step)) {
            (canGoFirst ? functions : others).add(step);
          }
        }
      }
    }
    functions.addAll(others);
    return functions;
  }

  private Collection<SourceFile> usedWhileLoading(SourceFile library) {
    var reached = new HashSet<Step>();
    for (Step step : library.steps) {
      if (needed.contains(step) && !step.value.isInert()) {
        addWithDependencies(step, reached);
      }
    }
    var used = new ArrayList<SourceFile>();
    for (SourceFile other : expansion.libraries()) {
      if (!Collections.disjoint(reached, other.steps)) {
        used.add(other);
      }
    }
    return used;
  }
}
