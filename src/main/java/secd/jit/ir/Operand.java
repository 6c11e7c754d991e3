package secd.jit.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.jit.cache.Shape;
import secd.jit.runtime.Values;
import secd.memory.Cells;
import secd.memory.Memory;

/**
 * What a statement works on. The records spell out {@code equals}, since the first call of a
 * generated one costs a short run 20 ms.
 */
public sealed interface Operand {
  Operand NIL = new Constant(Cells.NIL);
  Operand TRUE = new Constant(Memory.T);
  Operand FALSE = new Constant(Memory.F);

  /** Whether it cannot be an unboxed number. */
  boolean isAddress();

  /** A value in the encoding of {@link Values}. */
  record Constant(long value) implements Operand {
    @Override
    public boolean isAddress() {
      return Values.isAddress(value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Constant constant && constant.value == value;
    }

    @Override
    public int hashCode() {
      return Long.hashCode(value);
    }
  }

  /**
   * A variable that is assigned once.
   *
   * @param known the function that it holds, if that is known
   */
  record Local(int number, Kind kind, Shape.@Nullable Known known) implements Operand {
    /** What is known of a local's value. */
    public enum Kind {
      ANY,
      /** Anything but a recipe. */
      COMPUTED,
      /** A number, and not the address of a small integer. */
      NUMBER,
      ADDRESS
    }

    @Override
    public boolean isAddress() {
      return kind == Kind.ADDRESS;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Local local && local.number == number;
    }

    @Override
    public int hashCode() {
      return number;
    }
  }

  /**
   * The environment {@code (items . outer)}, which is not in cells. It is built only on the paths
   * where a closure or a recipe captures it.
   */
  record Frame(List<Operand> items, Operand outer) implements Operand {
    @Override
    public boolean isAddress() {
      return true;
    }
  }
}
