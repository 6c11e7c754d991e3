package secd.jit.front;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.jit.cache.Shape;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Place;
import secd.jit.ir.Statement;
import secd.memory.Cells;
import secd.memory.Tag;

/** Collects the statements of one block, and remembers what has been computed on the way to it. */
final class BlockBuilder {
  /** Within {@link Cells#HEADROOM}, and few enough for the statement's bytecode to stay short. */
  private static final int MOST_CELLS_AT_ONCE = Cells.HEADROOM / 2;

  final List<Statement> statements = new ArrayList<>();

  /** The frames that have been built in cells. */
  final Map<Frame, Operand> built;

  /** What forcing a local gave, by the local's number. */
  private final Map<Integer, Operand> forced;

  private final Counts counts;

  /** Shared by all blocks of a unit. */
  private static final class Counts {
    final List<Local> locals = new ArrayList<>();
    int calls;
  }

  BlockBuilder() {
    built = new HashMap<>();
    forced = new HashMap<>();
    counts = new Counts();
  }

  /** A builder for a branch. What the branch computes is not known after it. */
  BlockBuilder(BlockBuilder outer) {
    built = new HashMap<>(outer.built);
    forced = new HashMap<>(outer.forced);
    counts = outer.counts;
  }

  List<Local> locals() {
    return counts.locals;
  }

  /** How many calls and forces there have been, any of which could run other code. */
  int calls() {
    return counts.calls;
  }

  Local local(Local.Kind kind, Shape.@Nullable Known known) {
    var local = new Local(counts.locals.size(), kind, known);
    counts.locals.add(local);
    return local;
  }

  Local local(Local.Kind kind) {
    return local(kind, null);
  }

  void add(Statement statement) {
    statements.add(statement);
    if (statement instanceof Statement.Call || statement instanceof Statement.Force) {
      counts.calls++;
    }
  }

  Operand walk(Operand from, String path, Local.Kind kind) {
    if (path.isEmpty()) {
      return from;
    }
    Local result = local(kind);
    add(new Statement.Walk(result, from, path));
    return result;
  }

  Operand checked(String name, Operand value, Place place) {
    Local result = local(Local.Kind.ANY);
    add(new Statement.Checked(result, name, value, place));
    return result;
  }

  Operand force(Operand value, Place place) {
    Operand known = value instanceof Local local ? forced.get(local.number()) : null;
    if (known != null) {
      return known;
    }
    Local result = local(Local.Kind.ANY);
    add(new Statement.Force(result, value, place));
    if (value instanceof Local local) {
      forced.put(local.number(), result);
    }
    return result;
  }

  /** Conses that follow one another share a statement, and so one check for room. */
  Operand allocate(byte tag, Operand car, Operand cdr, Shape.@Nullable Known known, Place place) {
    var cons = new Statement.Cons(local(Local.Kind.ADDRESS, known), tag, List.of(car, cdr));
    if (!statements.isEmpty()
        && statements.get(statements.size() - 1) instanceof Statement.Allocate last
        && last.cells() + cons.cells() <= MOST_CELLS_AT_ONCE) {
      last.conses().add(cons);
    } else {
      add(new Statement.Allocate(new ArrayList<>(List.of(cons)), place));
    }
    return cons.result();
  }

  Operand list(List<Operand> items, Place place) {
    Operand list = Operand.NIL;
    for (int i = items.size() - 1; i >= 0; i--) {
      list = allocate(Tag.CONS, items.get(i), list, null, place);
    }
    return list;
  }
}
