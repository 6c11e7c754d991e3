package secd.jit.front;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import secd.isa.Index;
import secd.jit.cache.Code;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Shape;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;
import secd.jit.runtime.Place;
import secd.jit.runtime.Values;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;

/**
 * Finds the variable of an LD or an ST. One that is never assigned is an operand, a constant, or a
 * load from cells. One that is assigned is always reached through its {@link Statement.Slot}.
 *
 * <p>It assumes that an environment has its {@link Shape}, which {@code Shapes.fits} or the code
 * that made it establishes. It also assumes that only ST changes a frame that is set: {@code
 * Handover} reports any RAP that does.
 */
record Variables(Memory memory, CodeCache cache) {
  /** A variable that is more cells away than this is found by a loop. */
  private static final int LONGEST_WALK = 24;

  private static final int NOT_THERE = -1;

  /** A function that can be called directly, and the environment to give it. */
  record Callee(Code code, Operand environment) {}

  /**
   * Where a frame is. The environment that lies {@code hops} frames out from {@code start} has the
   * {@code shape}. If that is fixed, the frame lies {@code further} frames out from there.
   */
  private record Location(Operand start, int hops, Shape shape, int further) {}

  Operand load(Environment environment, Index index, BlockBuilder out, Place place) {
    Location frame = locate(environment, index.frame());
    if (frame.shape().isFixed()) {
      int slot = fixedSlot(frame, index.slot());
      if (slot != NOT_THERE) {
        cache.constantSlots.set(slot);
        return new Operand.Constant(Values.of(cache.vm.operations(), memory.car(slot)));
      }

    } else if (isInReach(frame, index.slot())) {
      return out.item(walkTo(frame, out, place), index.slot());
    }

    return out.checked(Statement.Check.LOCATE, environment.value(), place);
  }

  /** The pair whose car is the variable. */
  Operand slot(Environment environment, Index index, BlockBuilder out, Place place) {
    Location frame = locate(environment, index.frame());
    if (frame.shape().isFixed()) {
      int slot = fixedSlot(frame, index.slot());
      if (slot != NOT_THERE) {
        cache.constantSlots.set(slot);
        return new Operand.Constant(slot);
      }
    } else if (isInReach(frame, index.slot())) {
      Operand frames = walkTo(frame, out, place);
      return out.define(
          new Statement.Slot(out.locals.fresh(Local.Kind.ADDRESS), frames, index.slot()));
    }
    return out.checked(Statement.Check.LOCATE_SLOT, environment.value(), place);
  }

  private static boolean isInReach(Location frame, int slot) {
    return slot < frame.shape().items.size()
        && (frame.start() instanceof Operand.Frame || frame.hops() + slot <= LONGEST_WALK);
  }

  /** The function in a variable that is about to be applied, after an AP0 if {@code isForced}. */
  @Nullable Callee callee(
      Environment environment, Index index, boolean isForced, BlockBuilder out, Place place) {
    Location frame = locate(environment, index.frame());
    if (frame.shape().isFixed()) {
      int slot = fixedSlot(frame, index.slot());
      int item = slot == NOT_THERE ? Cells.NIL : memory.car(slot);
      int code = cache.shapes.functionIn(item, isForced);
      return code == Cells.NIL
          ? null
          : new Callee(
              cache.code(code, cache.shapes.fixed(memory.cdr(item)), false),
              new Operand.Constant(memory.cdr(item)));
    }
    List<Optional<Shape.Known>> items = frame.shape().items;
    Shape.Known known = index.slot() < items.size() ? items.get(index.slot()).orElse(null) : null;
    if (known == null || (known.needsForce() && !isForced)) {
      return null;
    } else if (known.code().shape == frame.shape()) {
      return new Callee(known.code(), walkTo(frame, out, place));
    }
    out.locals.fixedEnvironments.add(known.code().shape.fixedTail);
    Operand function = load(environment, index, out, place);
    // A recipe that only makes a closure has that closure's environment, forced or not.
    return new Callee(
        known.code(),
        out.locals.makerOf(function) instanceof Statement.MakeClosure closure
            ? closure.value()
            : out.outer(function));
  }

  private static Location locate(Environment environment, int depth) {
    Operand start = environment.value();
    Shape shape = environment.shape();
    int hops = 0;
    int further = depth;
    for (; further > 0 && !shape.isFixed(); further--) {
      if (start instanceof Operand.Frame frame) {
        start = frame.outer();
      } else {
        hops++;
      }
      shape = shape.outer();
    }
    return new Location(start, hops, shape, further);
  }

  private static Operand walkTo(Location frame, BlockBuilder out, Place place) {
    Operand frames = frame.start();
    for (int i = 0; i < frame.hops(); i++) {
      frames = out.outer(frames);
    }
    if (frame.shape().mayBeDummy) {
      out.checked(Statement.Check.FILLED, frames, place);
    }
    return frames;
  }

  /**
   * The pair that holds an item of a fixed environment. It is not there if the way to it leads
   * through a DUM's placeholder, which RAP may yet overwrite.
   */
  private int fixedSlot(Location frame, int slot) {
    int frames = cache.vm.operations().drop(frame.shape().fixedTail, frame.further());
    int items =
        isSettledPair(frames) ? cache.vm.operations().drop(memory.car(frames), slot) : Cells.NIL;
    return isSettledPair(items) ? items : NOT_THERE;
  }

  private boolean isSettledPair(int cell) {
    return memory.isPair(cell) && memory.tag(cell) != Tag.DUMMY;
  }
}
