package secd.jit.cache;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What translated code may assume of an environment. A <em>fixed</em> shape is one particular
 * environment, such as the top level's, so its variables are constants. Any other shape is a frame
 * with a known number of items, in front of an outer shape.
 */
public final class Shape {
  private final @Nullable Shape outer;
  private final Map<Integer, Shape> plainExtensions = new HashMap<>();

  /** The environment that every one of this shape ends in. */
  public final int fixedTail;

  /** The code that runs in environments of this shape, by the word of its first cell. */
  final Map<Long, Code> codes = new HashMap<>();

  /** For each item that the first frame is sure to have, the function that it is known to be. */
  public List<Optional<Known>> items = List.of();

  /** Whether code can run while the first frame is still DUM's placeholder. */
  public boolean mayBeDummy;

  /**
   * A closure of verified {@code code} or, if {@code needsForce}, perhaps a recipe that makes one.
   */
  public record Known(Code code, boolean needsForce) {}

  /** The shape of the one environment at {@code address}. */
  public Shape(int address) {
    this.outer = null;
    this.fixedTail = address;
  }

  /** A frame, of which nothing is known yet, in front of {@code outer}. */
  public Shape(Shape outer) {
    this.outer = outer;
    this.fixedTail = outer.fixedTail;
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

  public boolean isFixed() {
    return outer == null;
  }

  public Shape outer() {
    return requireNonNull(outer);
  }
}
