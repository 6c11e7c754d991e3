package secd.jit.runtime;

import secd.jit.Dispatcher;

/**
 * The way into a function from a closure. A generated class overrides the method for its number of
 * arguments; every other call goes to the dispatcher.
 */
public class Entry {
  /** The most arguments that a call through a closure passes as JVM arguments. */
  public static final int MOST_PASSED = 5;

  private final Dispatcher dispatcher;

  public Entry(Dispatcher dispatcher) {
    this.dispatcher = dispatcher;
  }

  /**
   * Runs the unit in {@code environment}, on the arguments that have been {@link
   * RuntimeHelpers#pass}ed.
   */
  public long spread(long environment, int depth) {
    throw new IllegalStateException("only a generated class has code");
  }

  /**
   * Applies a closure to arguments that have been {@link RuntimeHelpers#pass}ed, or forces a
   * recipe.
   */
  public final long callPassed(long closure, int arguments, int depth) {
    return dispatcher.apply((int) closure, arguments, depth);
  }

  public long call0(long closure, int depth) {
    return callPassed(closure, 0, depth);
  }

  public long call1(long closure, long a, int depth) {
    return passing(closure, depth, a);
  }

  public long call2(long closure, long a, long b, int depth) {
    return passing(closure, depth, a, b);
  }

  public long call3(long closure, long a, long b, long c, int depth) {
    return passing(closure, depth, a, b, c);
  }

  public long call4(long closure, long a, long b, long c, long d, int depth) {
    return passing(closure, depth, a, b, c, d);
  }

  public long call5(long closure, long a, long b, long c, long d, long e, int depth) {
    return passing(closure, depth, a, b, c, d, e);
  }

  private long passing(long closure, int depth, long... arguments) {
    for (int i = 0; i < arguments.length; i++) {
      dispatcher.support().pass(i, arguments[i]);
    }
    return callPassed(closure, arguments.length, depth);
  }
}
