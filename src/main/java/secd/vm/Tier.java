package secd.vm;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import secd.memory.Roots;

/**
 * A faster way to run code, to which the stepper offers each function and recipe that it enters. A
 * tier keeps its calls in progress on a stack of its own, and moves them to the dump on request.
 */
public interface Tier extends Roots {
  /** Leaves everything to the stepper. */
  Tier NONE = new Tier() {};

  /**
   * Whether {@code code}, which the stepper has just entered as a function or as a recipe, is known
   * to make a new list for the arguments of each call.
   */
  default boolean makesNewLists(int code, boolean isRecipe) {
    return false;
  }

  /**
   * The machine has just entered {@code closure}. If its list of arguments {@code isNew}, so that
   * nothing else points to it, the tier may run the function and return from it.
   */
  default void called(int closure, boolean isNew) {}

  /** The machine has just entered {@code recipe}. The tier may compute it and update it. */
  default void forcing(int recipe) {}

  /** The next step needs the whole dump, so the tier must move its calls in progress there. */
  default void spill() {}

  /** The last step has replaced the dump, so the tier's calls in progress will never return. */
  default void abandon() {}

  /**
   * C holds no instruction. If the machine has returned to an entry that {@link #spill} made, this
   * goes on with that call and gives true.
   */
  default boolean resumes(int code) {
    return false;
  }

  /**
   * The next step overwrites a frame that was set, and that the tier may have taken as constant.
   */
  default void frameChanges() {}

  /**
   * The same, where the machine has gone back into the values of a LETREC, whose RAP now runs
   * again. The first frame of {@code frames} is about to become {@code values}.
   */
  default void refills(int frames, int values) {}

  /** The calls in progress that the dump does not show. */
  default Frames frames() {
    return place -> false;
  }

  /**
   * If {@code code} is that of an entry that {@link #spill} made, this gives the places that the
   * entry returns to, and true.
   */
  default boolean describeEntry(int code, IntConsumer place) {
    return false;
  }

  /** The named values that so many of its innermost calls hold, innermost first. */
  default List<Holder.Variable> variables(int calls) {
    return List.of();
  }

  @Override
  default void markRoots(IntConsumer mark) {}

  @Override
  default void forgetDead(IntPredicate isLive) {}

  /**
   * Reads a tier's calls from the innermost outward. A place is the address of some code, or minus
   * the number of one of the {@link TailCalls}.
   */
  interface Frames {
    /**
     * Gives the places that the next unbroken run of the tier's calls return to. The first run is
     * that of the code running now, if it is the tier's: then this gives its instruction first, and
     * true.
     */
    boolean nextRun(IntConsumer place);
  }
}
