package secd.jit.front;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.isa.Index;
import secd.jit.cache.Code;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Shape;
import secd.jit.ir.Body;
import secd.jit.ir.Locals;
import secd.jit.ir.Operand;
import secd.jit.ir.Statement;
import secd.memory.Tag;

/**
 * Gives a closure only the variables that it uses, in place of all its frames. That takes fewer
 * cells, and fewer loads to reach each. It relies on the {@link Speculation}.
 */
public final class FlatClosures {
  /** With more, the frames are as quick to read, and cost nothing to copy. */
  private static final int MOST_VARIABLES = 6;

  private final CodeCache cache;
  private final Locals locals;

  /** Closures that a LET or LETREC binds. Their callers may pass the frames to them directly. */
  private final BitSet bound;

  private FlatClosures(CodeCache cache, Body body) {
    this.cache = cache;
    this.locals = body.locals();
    this.bound = locals.bound();
  }

  public static Body apply(Body body, CodeCache cache) {
    if (!cache.speculation.isAllowed() || cache.vm.dialect().isLazy()) {
      return body;
    }
    return body.replaceEach(new FlatClosures(cache, body)::flatten);
  }

  private List<Statement> flatten(Statement statement) {
    if (!(statement instanceof Statement.MakeClosure closure)
        || bound.get(closure.result().number())) {
      return List.of(statement);
    }
    var environment = new Environment(closure.value(), closure.code().shape);
    Code code = flattened(closure.code(), environment);
    if (code == null) {
      return List.of(statement);
    }
    cache.speculation.rely();
    var out = new BlockBuilder(locals);
    var variables = new Variables(cache.vm.memory(), cache);
    var values = new ArrayList<Operand>();
    for (Index index : requireNonNull(code.shape.flat).variables()) {
      values.add(variables.load(environment, index, out, closure.place()));
    }
    Operand held = values.isEmpty() ? Operand.NIL : values.remove(values.size() - 1);
    for (int i = values.size() - 1; i >= 0; i--) {
      held = out.cons(Tag.CONS, values.get(i), held, closure.place());
    }
    out.define(new Statement.MakeClosure(closure.result(), code, held, closure.place()));
    return out.statements;
  }

  /** The code of the flat closure, or null if the function is to keep its frames. */
  private @Nullable Code flattened(Code code, Environment environment) {
    int frames = 0;
    Shape fixed = code.shape;
    for (; !fixed.isFixed(); fixed = fixed.outer()) {
      frames += fixed.flat == null ? 1 : fixed.flat.frames();
    }
    Shape.Flat flat =
        frames == 0 ? null : FreeVariables.of(cache.vm.code(), code.address, frames).orElse(null);
    return flat != null && canHold(flat, environment)
        ? cache.code(code.address, fixed.extendedBy(flat), false)
        : null;
  }

  private static boolean canHold(Shape.Flat flat, Environment environment) {
    for (Index index : flat.variables()) {
      if (!Variables.isPlainValue(environment, index)) {
        return false;
      }
    }
    return flat.variables().size() <= MOST_VARIABLES;
  }
}
