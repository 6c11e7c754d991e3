package secd.jit.cache;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import secd.isa.CodeReader;
import secd.isa.Op;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Vm;

/**
 * Finds the shape of an environment that the stepper has made, or checks that it has a given one.
 */
public final class Shapes {
  /** The most frames, and items of a frame, that are looked at; either list could be circular. */
  private static final int LONGEST = 256;

  private final Memory memory;
  private final CodeCache cache;
  private final CodeReader reader;
  private final boolean isLazy;
  private final Map<Integer, Shape> fixed = new HashMap<>();

  Shapes(Vm vm, CodeCache cache) {
    this.memory = vm.memory();
    this.cache = cache;
    this.isLazy = vm.language().isByNeed();
    this.reader = vm.code();
  }

  public Shape fixed(int environment) {
    Shape shape = fixed.get(environment);
    if (shape == null) {
      shape = new Shape(environment);
      fixed.put(environment, shape);
    }
    return shape;
  }

  /** An environment, and each of the outer ones that it ends in. */
  int[] spine(int environment) {
    int[] cells = new int[LONGEST];
    int count = 0;
    for (int rest = environment; count < LONGEST && memory.isPair(rest); rest = memory.cdr(rest)) {
      cells[count++] = rest;
    }
    return Arrays.copyOf(cells, count);
  }

  /**
   * The cells of the {@link #spine} that are likely to last: from the innermost LET or LETREC of
   * functions outward, and at least the last. A frame of arguments comes and goes with its call.
   */
  Set<Integer> lasting(int environment) {
    var cells = new HashSet<Integer>();
    for (int rest : spine(environment)) {
      if (!cells.isEmpty()
          || !memory.isPair(memory.cdr(rest))
          || bindsFunctions(rest)
          || letsFunctions(rest)) {
        cells.add(rest);
      }
    }
    return cells;
  }

  private boolean bindsFunctions(int frames) {
    for (int item : items(frames)) {
      if (functionOfFrame(item, frames) != Cells.NIL) {
        return true;
      }
    }
    return false;
  }

  /** Scheme's top level is a nest of LETs, where a LispKit program has one LETREC. */
  private boolean letsFunctions(int frames) {
    for (int item : cache.isScheme ? items(frames) : List.<Integer>of()) {
      if (memory.isClosure(item) && memory.cdr(item) == memory.cdr(frames)) {
        return true;
      }
    }
    return false;
  }

  private List<Integer> items(int frames) {
    var items = new ArrayList<Integer>();
    for (int rest = memory.car(frames);
        memory.isPair(rest) && items.size() < LONGEST;
        rest = memory.cdr(rest)) {
      items.add(memory.car(rest));
    }
    return items;
  }

  /**
   * The shape of {@code environment}, which is fixed from the first of the {@code lasting} cells
   * on.
   */
  Shape infer(int environment, Set<Integer> lasting, int depth) {
    if (!memory.isPair(environment) || lasting.contains(environment) || depth == LONGEST) {
      return fixed(environment);
    }
    Shape outer = infer(memory.cdr(environment), lasting, depth + 1);
    if (!bindsFunctions(environment)) {
      return outer.extendedBy(Collections.nCopies(items(environment).size(), Optional.empty()));
    }
    var shape = new Shape(outer);
    shape.items = new ArrayList<>();
    for (int item : items(environment)) {
      int code = functionOfFrame(item, environment);
      shape.items.add(
          code == Cells.NIL
              ? Optional.empty()
              : Optional.of(new Shape.Known(cache.code(code, shape, false), isLazy)));
    }
    return shape;
  }

  boolean fits(int environment, Shape outermost) {
    int frames = environment;
    for (Shape shape = outermost; !shape.isFixed(); shape = shape.outer()) {
      if (!memory.isPair(frames) || !frameFits(frames, shape)) {
        return false;
      }
      frames = memory.cdr(frames);
    }
    return frames == outermost.fixedTail;
  }

  private boolean frameFits(int frames, Shape shape) {
    int rest = memory.car(frames);
    for (Optional<Shape.Known> known : shape.items) {
      if (!memory.isPair(rest)) {
        return false;
      } else if (known.isPresent()) {
        int code = functionOfFrame(memory.car(rest), frames);
        if (code == Cells.NIL || memory.word(code) != memory.word(known.get().code().address)) {
          return false;
        }
      }
      rest = memory.cdr(rest);
    }
    return true;
  }

  /**
   * The code of {@code item} if it is a function that the LETREC of {@code frames} binds; else NIL.
   */
  private int functionOfFrame(int item, int frames) {
    int code = functionIn(item, isLazy);
    return code != Cells.NIL && memory.cdr(item) == frames ? code : Cells.NIL;
  }

  /**
   * The code of the closure {@code value}, or NIL if it is no closure of verified code. With {@code
   * ifForced}, a recipe that only makes such a closure counts too.
   */
  public int functionIn(int value, boolean ifForced) {
    if (memory.isClosure(value)) {
      return function(memory.car(value));
    }
    // A recipe that has been computed to be another holds that one, and no code.
    boolean holdsCode = memory.isRecipe(value) && memory.tag(value) != Tag.FORCED;
    return ifForced && holdsCode ? functionMadeBy(memory.car(value)) : Cells.NIL;
  }

  /** {@code code} if it is that of a verified function; else NIL. */
  public int function(int code) {
    return cache.verifier.accepts(code, false) ? code : Cells.NIL;
  }

  /** The operand if {@code code} is {@code (LDF operand UPD)}, and both are verified; else NIL. */
  public int functionMadeBy(int code) {
    boolean onlyMakesIt =
        reader.instructionAt(code) == Op.LDF
            && cache.verifier.accepts(code, true)
            && reader.instructionAt(memory.cdr(memory.cdr(code))) == Op.UPD;
    return onlyMakesIt ? function(memory.car(memory.cdr(code))) : Cells.NIL;
  }

  void forgetDead(IntPredicate isLive) {
    fixed.keySet().removeIf(environment -> !isLive.test(environment));
  }
}
