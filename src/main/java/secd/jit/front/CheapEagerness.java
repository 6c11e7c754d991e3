package secd.jit.front;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.jit.cache.Verifier;
import secd.jit.ir.Body;
import secd.jit.ir.Locals;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;
import secd.memory.Tag;

/**
 * Computes a delayed expression at once where that is cheaper than making its recipe.
 *
 * <p>A variable, a constant or a closure is taken as it is. Arithmetic, CAR and CDR are attempted
 * at once, and the recipe is made only if they would have to force, fault or allocate. A variable
 * that has been forced is not forced again.
 *
 * <p>It assumes that no code can tell a recipe from its value. The {@link Verifier} establishes
 * that of all the code that runs, and the run starts again if other code does, or if a message or
 * the result could show the difference.
 */
public final class CheapEagerness {
  private static final int MOST_STATEMENTS = 12;

  private final Callees callees;
  private final Locals locals;
  private final Substitution values;
  private final BlockBuilder out;

  /** What forcing a local has given on the way to this block, by the local's number. */
  private final Map<Integer, Operand> forced;

  private CheapEagerness(
      Callees callees, Locals locals, Substitution values, Map<Integer, Operand> forced) {
    this.callees = callees;
    this.locals = locals;
    this.values = values;
    this.out = new BlockBuilder(locals);
    this.forced = new HashMap<>(forced);
  }

  public static Body apply(Body body, Callees callees) {
    return callees.mayOmitRecipes()
        ? body.with(
            new CheapEagerness(callees, body.locals(), new Substitution(), Map.of())
                .rewrite(body.block()))
        : body;
  }

  private List<Statement> rewrite(List<Statement> block) {
    boolean isInKnot = false; // A LETREC's own recipes cannot read its frame yet.
    for (Statement original : block) {
      Statement statement = original.map(values);
      if (statement instanceof Statement.Branch branch) {
        out.statements.add(branch.with(inBranch(branch.yes()), inBranch(branch.no())));
      } else if (statement instanceof Statement.MakeRecipe recipe && !isInKnot) {
        values.replace(recipe.result(), eager(recipe));
      } else if (statement instanceof Statement.Force force) {
        values.replace(force.result(), force(force));
      } else {
        out.statements.add(statement);
        isInKnot =
            (isInKnot || (statement instanceof Statement.MakeCons cons && cons.tag() == Tag.DUMMY))
                && !(statement instanceof Statement.Tie);
      }
    }
    return out.statements;
  }

  private List<Statement> inBranch(List<Statement> block) {
    return new CheapEagerness(callees, locals, values, forced).rewrite(block);
  }

  private Operand force(Statement.Force force) {
    Operand known = computed(force.value());
    if (known != null) {
      return known;
    } else if (force.value() instanceof Local local) {
      forced.put(local.number(), force.result());
    }
    return out.define(force);
  }

  /** What forcing {@code value} would give, if that takes no statement; else null. */
  private @Nullable Operand computed(Operand value) {
    if (!BlockBuilder.mayBeRecipe(value, callees.vm().memory())) {
      return value;
    }
    return value instanceof Local local ? forced.get(local.number()) : null;
  }

  /** Adds the statements that stand for {@code recipe}, and gives its value or a recipe for it. */
  private Operand eager(Statement.MakeRecipe recipe) {
    Body body = callees.of(recipe).filter(CheapEagerness::isCheap).orElse(null);
    if (body == null) {
      return out.define(recipe);
    }
    List<Statement> block =
        new Splicer(callees.vm().memory(), body, List.of(recipe.value()), locals, List.of())
            .copy(body.block());
    Operand last = ((Statement.Yield) block.remove(block.size() - 1)).value();
    var renaming = new Substitution();
    boolean mayFail = false;
    for (Statement original : block) {
      Statement statement = original.map(renaming);
      Instruction attempted = attempted(statement);
      Local result = requireNonNull(statement.result());
      if (statement instanceof Statement.Force force
          && (computed(force.value()) != null
              || (last instanceof Local local && local.number() == result.number()))) {
        // What is only passed on need not be forced yet.
        renaming.replace(
            result, Objects.requireNonNullElse(computed(force.value()), force.value()));
      } else if (attempted != null) {
        Local.Kind kind =
            attempted == Op.CAR || attempted == Op.CDR ? Local.Kind.ADDRESS : Local.Kind.COMPUTED;
        renaming.replace(
            result,
            out.define(new Statement.Attempt(locals.fresh(kind), attempted, statement.operands())));
        mayFail = true;
      } else {
        out.statements.add(statement);
      }
    }
    return mayFail ? orElse(renaming.use(last), recipe) : renaming.use(last);
  }

  /** {@code attempt}, or the recipe if that has failed. */
  private Operand orElse(Operand attempt, Statement.MakeRecipe recipe) {
    return out.define(
        new Statement.Branch(
            locals.fresh(attempt.isAddress() ? Local.Kind.ADDRESS : Local.Kind.ANY),
            Statement.Test.NO_VALUE,
            List.of(attempt),
            List.of(recipe, new Statement.Yield(recipe.result())),
            List.of(new Statement.Yield(attempt)),
            recipe.place()));
  }

  /**
   * Whether a recipe only makes a closure, or is a few attempts whose results all feed its value.
   * Then any attempt that fails makes the value fail too.
   */
  private static boolean isCheap(Body body) {
    List<Statement> work = body.block().subList(0, body.block().size() - 1);
    if (work.size() == 1 && work.get(0) instanceof Statement.MakeClosure) {
      return true;
    }
    var unused = new BitSet();
    for (Statement statement : body.block()) {
      var used = new BitSet();
      Liveness.use(statement, used);
      unused.andNot(used);
      if (attempted(statement) != null) {
        unused.set(requireNonNull(statement.result()).number());
      } else if (!(statement instanceof Statement.Outer
          || statement instanceof Statement.Item
          || statement instanceof Statement.Yield)) {
        return false;
      }
    }
    return unused.isEmpty() && work.size() <= MOST_STATEMENTS;
  }

  /** The instruction that an {@link Statement.Attempt} at this statement would try, if any. */
  private static @Nullable Instruction attempted(Statement statement) {
    if (statement instanceof Statement.Checked checked) {
      return checked.check() == Statement.Check.CAR
          ? Op.CAR
          : checked.check() == Statement.Check.CDR ? Op.CDR : null;
    } else if (statement instanceof Statement.Arithmetic arithmetic) {
      return arithmetic.primitive();
    }
    return statement instanceof Statement.Force ? Op.AP0 : null;
  }
}
