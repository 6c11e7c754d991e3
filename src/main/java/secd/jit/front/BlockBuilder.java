package secd.jit.front;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import secd.jit.ir.Locals;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;
import secd.jit.runtime.Place;
import secd.memory.Memory;
import secd.memory.Tag;

/** Collects the statements of one block, and remembers what has been forced on the way to it. */
final class BlockBuilder {
  final List<Statement> statements = new ArrayList<>();
  final Locals locals;

  /** What forcing a local gave, by the local's number. */
  private final Map<Integer, Operand> forced;

  BlockBuilder(Locals locals) {
    this(locals, new HashMap<>());
  }

  private BlockBuilder(Locals locals, Map<Integer, Operand> forced) {
    this.locals = locals;
    this.forced = forced;
  }

  /** A builder for a branch. What the branch computes is not known after it. */
  BlockBuilder branch() {
    return new BlockBuilder(locals, new HashMap<>(forced));
  }

  /** Adds a statement that has a result, and gives that. */
  Local define(Statement statement) {
    statements.add(statement);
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

  Operand force(Operand value, Place place, Memory memory) {
    if (isComputed(value, memory)) {
      return valueOf(value);
    }
    Local result = define(new Statement.Force(locals.fresh(Local.Kind.ANY), value, place));
    if (value instanceof Local local) {
      forced.put(local.number(), result);
    }
    return result;
  }

  /** Whether forcing {@code value} would take no statement. */
  boolean isComputed(Operand value, Memory memory) {
    return !mayBeRecipe(value, memory)
        || (value instanceof Local local && forced.containsKey(local.number()));
  }

  /** What forcing {@code value} has given, or else {@code value} itself. */
  Operand valueOf(Operand value) {
    return value instanceof Local local ? forced.getOrDefault(local.number(), value) : value;
  }

  private static boolean mayBeRecipe(Operand value, Memory memory) {
    return value instanceof Operand.Constant constant
        ? constant.isAddress() && memory.isRecipe((int) constant.value())
        : value instanceof Local local && local.kind() != Local.Kind.COMPUTED;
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
