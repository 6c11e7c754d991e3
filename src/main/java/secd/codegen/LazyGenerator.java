package secd.codegen;

import secd.isa.DebugInfo;
import secd.isa.Notation;
import secd.isa.Op;
import secd.memory.Cells;
import secd.memory.Memory;

/** The Oxford scheme: whatever is stored is a recipe, and whatever is fetched is forced. */
public final class LazyGenerator extends Generator {
  public LazyGenerator(Memory memory, DebugInfo debugInfo) {
    super(memory, debugInfo, Notation.BOOK);
  }

  /** The closure {@code (([e] RTN) . NIL)}. */
  @Override
  public int program(Expr program, boolean applied) {
    return memory.cons(block(program, Op.RTN), Cells.NIL);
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
}
