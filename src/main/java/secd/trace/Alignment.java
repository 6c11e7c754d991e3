package secd.trace;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;

/**
 * Decides which row of a trace belongs to which step, so that one slip costs only one point. A lane
 * is one way to pair rows with steps, at a fixed distance.
 *
 * <p>Numbered rows have two lanes: the numbers as written, and the numbers counted from the first
 * row's, as when a student starts at 1. Rows without numbers have a lane for each row that is
 * missing or extra, and moving to the next lane costs a step.
 */
final class Alignment {
  private static final int MOST_SHIFTS = 5;

  /** The rows by their distance from the first step. Only the first with a number counts. */
  private final Map<Long, TheirStates.State> rows = new HashMap<>();

  private final int steps;
  private final boolean isNumbered;
  private final long firstIndex;
  private final long surplus;

  /** Reads all of {@code states}. A worksheet that has not been filled in is a fault. */
  Alignment(TheirStates states, long from, int steps) throws IOException {
    this.steps = steps;
    TheirStates.State row = states.next();
    Long first = row == null ? null : row.number();
    isNumbered = first != null;
    firstIndex = first == null ? 0 : first - from;
    long count = 0;
    long filled = 0;
    for (long index = -1; row != null; row = states.next()) {
      Long number = row.number();
      index = number == null ? index + 1 : number - from;
      rows.putIfAbsent(index, row);
      count++;
      filled += row.registers().isEmpty() && row.op() == null ? 0 : 1;
    }
    surplus = count - steps;
    if (filled == 0 || (filled == 1 && count > 1)) {
      throw new Fault(Fault.Kind.FILE, "the table in " + states.name() + " is not filled in");
    }
  }

  int lanes() {
    if (isNumbered) {
      return firstIndex == 0 ? 1 : 2;
    }
    return 1 + (int) Math.min(Math.abs(surplus), MOST_SHIFTS);
  }

  boolean hasTooFewRows() {
    return surplus < 0;
  }

  /** The row for the step that is {@code index} after the first, if it has one in this lane. */
  TheirStates.@Nullable State row(int index, int lane) {
    return rows.get(index + lane * (isNumbered ? firstIndex : Long.signum(surplus)));
  }

  /** The lane at each step, and after the last, that makes the most rows right. */
  int[] best(BiPredicate<Integer, Integer> isRight) {
    // points[i][lane] is the most that the steps from i on can earn, starting in that lane.
    int[][] points = new int[steps + 1][lanes()];
    for (int i = steps - 1; i >= 0; i--) {
      for (int lane = 0; lane < lanes(); lane++) {
        int staying = points[i + 1][lane] + (isRight.test(i, lane) ? 1 : 0);
        boolean mayMove = !isNumbered && lane + 1 < lanes();
        points[i][lane] = mayMove ? Math.max(staying, points[i + 1][lane + 1]) : staying;
      }
    }
    int[] chosen = new int[steps + 1];
    chosen[0] = isNumbered && points[0][lanes() - 1] > points[0][0] ? 1 : 0;
    for (int i = 0; i < steps; i++) {
      int lane = chosen[i];
      boolean stays = points[i][lane] == points[i + 1][lane] + (isRight.test(i, lane) ? 1 : 0);
      chosen[i + 1] = stays ? lane : lane + 1;
    }
    return chosen;
  }
}
