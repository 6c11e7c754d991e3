package secd.jit.ir;

import org.jspecify.annotations.Nullable;
import secd.jit.cache.Shape;
import secd.memory.Cells;

/** What a statement works on: a constant, or a local that is assigned once. */
public sealed interface Operand {
  Operand NIL = new Constant(Cells.NIL);

  /** Whether it cannot be an unboxed integer. */
  boolean isAddress();

  /** A value in the encoding of {@link Values}. */
  record Constant(long value) implements Operand {
    @Override
    public boolean isAddress() {
      return value >= 0;
    }
  }

  /**
   * A JVM local.
   *
   * @param known the function that it holds, if that is known
   */
  record Local(int number, Kind kind, Shape.@Nullable Known known) implements Operand {
    /** What is known of a local's value. */
    public enum Kind {
      ANY,
      /** Anything but a recipe. */
      COMPUTED,
      ADDRESS
    }

    @Override
    public boolean isAddress() {
      return kind == Kind.ADDRESS;
    }
  }
}
