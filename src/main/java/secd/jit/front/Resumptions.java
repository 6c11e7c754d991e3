package secd.jit.front;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Unit;
import secd.jit.ir.Body;
import secd.jit.ir.Locals;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;

/**
 * Makes the code that goes on after a call whose JVM frame has gone, which happens in very deep
 * recursion and when the dump is captured. Each call has a {@link Unit#isResumption resumption},
 * whose body is what followed the call. That is made only if it is ever needed.
 */
public final class Resumptions {
  private final CodeCache cache;

  /** A resumption shares its statements with the whole body, and so shares their resumptions. */
  private final IdentityHashMap<Statement, Unit> units = new IdentityHashMap<>();

  private final Map<Unit, Point> points = new HashMap<>();

  /** A statement that waits for a value, and the locals that its frame holds. */
  private record Point(Body body, Statement statement, List<Local> held) {}

  /** Some statements, and whether their value is that of the method, with nothing to follow. */
  private record Rest(List<Statement> block, boolean endsMethod) {}

  public Resumptions(CodeCache cache) {
    this.cache = cache;
  }

  /** The resumption of a call, a force or an outlined block in {@code body}. */
  public Unit after(Body body, Statement statement, List<Local> held) {
    Unit unit = units.get(statement);
    if (unit == null) {
      unit = cache.newResumption(body.unit());
      units.put(statement, unit);
      points.put(unit, new Point(body, statement, held));
    }
    return unit;
  }

  /** The body of a resumption, which has been through all the passes. */
  public Body bodyOf(Unit unit) {
    Point point = requireNonNull(points.get(unit));
    Locals locals = point.body().locals();
    Local value = locals.fresh(Local.Kind.ANY);
    var block = new ArrayList<Statement>();
    for (Local local : point.held()) {
      block.add(new Statement.Reload(local, block.size()));
    }
    List<Statement> prologue = point.body().prologue();
    if (point.held().containsAll(point.body().prologueInputs())) {
      block.addAll(prologue);
    }
    block.addAll(requireNonNull(rest(point.body().block(), point.statement(), value)).block());
    return new Body(unit, List.of(value), prologue, block, locals);
  }

  /** What is left of {@code block} once {@code wanted} has its value; null if it is not there. */
  private static @Nullable Rest rest(List<Statement> block, Statement wanted, Local value) {
    for (int i = 0; i < block.size(); i++) {
      Statement statement = block.get(i);
      Rest within = restWithin(statement, wanted, value);
      if (within != null && (within.endsMethod() || statement.result() == null)) {
        return within;
      } else if (within != null) {
        var statements = new ArrayList<>(within.block());
        statements.addAll(block.subList(i + 1, block.size()));
        return new Rest(statements, false);
      }
    }
    return null;
  }

  @SuppressWarnings("ReferenceEquality") // Equal statements may stand in several places.
  private static @Nullable Rest restWithin(Statement statement, Statement wanted, Local value) {
    if (statement == wanted) {
      return new Rest(List.of(receiving(wanted, value)), false);
    } else if (statement instanceof Statement.Outlined outlined) {
      Rest rest = rest(outlined.block(), wanted, value);
      return rest == null ? null : new Rest(rest.block(), true);
    } else if (statement instanceof Statement.Branch branch) {
      Rest rest = rest(branch.yes(), wanted, value);
      rest = rest != null ? rest : rest(branch.no(), wanted, value);
      return rest == null || rest.endsMethod() || branch.result() == null
          ? rest
          : new Rest(List.of(alwaysTaking(branch, rest.block())), false);
    }
    return null;
  }

  private static Statement receiving(Statement waiting, Local value) {
    Local result = waiting.result();
    if (result == null) {
      return new Statement.Yield(value);
    }
    // The frame of a force holds the recipe in the place of the result.
    return waiting instanceof Statement.Force
        ? new Statement.Update(result, List.of(result, value))
        : new Statement.Copy(result, value);
  }

  /** A branch that joins where {@code branch} did, and always runs {@code block}. */
  private static Statement alwaysTaking(Statement.Branch branch, List<Statement> block) {
    return new Statement.Branch(
        branch.result(),
        Statement.Test.ATOM,
        List.of(Operand.NIL),
        block,
        List.of(new Statement.Yield(Operand.NIL)),
        branch.place());
  }
}
