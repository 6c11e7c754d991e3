package secd.jit.runtime;

/**
 * The calls that generated code cannot make directly. Arguments are in {@link ShadowStack#passed}.
 * Those that leave their work for later give {@link Values#NO_VALUE}, for the caller to return.
 */
public interface SlowCalls {
  /** Applies a closure, or forces a recipe, on whichever tier is to run it. */
  long apply(int cell, int arguments, long depth);

  /** Runs a unit that has bailed out, or that has found a stack full. */
  long handOver(int unit, int environment, long depth);

  /** Leaves a tail call of a known function for the trampoline. */
  long deferCall(int unit, int environment);

  /** Leaves a tail call of a closure for the trampoline. */
  long deferApplication(int closure, int arguments);

  /** The same, where the arguments are a list that nothing else points to. */
  long deferSpread(int closure, int list);

  /** SAVE, whose frame is on top. It gives the dump, or {@link Values#NO_VALUE} to be resumed. */
  long save(long depth);

  /** RESTORE, after which the JVM stack unwinds. */
  long restore(long value, long dump);

  /**
   * Makes the deferred tail call, and any that it defers in turn, and gives the value; or {@link
   * Values#NO_VALUE} if the stack is unwinding.
   */
  long trampoline(long depth);

  /** As {@link secd.vm.Tier#refills}. */
  void refills(int frames, int values);
}
