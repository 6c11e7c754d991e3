package secd.jit.front;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import secd.isa.Index;
import secd.jit.cache.Code;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Shape;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Constant;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Place;
import secd.jit.ir.Statement;
import secd.jit.runtime.Values;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;

/**
 * Translates LD. A variable is an operand, a constant, or a walk through cells of a known shape.
 */
final class Variables {
  /** A longer walk is left to a loop. */
  private static final int LONGEST_WALK = 24;

  private final Memory memory;
  private final CodeCache catalog;

  /** A function that can be called directly, and the environment to give it. */
  record Callee(Code code, Operand environment) {}

  /** Where a frame is: {@code hops} cdrs on from {@code start}, with the shape {@code shape}. */
  private record Location(Frame start, int hops, Shape shape) {}

  Variables(Memory memory, CodeCache catalog) {
    this.memory = memory;
    this.catalog = catalog;
  }

  Operand load(Frame environment, Index index, BlockBuilder out, Place place) {
    Location frame = locate(environment, index.frame());
    List<Operand> values = frame.start().values();
    if (frame.shape().isFixed()) {
      int item = fixedItem(frame, index.slot());
      if (item >= 0) {
        return new Constant(Values.unbox(memory, item));
      }
    } else if (index.slot() < frame.shape().items.size()) {
      if (values != null) {
        return values.get(index.slot());
      } else if (frame.hops() + index.slot() <= LONGEST_WALK) {
        return out.walk(
            cellOf(frame, out, place), "a" + "d".repeat(index.slot()) + "a", Local.Kind.ADDRESS);
      }
    }
    return out.checked("locate", environment.cell(out, place), place);
  }

  /** The function in a variable that is about to be applied, after an AP0 if {@code isForced}. */
  @Nullable Callee callee(
      Frame environment, Index index, boolean isForced, BlockBuilder out, Place place) {
    Location frame = locate(environment, index.frame());
    if (frame.shape().isFixed()) {
      int item = fixedItem(frame, index.slot());
      int code = item < 0 ? Cells.NIL : catalog.shapes.functionIn(item, isForced);
      return code == Cells.NIL
          ? null
          : new Callee(
              catalog.code(code, catalog.shapes.fixed(memory.cdr(item)), false), Operand.NIL);
    }
    List<Optional<Shape.Known>> items = frame.shape().items;
    Shape.Known known = index.slot() < items.size() ? items.get(index.slot()).orElse(null) : null;
    if (known == null || (known.needsForce() && !isForced)) {
      return null;
    } else if (known.code().shape == frame.shape()) {
      return new Callee(known.code(), cellOf(frame, out, place));
    }
    // A recipe that only makes a closure has that closure's environment, forced or not.
    return new Callee(
        known.code(), out.walk(load(environment, index, out, place), "d", Local.Kind.ADDRESS));
  }

  private static Location locate(Frame environment, int depth) {
    Frame start = environment;
    int remaining = depth;
    for (Frame outer = start.outer(); remaining > 0 && outer != null; outer = start.outer()) {
      start = outer;
      remaining--;
    }
    Shape shape = start.shape;
    int hops = 0;
    for (; hops < remaining && !shape.isFixed(); hops++) {
      shape = shape.outer();
    }
    return new Location(start, shape.isFixed() ? remaining - hops : hops, shape);
  }

  private static Operand cellOf(Location frame, BlockBuilder out, Place place) {
    Operand cell =
        out.walk(frame.start().cell(out, place), "d".repeat(frame.hops()), Local.Kind.ADDRESS);
    if (frame.shape().mayBeDummy) {
      out.add(new Statement.Checked(out.local(Local.Kind.ANY), "requireFilled", cell, place));
    }
    return cell;
  }

  /** An item of a fixed environment, {@code hops} frames in; -1 if it is not there now. */
  private int fixedItem(Location frame, int slot) {
    int frames = drop(frame.shape().fixedTail, frame.hops());
    if (!memory.isPair(frames) || memory.tag(frames) == Tag.DUMMY) {
      return -1;
    }
    int items = drop(memory.car(frames), slot);
    return memory.isPair(items) ? memory.car(items) : -1;
  }

  private int drop(int list, int count) {
    return catalog.vm.operations().drop(list, count);
  }
}
