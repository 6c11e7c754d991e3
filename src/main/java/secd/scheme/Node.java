package secd.scheme;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.isa.Instruction;
import secd.isa.SourceForm;
import secd.syntax.Datum;

/** Core Scheme: what is left of an expression once its macros have been expanded. */
sealed interface Node {
  Position at();

  record Constant(Datum value, Position at) implements Node {}

  record Reference(Variable variable, Position at) implements Node {}

  record Assignment(Variable variable, Node value, Position at) implements Node {}

  /**
   * An assignment that defines the variable, as in the REPL, whether or not that has a value yet.
   */
  record Definition(Variable variable, Node value, Position at) implements Node {}

  record If(Node test, Node yes, Node no, Position at) implements Node {}

  record Lambda(List<Variable> parameters, @Nullable Variable rest, Node body, Position at)
      implements Node {
    boolean takes(int arguments) {
      return rest == null ? arguments == parameters.size() : arguments >= parameters.size();
    }
  }

  record Call(Node function, List<Node> arguments, Position at) implements Node {
    /** The function that it surely calls, if that is plain to see. */
    @Nullable Lambda knownFunction() {
      Node callee = function instanceof Reference name ? name.variable().onlyValue() : function;
      return callee instanceof Lambda lambda ? lambda : null;
    }
  }

  /** An instruction of the machine, with its operands in the order of the source. */
  record Operation(Instruction instruction, List<Node> operands, Position at) implements Node {}

  /** A {@code let} or {@code letrec}, each of whose steps defines one variable. */
  record Let(boolean recursive, List<Step> steps, Node body, Position at) implements Node {}

  /**
   * Definitions and expressions that run in order, as in a file or a function, and then a result.
   *
   * @param alsoAssigned the predefined names that it assigns without defining them
   */
  record Body(List<Step> steps, List<Variable> alsoAssigned, Node result, Position at)
      implements Node {}

  record Delay(Node body, Position at) implements Node {}

  /** A use of a course's FORM, with a node for each of its holes. */
  record FormUse(SourceForm form, List<Node> fillings, Position at) implements Node {}

  /** A mistake. It is reported only if a program needs the definition that it is in. */
  record Invalid(Diagnostic error, Position at) implements Node {}

  static Node unspecified(Position at) {
    return new Constant(new Datum.NoValue(false, at), at);
  }

  /**
   * Whether computing it runs nothing and reads no variable, so that it can be done at any time.
   */
  default boolean isInert() {
    return this instanceof Lambda || this instanceof Constant;
  }

  /** The lambdas directly within this node whose calls are all known, and have a right count. */
  default List<Lambda> functionsOnlyCalled() {
    if (this instanceof Call call && call.function() instanceof Lambda lambda) {
      return lambda.takes(call.arguments().size()) ? List.of(lambda) : List.of();
    }
    var functions = new ArrayList<Lambda>();
    for (Step step :
        this instanceof Let let
            ? let.steps()
            : this instanceof Body body ? body.steps() : List.<Step>of()) {
      if (step.variable != null
          && step.value instanceof Lambda lambda
          && step.variable.isOnlyCalled(lambda)) {
        functions.add(lambda);
      }
    }
    return functions;
  }

  /** The nodes directly within this one. */
  default List<Node> parts() {
    var parts = new ArrayList<Node>();
    if (this instanceof Assignment assignment) {
      parts.add(assignment.value());
    } else if (this instanceof Definition definition) {
      parts.add(definition.value());
    } else if (this instanceof If test) {
      parts.addAll(List.of(test.test(), test.yes(), test.no()));
    } else if (this instanceof Lambda lambda) {
      parts.add(lambda.body());
    } else if (this instanceof Call call) {
      parts.add(call.function());
      parts.addAll(call.arguments());
    } else if (this instanceof Operation operation) {
      parts.addAll(operation.operands());
    } else if (this instanceof Let let) {
      let.steps().forEach(step -> parts.add(step.value));
      parts.add(let.body());
    } else if (this instanceof Body body) {
      body.steps().forEach(step -> parts.add(step.value));
      parts.add(body.result());
    } else if (this instanceof Delay delay) {
      parts.add(delay.body());
    } else if (this instanceof FormUse use) {
      parts.addAll(use.fillings());
    }
    return parts;
  }
}
