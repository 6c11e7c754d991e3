package secd.jit.front;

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
import secd.jit.ir.Body;
import secd.jit.ir.Locals;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;

/**
 * Computes an argument before the call, and makes no recipe for it, if the first thing that the
 * callee does is to force it. The order of all the work stays the same. It relies on the {@link
 * Speculation}.
 */
public final class StrictArguments {
  /** Recipes within recipes are put in place so deep, which bounds the growth of the code. */
  private static final int DEEPEST = 4;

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

  /** In regular code each argument is a recipe that has just been made, and has no other use. */
  private void computeArguments(Statement.Call call, Unit target, List<Statement> out, int depth) {
    var arguments = new ArrayList<>(call.arguments());
    var computing = new ArrayList<Statement>();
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
      computing.addAll(Splicer.assigning(value, rewrite(splicer.copy(body.block()), depth + 1)));
      arguments.set(slot, value);
      callees.speculation().rely();
    }
    int firstRecipe = out.size();
    while (firstRecipe > 0 && out.get(firstRecipe - 1) instanceof Statement.MakeRecipe) {
      firstRecipe--; // The other arguments come after, when more of what they need is computed.
    }
    out.addAll(keepsOrder(out, firstRecipe, arguments) ? firstRecipe : out.size(), computing);
    out.add(new Statement.Call(call.result(), target, call.callee(), arguments, call.place()));
  }

  /** Whether the recipes from {@code first} on are all arguments, which no other can refer to. */
  private static boolean keepsOrder(List<Statement> out, int first, List<Operand> arguments) {
    for (Statement recipe : out.subList(first, out.size())) {
      if (arguments.stream().noneMatch(argument -> isResult(argument, recipe))) {
        return false;
      }
    }
    return true;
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
    for (Decoded next = reader.decode(function.code.address);
        next != null;
        next = reader.decode(next.next())) {
      Instruction instruction = next.instruction();
      Index index = instruction == Op.LD ? reader.index(next.operand(0)) : null;
      if (index != null && index.frame() == 0 && index.slot() < function.arguments) {
        slots.add(index.slot()); // In regular code, AP0 follows.
      } else if (instruction != Op.AP0
          && instruction != Op.LDC
          && instruction != Op.LDE
          && instruction != Op.CONS) {
        break;
      }
    }
    return slots;
  }
}
