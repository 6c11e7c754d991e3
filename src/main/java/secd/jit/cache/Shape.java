package secd.jit.cache;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import secd.isa.Index;

/**
 * What translated code may assume of an environment. Either it is one fixed environment, whose
 * variables are constants; or its first frame has so many items and the rest has a shape too; or it
 * is flat.
 */
public final class Shape {
  private static final int VARIES = -1;

  private final int address;
  private final @Nullable Shape outer;
  private final Map<Integer, Shape> plainExtensions = new HashMap<>();
  private final List<Shape> flatExtensions = new ArrayList<>();

  /** The environment that every one of this shape ends in. */
  public final int fixedTail;

  /** The code that runs in environments of this shape, by the word of its first cell. */
  final Map<Long, Code> codes = new HashMap<>();

  /** For each item that the first frame is sure to have, the function that it is known to be. */
  public List<Optional<Known>> items = List.of();

  /** Whether code can run while the first frame is still DUM's placeholder. */
  public boolean mayBeDummy;

  /** What stands for its first frames, if this is the environment of a flat closure. */
  public final @Nullable Flat flat;

  /**
   * Whether it is flat or ends in a shape that is. The stepper cannot run in such an environment.
   */
  public final boolean hasFlatPart;

  /**
   * In place of so many {@code frames}, only the values of some {@code variables}, as {@code (a b .
   * c)}. One value stands for itself.
   */
  public record Flat(int frames, List<Index> variables) {
    /** The place of a variable among the values, or -1. */
    public int placeOf(int frame, int slot) {
      for (int i = 0; i < variables.size(); i++) {
        if (variables.get(i).frame() == frame && variables.get(i).slot() == slot) {
          return i;
        }
      }
      return -1;
    }

    /** A record's own equals is slow to start. */
    boolean isSame(Flat other) {
      boolean isSame = frames == other.frames && variables.size() == other.variables.size();
      for (int i = 0; isSame && i < variables.size(); i++) {
        isSame = other.placeOf(variables.get(i).frame(), variables.get(i).slot()) == i;
      }
      return isSame;
    }
  }

  /** A closure of {@code code} or, if {@code needsForce}, perhaps a recipe that only makes one. */
  public record Known(Code code, boolean needsForce) {}

  /** The shape of the one environment at {@code address}. */
  public Shape(int address) {
    this.address = address;
    this.outer = null;
    this.fixedTail = address;
    this.flat = null;
    this.hasFlatPart = false;
  }

  /** A frame, of which nothing is known yet, in front of {@code outer}. */
  public Shape(Shape outer) {
    this(outer, null);
  }

  private Shape(Shape outer, @Nullable Flat flat) {
    this.address = VARIES;
    this.outer = outer;
    this.fixedTail = outer.fixedTail;
    this.flat = flat;
    this.hasFlatPart = flat != null || outer.hasFlatPart;
  }

  /**
   * This shape with a frame of {@code items} in front. Frames that hold no known function share one
   * shape for each length, so code is translated once however its environment was met.
   */
  public Shape extendedBy(List<Optional<Known>> items) {
    var shape = new Shape(this);
    shape.items = items;
    for (Optional<Known> item : items) {
      if (item.isPresent()) {
        return shape;
      }
    }
    return Objects.requireNonNullElse(plainExtensions.putIfAbsent(items.size(), shape), shape);
  }

  /**
   * This fixed shape with {@code values} in front. There is one for each, so a function has one
   * flat form.
   */
  public Shape extendedBy(Flat values) {
    for (Shape shape : flatExtensions) {
      if (values.isSame(requireNonNull(shape.flat))) {
        return shape;
      }
    }
    flatExtensions.add(new Shape(this, values));
    return flatExtensions.get(flatExtensions.size() - 1);
  }

  public boolean isFixed() {
    return address != VARIES;
  }

  public Shape outer() {
    return requireNonNull(outer);
  }
}
