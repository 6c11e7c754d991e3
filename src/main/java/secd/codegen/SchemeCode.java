package secd.codegen;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import secd.isa.Op;
import secd.isa.SchemeOp;
import secd.memory.Cells;

/** The part of the {@link Generator} for the expressions that only Scheme source has. */
record SchemeCode(Generator generator) {
  int code(Expr expr, int rest) {
    if (expr instanceof Expr.Sequence sequence) {
      return sequence(sequence.steps(), rest);
    } else if (expr instanceof Expr.Assignment assignment) {
      int index = generator.indexOf(assignment.binding());
      return generator.code(assignment.value(), generator.emit(SchemeOp.ST, expr, rest, index));
    } else if (expr instanceof Expr.CountCheck check) {
      int body = generator.code(check.body(), rest);
      return generator.emit(SchemeOp.ARGS, expr, body, generator.memory.number(check.count()));
    } else if (expr instanceof Expr.FurtherArguments further) {
      return generator.emit(SchemeOp.REST, expr, rest, generator.memory.number(further.count()));
    }
    return leftToRight(((Expr.LeftToRight) expr).expr(), rest);
  }

  /** {@code [e1] POP [e2] POP .. [ek]} */
  private int sequence(List<Expr> steps, int rest) {
    int code = generator.code(steps.get(steps.size() - 1), rest);
    for (int i = steps.size() - 2; i >= 0; i--) {
      code = generator.code(steps.get(i), generator.emit(SchemeOp.POP, steps.get(i), code));
    }
    return code;
  }

  private int leftToRight(Expr expr, int rest) {
    if (expr instanceof Expr.Cons cons) {
      return generator.code(cons.car(), generator.code(cons.cdr(), consOnto(expr, rest)));
    } else if (expr instanceof Expr.Let let) {
      var values = new ArrayList<Expr>();
      let.bindings().forEach(binding -> values.add(requireNonNull(binding.value)));
      return list(values, let, generator.letBody(let, rest));
    }
    var call = (Expr.Call) expr;
    int apply = generator.call(call, rest);
    boolean canWait =
        call.function() instanceof Expr.Lambda
            || (call.function() instanceof Expr.Variable name && !name.binding().mayBeAssigned);
    return canWait
        ? list(call.arguments(), call, generator.code(call.function(), apply))
        : generator.code(
            call.function(),
            list(call.arguments(), call, generator.emit(SchemeOp.SWAP, call, apply)));
  }

  /** {@code [e1] .. [ek] NIL SWAP CONS .. SWAP CONS} */
  private int list(List<Expr> items, Expr owner, int rest) {
    int code = rest;
    for (int i = 0; i < items.size(); i++) {
      code = consOnto(owner, code);
    }
    code = generator.constant(Cells.NIL, owner, code);
    for (int i = items.size() - 1; i >= 0; i--) {
      code = generator.code(items.get(i), code);
    }
    return code;
  }

  private int consOnto(Expr owner, int rest) {
    return generator.emit(SchemeOp.SWAP, owner, generator.emit(Op.CONS, owner, rest));
  }
}
