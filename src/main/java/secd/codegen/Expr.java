package secd.codegen;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Position;
import secd.isa.Instruction;
import secd.isa.SourceForm;
import secd.syntax.Datum;

/** A checked expression, with each variable resolved to its binding. */
public sealed interface Expr {
  Position at();

  /** A use of a name. */
  record Variable(Binding binding, Position at) implements Expr {}

  /** Quoted data. */
  record Constant(Datum value, Position at) implements Expr {}

  /** An instruction that takes the values of its operands from the stack. */
  record Operation(Instruction instruction, List<Expr> operands, Position at) implements Expr {}

  /** A new pair. */
  record Cons(Expr car, Expr cdr, Position at) implements Expr {}

  /** A choice between two branches. */
  record If(Expr test, Expr yes, Expr no, Position at) implements Expr {}

  /** {@code rest} names the further arguments, if it takes any number. Its body binds that. */
  record Lambda(
      String name, List<Binding> parameters, @Nullable Binding rest, Expr body, Position at)
      implements Expr {
    public Lambda(String name, List<Binding> parameters, Expr body, Position at) {
      this(name, parameters, null, body, at);
    }

    /**
     * Whether it is the prelude's, or an operator that is used as a value. The body of such an
     * operator has no text of its own, and so stands where the function does.
     */
    public boolean isPredefined() {
      return at.source().isPrelude() || body.at().start() == at.start();
    }
  }

  /** A call of a function. */
  record Call(Expr function, List<Expr> arguments, Position at) implements Expr {}

  /** A LET or a LETREC. Each binding holds its value. */
  record Let(boolean recursive, List<Binding> bindings, Expr body, Position at) implements Expr {}

  /** A recipe for the value of the body. */
  record Delay(Expr body, Position at) implements Expr {}

  /** OR: the first, and the second if a NONE goes back to it. */
  record Choice(Expr first, Expr second, Position at) implements Expr {}

  /**
   * A use of a course's FORM.
   *
   * @param fillings one for each of the form's holes: a {@link Variable} for an index, and a {@link
   *     Constant} for data
   */
  record FormUse(SourceForm form, List<Expr> fillings, Position at) implements Expr {}

  // Only Scheme source has the kinds from here on.

  /** Expressions that are computed in order. The last gives the value. */
  record Sequence(List<Expr> steps, Position at) implements Expr {}

  /** Gives a variable a new value. */
  record Assignment(Binding binding, Expr value, Position at) implements Expr {}

  /** The body of a function, after a check that it has been given {@code count} arguments. */
  record CountCheck(int count, Expr body, Position at) implements Expr {}

  /** The list of the running function's arguments, without the first {@code count}. */
  record FurtherArguments(int count, Position at) implements Expr {}

  /** A {@link Cons}, {@link Call} or {@link Let} whose operands are computed from left to right. */
  record LeftToRight(Expr expr) implements Expr {
    @Override
    public Position at() {
      return expr.at();
    }
  }

  static Expr nil(Position at) {
    return new Constant(Datum.nil(at), at);
  }

  /** The constant that prints as {@code atom}. */
  static Expr atom(String atom, Position at) {
    return new Constant(Datum.atom(atom, at), at);
  }

  static Expr list(List<Expr> items, Position at) {
    Expr list = nil(at);
    for (int i = items.size() - 1; i >= 0; i--) {
      list = new Cons(items.get(i), list, at);
    }
    return list;
  }

  /** The expressions directly within this one, if it is of a kind that LispKit has. */
  default List<Expr> parts() {
    if (this instanceof Operation operation) {
      return operation.operands();
    } else if (this instanceof Cons cons) {
      return List.of(cons.car(), cons.cdr());
    } else if (this instanceof If test) {
      return List.of(test.test(), test.yes(), test.no());
    } else if (this instanceof Lambda lambda) {
      return List.of(lambda.body());
    } else if (this instanceof Call call) {
      var parts = new ArrayList<>(List.of(call.function()));
      parts.addAll(call.arguments());
      return parts;
    } else if (this instanceof Let let) {
      var parts = new ArrayList<>(List.of(let.body()));
      let.bindings().forEach(binding -> parts.add(requireNonNull(binding.value)));
      return parts;
    } else if (this instanceof Delay delay) {
      return List.of(delay.body());
    } else if (this instanceof FormUse use) {
      return use.fillings();
    }
    return this instanceof Choice choice ? List.of(choice.first(), choice.second()) : List.of();
  }

  /** The LAMBDA that this expression surely evaluates to, if that is plain to see. */
  default @Nullable Lambda knownFunction() {
    Expr expr = this;
    // Bounded, since names may be defined in a circle.
    for (int hops = 0; hops < 1000 && !(expr instanceof Lambda); hops++) {
      if (expr instanceof Let let) {
        expr = let.body();
      } else if (expr instanceof Variable variable
          && variable.binding().value != null
          && !variable.binding().mayBeAssigned) {
        expr = variable.binding().value;
      } else {
        return null;
      }
    }
    return expr instanceof Lambda lambda ? lambda : null;
  }
}
