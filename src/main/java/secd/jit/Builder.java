package secd.jit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.jit.Operand.Local;
import secd.memory.Store;
import secd.memory.Tag;

/** Collects the statements of one block, and remembers what has been computed on the way to it. */
final class Builder {
  final List<Statement> statements = new ArrayList<>();

  /** The frames that have been built in cells. */
  final Map<Frame, Operand> built;

  /** What forcing a local gave, by the local's number. */
  private final Map<Integer, Operand> forced;

  private final Counts counts;
  private Statement.@Nullable Reserve reserve;

  /** Shared by all blocks of a unit. */
  private static final class Counts {
    final List<Local> locals = new ArrayList<>();
    int calls;
  }

  Builder() {
    built = new HashMap<>();
    forced = new HashMap<>();
    counts = new Counts();
  }

  /** A builder for a branch. What the branch computes is not known after it. */
  Builder(Builder outer) {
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

  /** Adds a statement. One that may allocate, or that branches, ends the reach of a reservation. */
  void add(Statement statement) {
    statements.add(statement);
    if (statement instanceof Statement.Call || statement instanceof Statement.Force) {
      counts.calls++;
      reserve = null;
    } else if (statement instanceof Statement.Arithmetic || statement instanceof Statement.Branch) {
      reserve = null;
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

  Operand allocate(byte tag, Operand car, Operand cdr, Shape.@Nullable Known known, Place place) {
    int cells = 1 + (car.isAddress() ? 0 : 1) + (cdr.isAddress() ? 0 : 1);
    Statement.Reserve open = reserve;
    if (open == null || open.cells + cells > Store.HEADROOM) {
      open = new Statement.Reserve(place);
      add(open);
      reserve = open;
    }
    open.cells += cells;
    Local result = local(Local.Kind.ADDRESS, known);
    add(new Statement.Allocate(result, tag, List.of(car, cdr)));
    return result;
  }

  Operand list(List<Operand> items, Place place) {
    Operand list = Operand.NIL;
    for (int i = items.size() - 1; i >= 0; i--) {
      list = allocate(Tag.CONS, items.get(i), list, null, place);
    }
    return list;
  }
}
