package secd.jit.front;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import secd.jit.cache.Shape;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Place;
import secd.memory.Tag;

/**
 * E at translation time. The frame of a call or a LET is a list of operands, and is built in cells
 * only where a closure or a recipe captures it.
 */
final class Frame {
  final Shape shape;
  private final @Nullable List<Operand> values;
  private final @Nullable Operand cell;
  private final @Nullable Frame outer;

  private Frame(
      Shape shape, @Nullable List<Operand> values, @Nullable Operand cell, @Nullable Frame outer) {
    this.shape = shape;
    this.values = values;
    this.cell = cell;
    this.outer = outer;
  }

  /** An environment that is in cells. */
  static Frame inCells(Shape shape, Operand cell) {
    return new Frame(shape, null, cell, null);
  }

  /** This environment with {@code items} in front. */
  Frame extend(List<Operand> items) {
    return new Frame(shape.extendedBy(knownOf(items)), items, null, this);
  }

  /** This environment with DUM's placeholder in front. */
  Frame extendWithDummy(BlockBuilder out, Place place) {
    Operand dummy = out.allocate(Tag.DUMMY, Operand.NIL, cell(out, place), null, place);
    return new Frame(new Shape(shape), null, dummy, this);
  }

  /** Records what the first frame holds. */
  void fill(List<Operand> items) {
    shape.items = knownOf(items);
  }

  private static List<Optional<Shape.Known>> knownOf(List<Operand> items) {
    var known = new ArrayList<Optional<Shape.Known>>();
    for (Operand item : items) {
      known.add(Optional.ofNullable(item instanceof Local local ? local.known() : null));
    }
    return known;
  }

  @Nullable List<Operand> values() {
    return values;
  }

  /** The frames beneath this one, unless they are to be found in cells. */
  @Nullable Frame outer() {
    return outer;
  }

  /** The environment in cells, which are built now if they have not been on this path. */
  Operand cell(BlockBuilder out, Place place) {
    Operand known = cell != null ? cell : out.built.get(this);
    if (known == null) {
      Operand rest = requireNonNull(outer).cell(out, place);
      known = out.allocate(Tag.CONS, out.list(requireNonNull(values), place), rest, null, place);
      out.built.put(this, known);
    }
    return known;
  }
}
