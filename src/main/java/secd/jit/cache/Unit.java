package secd.jit.cache;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import secd.jit.runtime.Entry;

/**
 * What is translated at one time: a {@link Code} that is called with so many arguments. Its class
 * is generated at its first call.
 */
public final class Unit {
  public static final String CLASS_PREFIX = "secd$";

  public final int number;
  public final Code code;
  public final int arguments;
  public final String name;

  /**
   * Empty, unless the unit is specialised: then it has, for each argument, the function that all
   * its callers are known to pass there, if any.
   */
  public List<Optional<Code>> givenFunctions = List.of();

  /**
   * Whether it is the rest of another unit, after one of its calls. Its one argument is the value
   * of that call, and it finds all else in the frame that the call left on the shadow stack.
   */
  public final boolean isResumption;

  /** If its translation has been put off, the unit that takes over after {@link #callsToWait}. */
  @Nullable Unit successor;

  int callsToWait;
  boolean isSuccessor;

  public @Nullable Entry entry;
  public boolean isGenerated;

  /** Why it is left to the stepper, if it is. Its class then only passes calls on. */
  public @Nullable String bailout;

  Unit(int number, Code code, int arguments, String name, boolean isResumption) {
    this.isResumption = isResumption;
    this.number = number;
    this.code = code;
    this.arguments = arguments;
    this.name = name;
  }

  /** The function's name is there for the JVM's profilers. */
  public String className() {
    var className = new StringBuilder(CLASS_PREFIX);
    for (int i = 0; i < Math.min(name.length(), 40); i++) {
      className.append(Character.isLetterOrDigit(name.charAt(i)) ? name.charAt(i) : '_');
    }
    return className.append('$').append(number).toString();
  }

  /** Counts a call, and gives the unit whose translation is to run it; null for the stepper. */
  public @Nullable Unit translationToRun() {
    if (successor == null) {
      return bailout == null ? this : null;
    }
    callsToWait = Math.max(0, callsToWait - 1);
    return callsToWait > 0 ? null : successor.translationToRun();
  }

  public boolean isTranslated() {
    return isGenerated && bailout == null && successor == null;
  }

  public int parameters() {
    return arguments + (takesEnvironment() ? 1 : 0);
  }

  /** A fixed environment is not passed. */
  public boolean takesEnvironment() {
    return !code.shape.isFixed() && !isResumption;
  }
}
