package secd.isa;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The names that the source gave to the frames of an environment, innermost first. */
public final class Names {
  /** What stands for the function around code that is in none. */
  public static final String TOP_LEVEL = "the program";

  /** The name of a function that no binding names. */
  public static final String ANONYMOUS = "LAMBDA";

  private final String function;
  private final boolean areParameters;
  private final List<String> variables;
  private final @Nullable Names outer;

  /**
   * Names one frame.
   *
   * @param function the function that the frame belongs to or lies within
   * @param areParameters true for a LAMBDA's frame, false for a LET's or LETREC's
   */
  public Names(
      String function, boolean areParameters, List<String> variables, @Nullable Names outer) {
    this.function = function;
    this.areParameters = areParameters;
    this.variables = List.copyOf(variables);
    this.outer = outer;
  }

  public String function() {
    return function;
  }

  public boolean areParameters() {
    return areParameters;
  }

  public List<String> variables() {
    return variables;
  }

  public @Nullable Names outer() {
    return outer;
  }

  /** The names of the frame that lies {@code depth} frames out. */
  public @Nullable Names frame(int depth) {
    Names names = this;
    for (int i = 0; i < depth && names != null; i++) {
      names = names.outer;
    }
    return names;
  }

  public @Nullable String variable(Index index) {
    Names frame = frame(index.frame());
    return frame != null && index.slot() < frame.variables.size()
        ? frame.variables.get(index.slot())
        : null;
  }
}
