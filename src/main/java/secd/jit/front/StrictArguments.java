package secd.jit.front;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import secd.isa.CodeReader;
import secd.isa.Decoded;
import secd.isa.Index;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.jit.cache.Unit;
import secd.jit.cache.Verifier;
import secd.jit.ir.Body;
import secd.jit.ir.Locals;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;

/**
 * Computes an argument before the call, and makes no recipe for it, if the first thing that the
 * callee does is to force it. The order of all the work stays the same.
 *
 * <p>It assumes what {@link CheapEagerness} does, and that a recipe among the arguments has no
 * other use, and each LD of the callee is followed by AP0. The {@link Verifier} establishes both: a
 * function is known only if it is verified.
 */
public final class StrictArguments {
  /** How deeply nested a recipe may be and still be inlined. This bounds the growth of the code. */
  private static final int DEEPEST = 4;

  /** These cannot fault, loop or branch. An AP0 among them is that of a parameter. */
  private static final Set<Instruction> HARMLESS = Set.of(Op.AP0, Op.LDC, Op.NIL, Op.LDE, Op.CONS);

  private final Callees callees;
  private final Locals locals;

  private StrictArguments(Callees callees, Locals locals) {
    this.callees = callees;
    this.locals = locals;
  }

  public static Body apply(Body body, Callees callees) {
    return callees.mayOmitRecipes()
        ? body.with(new StrictArguments(callees, body.locals()).rewrite(body.block(), 0))
        : body;
  }

  private List<Statement> rewrite(List<Statement> block, int depth) {
    var out = new ArrayList<Statement>();
    for (Statement statement : block) {
      if (statement instanceof Statement.Branch branch) {
        out.add(branch.with(rewrite(branch.yes(), depth), rewrite(branch.no(), depth)));
      } else if (statement instanceof Statement.Call call
          && call.target() != null
          && depth < DEEPEST) {
        computeArguments(call, call.target(), out, depth);
      } else {
        out.add(statement);
      }
    }
    return out;
  }

  private void computeArguments(Statement.Call call, Unit target, List<Statement> out, int depth) {
    var arguments = new ArrayList<>(call.arguments());

    for (int slot : forcedFirst(target)) {
      int made = whereMade(arguments.get(slot), out);
      Body body = made < 0 ? null : callees.of((Statement.MakeRecipe) out.get(made)).orElse(null);
      if (body == null) {
        break;
      }
      var recipe = (Statement.MakeRecipe) out.remove(made);
      var splicer =
          new Splicer(
              callees.vm().memory(), body, List.of(recipe.value()), locals, call.place().returns());
      Local value = locals.fresh(Local.Kind.COMPUTED);
      out.addAll(Splicer.assigning(value, rewrite(splicer.copy(body.block()), depth + 1)));
      arguments.set(slot, value);
    }
    out.add(new Statement.Call(call.result(), target, call.callee(), arguments, call.place()));
  }

  private static int whereMade(Operand argument, List<Statement> block) {
    int i = block.size() - 1;
    while (i >= 0 && !isResult(argument, block.get(i))) {
      i--;
    }
    return i;
  }

  private static boolean isResult(Operand operand, Statement statement) {
    return statement instanceof Statement.MakeRecipe recipe
        && operand instanceof Local local
        && local.number() == recipe.result().number();
  }

  /** The parameters that a function forces, in order, before it can fault, loop or branch. */
  private Set<Integer> forcedFirst(Unit function) {
    CodeReader reader = callees.vm().code();
    var slots = new LinkedHashSet<Integer>();
    Decoded next = requireNonNull(reader.decode(function.code.address));
    while (true) {
      Instruction instruction = next.instruction();
      Index index = instruction == Op.LD ? reader.index(next.operand(0)) : null;
      if (index != null && index.frame() == 0 && index.slot() < function.arguments) {
        slots.add(index.slot());
      } else if (!HARMLESS.contains(instruction)) {
        return slots;
      }
      next = requireNonNull(reader.decode(next.next()));
    }
  }
}
