package secd.scheme;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Position;
import secd.syntax.Datum;

/**
 * One definition or expression of a file, a body or a {@code let}. It is no step of the machine.
 */
final class Step {
  /** What it defines; null for an expression. */
  final @Nullable Variable variable;

  /** The form that it was made from. */
  final Datum form;

  Node value;

  /** Whether it is an expression of a file, whose value the user is to see. */
  boolean isShown;

  /** The variables of its own body that it mentions; in a file, all the top-level ones. */
  final Set<Variable> uses = new LinkedHashSet<>();

  /** For a step of a file, what its code may do. */
  final Set<Trait> traits = EnumSet.noneOf(Trait.class);

  Step(@Nullable Variable variable, Datum form) {
    this.variable = variable;
    this.form = form;
    this.value = Node.unspecified(form.at());
    if (variable != null) {
      variable.definitions.add(this);
    }
  }

  /** A step that gives a variable the value that its name had before. */
  static Step startAsPredefined(Variable variable, Position at) {
    var step = new Step(null, Datum.nil(at));
    Variable predefined = requireNonNull(variable.predefined);
    step.value = new Node.Definition(variable, new Node.Reference(predefined, at), at);
    step.uses.addAll(List.of(variable, predefined));
    return step;
  }
}
