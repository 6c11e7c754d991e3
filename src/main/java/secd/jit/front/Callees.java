package secd.jit.front;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import secd.isa.Builtin;
import secd.jit.cache.Code;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Unit;
import secd.jit.ir.Bailout;
import secd.jit.ir.Body;
import secd.jit.ir.Statement;
import secd.vm.Vm;

/** The intermediate form of the small functions and recipes that a body refers to. */
public final class Callees {
  private static final int MOST_INSTRUCTIONS = 150;

  private static final int MOST_STATEMENTS_TO_INLINE = 14;

  /**
   * Each copy of a function makes closures of a shape of their own, and translating those may copy
   * the function again. This bound ends that.
   */
  private static final int MOST_SHAPES_OF_A_CLOSURE = 4;

  final CodeCache cache;
  final LocalFunctions localFunctions;

  private final Map<Unit, Optional<Body>> bodies = new HashMap<>();

  public Callees(CodeCache cache) {
    this.cache = cache;
    this.localFunctions = new LocalFunctions(cache);
  }

  /** The body of a unit before inlining; empty if it is large, or not to be translated. */
  Optional<Body> of(@Nullable Unit unit) {
    return unit == null ? Optional.empty() : bodies.computeIfAbsent(unit, this::build);
  }

  Optional<Body> of(Statement.MakeRecipe recipe) {
    return of(cache.unit(recipe.code(), 0));
  }

  private Optional<Body> build(Unit unit) {
    try {
      return Optional.of(new IrBuilder(this, MOST_INSTRUCTIONS, 0).build(unit));
    } catch (Bailout bailout) {
      return Optional.empty();
    }
  }

  /** The statements of a short function that does not call itself; for any other, the most int. */
  int sizeToInline(Unit unit) {
    List<Statement> statements = of(unit).map(Body::statements).orElse(List.of());
    for (Statement statement : statements) {
      if (statement instanceof Statement.Transfer
          || (statement instanceof Statement.Call call && loops(unit, call.target()))
          || (statement instanceof Statement.MakeClosure closure && hasManyShapes(closure.code()))
          || (statement instanceof Statement.MakeRecipe recipe && hasManyShapes(recipe.code()))) {
        return Integer.MAX_VALUE;
      }
    }
    for (Statement statement : of(unit).map(Body::block).orElse(List.of())) {
      if (alwaysFaults(statement)) {
        return Integer.MAX_VALUE;
      }
    }
    boolean isShort = !statements.isEmpty() && statements.size() <= MOST_STATEMENTS_TO_INLINE;
    return isShort ? statements.size() : Integer.MAX_VALUE;
  }

  /** A function that only reports a fault would make its callers longer, and none faster. */
  private static boolean alwaysFaults(Statement statement) {
    return (statement instanceof Statement.Checked checked
            && checked.check() == Statement.Check.ERROR)
        || (statement instanceof Statement.Operation operation
            && operation.instruction() instanceof Builtin builtin
            && builtin == Builtin.FAIL);
  }

  /**
   * Each copy of a function would have its own copy of a local function, which may call it back.
   */
  private static boolean loops(Unit caller, @Nullable Unit callee) {
    return callee == caller || (callee != null && callee.code.lifted != null);
  }

  private boolean hasManyShapes(Code code) {
    return cache.shapesOf(code) > MOST_SHAPES_OF_A_CLOSURE;
  }

  Vm vm() {
    return cache.vm;
  }

  /** Whether a recipe need not be made just because the code asks for one. */
  boolean mayOmitRecipes() {
    return cache.speculates;
  }
}
