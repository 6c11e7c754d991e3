package secd.jit.runtime;

import java.util.List;
import secd.memory.Cells;

/**
 * A point in translated code that pushes a frame on the {@link ShadowStack}.
 *
 * @param variables the name of each value in the frame; empty for one that has none
 * @param fixedEnvironments roots, since code that takes an environment as constants does not hold
 *     it. The unit's own comes first, and then those of the functions that it has been given.
 * @param resumption the number of the unit that goes on from here once the JVM frame has gone, or
 *     {@link #NONE} if the site is no call
 * @param recipe which of the values is a recipe that is being forced here, or {@link #NONE}
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared or printed.
public record Site(
    Place place,
    String function,
    List<String> variables,
    int[] fixedEnvironments,
    int resumption,
    int recipe) {
  public static final int NONE = -1;

  /** A site whose frame holds no values, and only tells a fault where it is. */
  public Site(Place place) {
    this(place, "", List.of(), new int[] {Cells.NIL}, NONE, NONE);
  }

  /** The slots of its frame. */
  public int size() {
    return variables.size() + 1;
  }
}
