package secd.codegen;

import secd.isa.DebugInfo;
import secd.isa.Language;
import secd.isa.Op;
import secd.memory.Cells;
import secd.memory.Memory;

/**
 * Call by need, as the Oxford compiler has it. Whatever goes into a pair or a frame is a recipe,
 * and whatever comes out of one is forced.
 */
class LazyGenerator extends Generator {
  private final boolean programIsClosure;

  LazyGenerator(Memory memory, DebugInfo debugInfo, Language language) {
    super(memory, debugInfo, language.notation());
    programIsClosure = language.dialect().programIsClosure();
  }

  /** In the Oxford dialect, the closure {@code (([e] RTN) . NIL)}. */
  @Override
  public int program(Expr program, boolean applied) {
    return programIsClosure
        ? memory.cons(block(program, Op.RTN), Cells.NIL)
        : super.program(program, applied);
  }

  /** {@code LDE ([e] UPD)} */
  @Override
  int stored(Expr expr, int rest) {
    return emit(Op.LDE, expr, rest, block(expr, Op.UPD));
  }

  /** {@code AP0} */
  @Override
  int fetched(Expr expr, int rest) {
    return emit(Op.AP0, expr, rest);
  }

  /** DELAY and FORCE need no code: storing a value delays it, and fetching it forces it. */
  @Override
  final int code(Expr expr, int rest) {
    if (expr instanceof Expr.Delay delay) {
      return code(delay.body(), rest);
    } else if (expr instanceof Expr.Operation force && force.instruction() == Op.AP0) {
      return code(force.operands().get(0), rest);
    } else if (expr instanceof Expr.Operation error && error.instruction() == Op.ERROR) {
      return eager(error.operands().get(0), emit(Op.ERROR, expr, rest));
    }
    return super.code(expr, rest);
  }

  /** Builds the pairs of an ERROR's message at once, so that it shows values and not recipes. */
  private int eager(Expr expr, int rest) {
    return expr instanceof Expr.Cons cons
        ? eager(cons.cdr(), eager(cons.car(), emit(Op.CONS, expr, rest)))
        : code(expr, rest);
  }
}
