package secd.codegen;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import secd.isa.DebugInfo;
import secd.isa.Language;
import secd.isa.Op;
import secd.memory.Cells;
import secd.memory.Memory;

/**
 * Call by name. A frame holds a thunk for each name: a function of no arguments, which every use of
 * the name calls again.
 *
 * <p>A pair holds recipes, as it does by need. That shares no work, since each use of a name builds
 * its pairs anew. It lets CAR and CDR treat built pairs and quoted ones alike.
 */
final class ByNameGenerator extends LazyGenerator {
  /** The hidden names that hold the recipe of a DELAY, and not a thunk. */
  private final Set<Binding> recipes = new HashSet<>();

  ByNameGenerator(Memory memory, DebugInfo debugInfo, Language language) {
    super(memory, debugInfo, language);
  }

  /** {@code LDF ([e] RTN)} */
  @Override
  int bound(Expr expr, int rest) {
    if (expr instanceof Expr.Delay delay) {
      return thunkOfRecipe(delay, rest);
    }
    enter(function(), false, List.of());
    int body = block(expr, Op.RTN);
    leave();
    return emit(Op.LDF, expr, rest, body);
  }

  /** {@code LDC NIL LD (i . j) AP} */
  @Override
  int variable(Expr.Variable variable, int rest) {
    if (recipes.contains(variable.binding())) {
      return super.variable(variable, rest);
    }
    return constant(Cells.NIL, variable, load(variable, call(variable, rest)));
  }

  /**
   * A DELAY keeps its value, so its thunk forces one recipe: {@code LDC NIL LDE ([e] UPD) CONS LDF
   * (LDF (LD (1 . 0) AP0 RTN) RTN) AP}.
   */
  private int thunkOfRecipe(Expr.Delay delay, int rest) {
    var recipe = new Binding("DELAY");
    recipes.add(recipe);
    enter(function(), false, List.of(recipe));
    int body = bound(new Expr.Variable(recipe, delay.at()), emit(Op.RTN, delay, Cells.NIL));
    leave();
    int apply = emit(Op.LDF, delay, emit(Op.AP, delay, rest), body);
    return constant(Cells.NIL, delay, stored(delay, emit(Op.CONS, delay, apply)));
  }
}
