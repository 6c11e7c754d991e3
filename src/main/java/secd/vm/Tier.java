package secd.vm;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import secd.isa.Effect;
import secd.memory.Roots;

/**
 * A faster way to run code, to which the stepper offers each function and recipe that it enters.
 */
public interface Tier extends Roots {
  /** Leaves everything to the stepper. */
  Tier NONE = new Tier() {};

  /**
   * Judges {@code code}, which the stepper has just entered as a function or as a recipe. Code that
   * is verified makes a new list for each call's arguments.
   */
  default boolean verifies(int code, boolean isRecipe) {
    return false;
  }

  /**
   * The machine has just entered {@code closure}. If its list of arguments {@code isNew}, so that
   * nothing else points to it, the tier may run the function and return from it.
   */
  default void called(int closure, boolean isNew) {}

  /** The machine has just entered {@code recipe}. The tier may compute it and update it. */
  default void forcing(int recipe) {}

  /**
   * The next step has an effect that only the stepper can follow: a choice or a change of frame.
   */
  default void retire(Effect effect) {}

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
