package secd.jit.front;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.jit.ir.Body;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;

/**
 * Takes the loads of outer variables out of a loop. A function that calls itself in its own
 * environment, as a named let does, finds them at the same places on every turn. So does one that
 * keeps a closure whose code it has inlined. The loads become the body's {@link Body#prologue}.
 *
 * <p>Such a load cannot fault, and what it gives is reachable from a parameter. So a shadow frame
 * holds the parameter in its stead, and a resumption runs the prologue again.
 */
public final class LoopInvariants {
  /** More would only be moved from the JVM's registers to its stack. */
  private static final int MOST = 24;

  private final Substitution renaming = new Substitution();
  private final List<Statement> prologue = new ArrayList<>();
  private final BitSet invariant = new BitSet();

  /** The result of each load, by its kind, its operand's number and its slot. */
  private final Map<List<Object>, Local> loaded = new HashMap<>();

  private LoopInvariants() {}

  public static Body apply(Body body) {
    if (!loops(body)) {
      return body;
    }
    var pass = new LoopInvariants();
    for (int i = 0; i < body.parameters().size(); i++) {
      // Only an environment or a known closure is an address, and is sure to have its shape.
      Local parameter = body.parameters().get(i);
      pass.invariant.set(parameter.number(), parameter.isAddress() && body.keeps(i));
    }
    List<Statement> block = pass.hoist(body.block());
    return new Body(body.unit(), body.parameters(), pass.prologue, block, body.locals());
  }

  private static boolean loops(Body body) {
    boolean loops = false;
    for (Statement statement : body.statements()) {
      if (statement instanceof Statement.Checked checked
          && checked.check() == Statement.Check.FILLED) {
        return false; // A frame may still be waiting for its RAP.
      } else if (statement instanceof Statement.Call call && call.target() == body.unit()) {
        loops |= call.result() == null || body.recursesInLoop();
      }
    }
    return loops;
  }

  private List<Statement> hoist(List<Statement> block) {
    var kept = new ArrayList<Statement>();
    for (Statement original : block) {
      Statement statement = original.map(renaming);
      List<Object> key = keyOf(statement);
      Local known = key == null ? null : loaded.get(key);
      if (statement instanceof Statement.Branch branch) {
        kept.add(branch.with(hoist(branch.yes()), hoist(branch.no())));
      } else if (known != null) {
        renaming.replace(requireNonNull(statement.result()), known);
      } else if (key != null && prologue.size() < MOST) {
        Local result = requireNonNull(statement.result());
        loaded.put(key, result);
        invariant.set(result.number());
        prologue.add(statement);
      } else {
        kept.add(statement);
      }
    }
    return kept;
  }

  /** Null unless the statement is a load that gives the same on every turn. */
  private @Nullable List<Object> keyOf(Statement statement) {
    if (!(statement instanceof Statement.Unary load
        && load.value() instanceof Local from
        && invariant.get(from.number()))) {
      return null;
    } else if (statement instanceof Statement.Item item) {
      return List.of(Statement.Item.class, from.number(), item.slot());
    } else if (statement instanceof Statement.Slot slot) {
      return List.of(Statement.Slot.class, from.number(), slot.slot());
    }
    return statement instanceof Statement.Outer
        ? List.of(Statement.Outer.class, from.number())
        : null;
  }
}
