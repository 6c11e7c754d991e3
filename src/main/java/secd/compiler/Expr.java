package secd.compiler;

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

  /** An instruction that takes the values of its operands from the stack, the last on top. */
  record Operation(Instruction instruction, List<Expr> operands, Position at) implements Expr {}

  record Cons(Expr car, Expr cdr, Position at) implements Expr {}

  record If(Expr test, Expr yes, Expr no, Position at) implements Expr {}

  record Lambda(String name, List<Binding> parameters, Expr body, Position at) implements Expr {}

  record Call(Expr function, List<Expr> arguments, Position at) implements Expr {}

  record Let(boolean recursive, List<Binding> bindings, Expr body, Position at) implements Expr {}

  record Delay(Expr body, Position at) implements Expr {}

  record Choice(Expr first, Expr second, Position at) implements Expr {}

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
