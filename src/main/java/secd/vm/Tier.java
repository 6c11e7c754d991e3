package secd.vm;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import secd.memory.Roots;

/**
 * A faster way to run code, to which the stepper offers each function and recipe that it enters.
 */
public interface Tier extends Roots {
  /** Leaves everything to the stepper. */
  Tier NONE = new Tier() {};

  /** The machine has just entered {@code closure}. The tier may run it and return from it. */
  default void called(int closure) {}

  /** The machine has just entered {@code recipe}. The tier may compute it and update it. */
  default void forcing(int recipe) {}

  /**
   * The program is about to make a choice or to change a frame that was set, which only the stepper
   * can follow.
   */
  default void retire() {}

  /** The calls in progress that the dump does not show. */
  default Frames frames() {
    return place -> false;
  }

  /** The named values that so many of its innermost calls hold, innermost first. */
  default List<Holder.Variable> variables(int calls) {
    return List.of();
  }

  @Override
  default void markRoots(IntConsumer mark) {}

  @Override
  default void forgetDead(IntPredicate isLive) {}

  /** Reads a tier's calls from the innermost outward. */
  interface Frames {
    /**
     * Gives the places that its next unbroken run of calls return to. The first run is that of the
     * code running now, if it is the tier's: then this gives its instruction first, and true.
     */
    boolean nextRun(IntConsumer place);
  }
}
