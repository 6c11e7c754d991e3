package secd.trace;

import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Position;
import secd.vm.Register;

/** A trace that someone else has made, a state at a time. */
interface TheirStates {
  /**
   * One state.
   *
   * @param step its number as it is written; null if it has none
   * @param registers the text of each that it gives
   * @param op the instruction that it says runs next, by name or number; null if it does not say
   */
  record State(
      int line, @Nullable String step, Map<Register, Position> registers, @Nullable String op) {}

  /** Null after the last. */
  @Nullable State next() throws IOException;

  /** What the names in a state stand for at a step. */
  default Map<String, Shorthand> namesAt(long step) {
    return Map.of();
  }

  /** The value that it says the run halts with, if it says. */
  default @Nullable Position result() {
    return null;
  }

  /** Whether a person wrote it, for whom a value that cannot be read is a slip of the pen. */
  boolean isTyped();
}
