package secd.compiler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Position;
import secd.isa.Instruction;
import secd.syntax.Datum;

/** A checked expression, with each variable resolved to its binding. */
sealed interface Expr {
  Position at();

  record Variable(Binding binding, Position at) implements Expr {}

  record Constant(Datum value, Position at) implements Expr {}

  /** An instruction that takes the values of its operands from the stack. */
  record Operation(Instruction instruction, List<Expr> operands, Position at) implements Expr {}

  record Cons(Expr car, Expr cdr, Position at) implements Expr {}

  record If(Expr test, Expr yes, Expr no, Position at) implements Expr {}

  record Lambda(String name, List<Binding> parameters, Expr body, Position at) implements Expr {}

  record Call(Expr function, List<Expr> arguments, Position at) implements Expr {}

  record Let(boolean recursive, List<Binding> bindings, Expr body, Position at) implements Expr {}

  record Delay(Expr body, Position at) implements Expr {}

  record Choice(Expr first, Expr second, Position at) implements Expr {}

  /** The name of a function that no binding names. */
  String ANONYMOUS = "LAMBDA";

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

  /** The expressions directly within this one. */
  default List<Expr> parts() {
    var parts = new ArrayList<Expr>();
    if (this instanceof Operation operation) {
      parts.addAll(operation.operands());
    } else if (this instanceof Cons cons) {
      parts.addAll(List.of(cons.car(), cons.cdr()));
    } else if (this instanceof If test) {
      parts.addAll(List.of(test.test(), test.yes(), test.no()));
    } else if (this instanceof Lambda lambda) {
      parts.add(lambda.body());
    } else if (this instanceof Call call) {
      parts.add(call.function());
      parts.addAll(call.arguments());
    } else if (this instanceof Let let) {
      parts.add(let.body());
      let.bindings().forEach(binding -> parts.add(requireNonNull(binding.value)));
    } else if (this instanceof Delay delay) {
      parts.add(delay.body());
    } else if (this instanceof Choice choice) {
      parts.addAll(List.of(choice.first(), choice.second()));
    }
    return parts;
  }

  /** The LAMBDA that this expression surely evaluates to, if that is plain to see. */
  default @Nullable Lambda knownFunction() {
    Expr expr = this;
    // Bounded, since names may be defined in a circle.
    for (int hops = 0; hops < 1000 && !(expr instanceof Lambda); hops++) {
      if (expr instanceof Let let) {
        expr = let.body();
      } else if (expr instanceof Variable variable && variable.binding().value != null) {
        expr = variable.binding().value;
      } else {
        return null;
      }
    }
    return expr instanceof Lambda lambda ? lambda : null;
  }
}
