package secd.jit.front;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import secd.jit.ir.Locals;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;
import secd.jit.runtime.Place;
import secd.memory.Memory;
import secd.memory.Tag;

/** Collects the statements of one block. */
final class BlockBuilder {
  final List<Statement> statements = new ArrayList<>();
  final Locals locals;

  BlockBuilder(Locals locals) {
    this.locals = locals;
  }

  /** Adds a statement that has a result, and gives that. */
  Local define(Statement statement) {
    statements.add(statement);
    if (statement instanceof Statement.MakeClosure
        || (statement instanceof Statement.MakeCons cons && cons.tag() == Tag.CONS)) {
      locals.setMaker(requireNonNull(statement.result()), statement);
    }
    return requireNonNull(statement.result());
  }

  /** The environment beneath the first frame. */
  Operand outer(Operand environment) {
    return environment instanceof Operand.Frame frame
        ? frame.outer()
        : define(new Statement.Outer(locals.fresh(Local.Kind.ADDRESS), environment));
  }

  Operand item(Operand environment, int slot) {
    return environment instanceof Operand.Frame frame
        ? frame.items().get(slot)
        : define(new Statement.Item(locals.fresh(Local.Kind.ADDRESS), environment, slot));
  }

  Operand checked(Statement.Check check, Operand value, Place place) {
    // Whatever is read from a cell is an address.
    return define(new Statement.Checked(locals.fresh(Local.Kind.ADDRESS), check, value, place));
  }

  /**
   * A repeated force is kept: it gives the updated recipe's cell, which is not the first value's.
   */
  Operand force(Operand value, Place place, Memory memory) {
    return mayBeRecipe(value, memory)
        ? define(new Statement.Force(locals.fresh(Local.Kind.ANY), value, place))
        : value;
  }

  static boolean mayBeRecipe(Operand value, Memory memory) {
    return value instanceof Operand.Constant constant
        ? constant.isAddress() && memory.isRecipe((int) constant.value())
        : value instanceof Local local
            && local.kind() != Local.Kind.COMPUTED
            && local.kind() != Local.Kind.NUMBER;
  }

  Operand cons(byte tag, Operand car, Operand cdr, Place place) {
    return define(
        new Statement.MakeCons(locals.fresh(Local.Kind.ADDRESS), tag, List.of(car, cdr), place));
  }

  Operand list(List<Operand> items, Place place) {
    Operand list = Operand.NIL;
    for (int i = items.size() - 1; i >= 0; i--) {
      list = cons(Tag.CONS, items.get(i), list, place);
    }
    return list;
  }
}
