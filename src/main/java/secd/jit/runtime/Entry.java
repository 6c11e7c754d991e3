package secd.jit.runtime;

/**
 * The way into a function from a closure. A generated class overrides the method for its number of
 * arguments. A plain instance is the interpreter stub: it passes every call to {@link SlowCalls}.
 */
public class Entry {
  /** The most arguments that a call through a closure passes as JVM arguments. */
  public static final int MOST_PASSED = 5;

  private final ShadowStack stack;
  private final SlowCalls slowCalls;

  public Entry(ShadowStack stack, SlowCalls slowCalls) {
    this.stack = stack;
    this.slowCalls = slowCalls;
  }

  /** Runs the unit in {@code environment}, on the arguments in {@link ShadowStack#passed}. */
  public long spread(long environment, long depth) {
    throw new IllegalStateException("only a generated class has code");
  }

  public long call0(long closure, long depth) {
    return passing(closure, depth);
  }

  public long call1(long closure, long a, long depth) {
    return passing(closure, depth, a);
  }

  public long call2(long closure, long a, long b, long depth) {
    return passing(closure, depth, a, b);
  }

  public long call3(long closure, long a, long b, long c, long depth) {
    return passing(closure, depth, a, b, c);
  }

  public long call4(long closure, long a, long b, long c, long d, long depth) {
    return passing(closure, depth, a, b, c, d);
  }

  public long call5(long closure, long a, long b, long c, long d, long e, long depth) {
    return passing(closure, depth, a, b, c, d, e);
  }

  private long passing(long closure, long depth, long... arguments) {
    System.arraycopy(arguments, 0, stack.passed, 0, arguments.length);
    return slowCalls.apply((int) closure, arguments.length, depth);
  }
}
