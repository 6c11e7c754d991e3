package secd.jit.front;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.isa.Decoded;
import secd.isa.Instructions;
import secd.isa.Op;
import secd.jit.cache.Unit;
import secd.jit.emit.Calls;
import secd.jit.ir.Bailout;
import secd.jit.ir.Operand;
import secd.jit.ir.Statement;
import secd.memory.Memory;

/**
 * Spares calls of known functions. A short one that calls nothing is inlined. So is the base case
 * of one that starts by testing for it, which is where half of all calls in a tree recursion end.
 */
final class Inliner {
  private static final int MOST_INSTRUCTIONS = 16;

  /** These are cheap and change nothing, so the callee may make the same test again. */
  private static final Set<Op> TESTING =
      EnumSet.of(Op.LD, Op.LDC, Op.CAR, Op.CDR, Op.ATOM, Op.EQ, Op.LEQ);

  private final Memory memory;
  private final IrBuilder decoder;
  private final Unit unit;
  private final BlockBuilder whole;
  private int instructions;

  Inliner(Memory memory, IrBuilder decoder, Unit unit, BlockBuilder whole) {
    this.memory = memory;
    this.decoder = decoder;
    this.unit = unit;
    this.whole = whole;
  }

  /** The unit's block, with its calls inlined. Linear recursion is left to become a loop. */
  List<Statement> apply(List<Statement> block) {
    return rewrite(block, Calls.isLinearRecursion(unit, block));
  }

  private List<Statement> rewrite(List<Statement> block, boolean keepsRecursion) {
    var rewritten = new ArrayList<Statement>();
    for (Statement statement : block) {
      if (statement instanceof Statement.Branch branch) {
        rewritten.add(
            branch.with(
                rewrite(branch.yes(), keepsRecursion), rewrite(branch.no(), keepsRecursion)));
      } else if (statement instanceof Statement.Call call
          && !(keepsRecursion && call.target() == unit)) {
        rewritten.addAll(inline(call));
      } else {
        rewritten.add(statement);
      }
    }
    return rewritten;
  }

  private List<Statement> inline(Statement.Call call) {
    Unit target = call.target();
    if (target == null || call.result() == null) {
      return List.of(call);
    }
    try {
      if (isShort(target.code.address, Op.RTN)) {
        return decoder.inlined(call, Map.of(), new BlockBuilder(whole));
      }
      Decoded test = openingSel(target.code.address);
      for (int base = 0; test != null && base < 2; base++) {
        // Computed code can share a list, but a short branch cannot hold a long one.
        if (isShort(test.operand(base), Op.JOIN) && !isShort(test.operand(1 - base), Op.JOIN)) {
          return decoder.inlined(
              call, Map.of(test.operand(1 - base), making(call)), new BlockBuilder(whole));
        }
      }
      return List.of(call);
    } catch (Bailout declined) {
      return List.of(call);
    }
  }

  /** A block whose value is that of {@code call}. */
  private List<Statement> making(Statement.Call call) {
    Operand.Local value = whole.local(Operand.Local.Kind.ANY);
    return List.of(
        new Statement.Call(value, call.target(), call.callee(), call.arguments(), call.place()),
        new Statement.Yield(value));
  }

  /** The SEL of code that is a plain test, a SEL and an RTN. */
  private @Nullable Decoded openingSel(int code) {
    Decoded at = Decoded.at(memory, code);
    for (int i = 0;
        i < MOST_INSTRUCTIONS && at != null && TESTING.contains(at.instruction());
        i++) {
      at = Decoded.at(memory, at.next());
    }
    return at != null && at.instruction() == Op.SEL && Instructions.at(memory, at.next()) == Op.RTN
        ? at
        : null;
  }

  private boolean isShort(int code, Op end) {
    instructions = 0;
    return callsNothing(code, end);
  }

  private boolean callsNothing(int code, Op end) {
    for (Decoded at = Decoded.at(memory, code);
        at != null && instructions++ < MOST_INSTRUCTIONS;
        at = Decoded.at(memory, at.next())) {
      if (at.instruction() == end) {
        return true;
      } else if (at.instruction() instanceof Op op
          && !(op == Op.SEL
              ? callsNothing(at.operand(0), Op.JOIN) && callsNothing(at.operand(1), Op.JOIN)
              : op == Op.CONS || TESTING.contains(op))) {
        return false;
      }
    }
    return false;
  }
}
