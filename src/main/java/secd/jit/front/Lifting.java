package secd.jit.front;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import secd.jit.cache.Code;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Lifted;
import secd.jit.cache.Shape;
import secd.jit.ir.Bailout;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.runtime.ShadowStack;

/** Takes apart and puts together the environment of a {@link Lifted} function. */
final class Lifting {
  private Lifting() {}

  /**
   * The environment within a LETREC of local functions, in which those are marked as lifted. Their
   * own frame holds NIL for each.
   *
   * @param isBuilt says which frames must stay in their cells
   */
  static Environment enter(
      CodeCache cache,
      LocalFunctions.Letrec letrec,
      Environment outer,
      Predicate<Operand> isBuilt) {
    var shape = new Shape(outer.shape());
    var knot =
        new Operand.Frame(
            Collections.nCopies(letrec.functions().size(), Operand.NIL), outer.value());
    var sizes = new ArrayList<Integer>();
    for (Operand rest = knot;
        rest instanceof Operand.Frame frame && !isBuilt.test(frame);
        rest = frame.outer()) {
      sizes.add(frame.items().size());
    }
    var lifted = new Lifted(sizes, needed(letrec, shape, sizes));
    shape.items = new ArrayList<>();
    for (int function : letrec.functions()) {
      Code code = cache.code(function, shape, false);
      code.lifted = lifted;
      shape.items.add(Optional.of(new Shape.Known(code, false)));
    }
    return new Environment(knot, shape);
  }

  /** To call an outer lifted function, a function needs the variables of that one. */
  private static List<Lifted.Variable> needed(
      LocalFunctions.Letrec letrec, Shape knot, List<Integer> sizes) {
    var needed = new LinkedHashSet<Lifted.Variable>();
    for (Lifted.Variable free : letrec.free()) {
      if (free.frame() >= sizes.size() || free.slot() >= sizes.get(free.frame())) {
        continue;
      }
      Shape shape = knot;
      for (int i = 0; i < free.frame(); i++) {
        shape = shape.outer();
      }
      Lifted callee = shape.items.get(free.slot()).map(known -> known.code().lifted).orElse(null);
      if (callee == null) {
        needed.add(free);
      } else {
        callee
            .variables()
            .forEach(
                its -> needed.add(new Lifted.Variable(free.frame() + its.frame(), its.slot())));
      }
    }
    needed.removeIf(index -> index.frame() >= sizes.size());
    return List.copyOf(needed);
  }

  /** A call of a lifted function whose LETREC has the environment {@code knot}. */
  record Passed(Operand environment, List<Operand> arguments) {}

  static Passed pass(Lifted lifted, Operand knot, List<Operand> arguments, BlockBuilder out) {
    var frames = new ArrayList<>(List.of(knot));
    for (int i = 0; i < lifted.frameSizes().size(); i++) {
      frames.add(out.outer(frames.get(i)));
    }
    var all = new ArrayList<Operand>();
    for (Lifted.Variable variable : lifted.variables()) {
      all.add(out.item(frames.get(variable.frame()), variable.slot()));
    }
    all.addAll(arguments);
    if (all.size() > ShadowStack.MAX_ARGUMENTS) {
      throw new Bailout("too many variables at once");
    }
    return new Passed(frames.get(frames.size() - 1), all);
  }

  /**
   * The environment of the LETREC, as a lifted function sees it: NIL stands for all that it lacks.
   */
  static Operand receive(Lifted lifted, Operand environment, List<Local> arguments) {
    Operand frames = environment;
    for (int frame = lifted.frameSizes().size() - 1; frame >= 0; frame--) {
      var items = new ArrayList<Operand>();
      for (int slot = 0; slot < lifted.frameSizes().get(frame); slot++) {
        int passed = lifted.variables().indexOf(new Lifted.Variable(frame, slot));
        items.add(passed < 0 ? Operand.NIL : arguments.get(passed));
      }
      frames = new Operand.Frame(items, frames);
    }
    return frames;
  }
}
