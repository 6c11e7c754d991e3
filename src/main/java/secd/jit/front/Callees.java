package secd.jit.front;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Unit;
import secd.jit.ir.Bailout;
import secd.jit.ir.Body;
import secd.jit.ir.Statement;
import secd.vm.Vm;

/** The intermediate form of the small functions and recipes that a body refers to. */
public final class Callees {
  private static final int MOST_INSTRUCTIONS = 150;

  private final CodeCache cache;

  private final Map<Unit, Optional<Body>> bodies = new HashMap<>();

  public Callees(CodeCache cache) {
    this.cache = cache;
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
      return Optional.of(new IrBuilder(cache, MOST_INSTRUCTIONS).build(unit));
    } catch (Bailout bailout) {
      return Optional.empty();
    }
  }

  Vm vm() {
    return cache.vm;
  }

  /** Whether a recipe need not be made just because the code asks for one. */
  boolean mayOmitRecipes() {
    return cache.speculates;
  }
}
