package secd.host;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import secd.diagnostic.Fault;

/** Runs work that recurses deeply, on a thread with a large stack. */
public final class DeepStack {
  /** Enough for the compiler on the most deeply nested program that it accepts. */
  private static final long COMPILER_BYTES = 512L << 20;

  private static final long LEAST_BYTES = 1L << 20;

  private DeepStack() {}

  /** Runs the compiler. It is quick, so Ctrl-C takes effect only when it has finished. */
  public static <T> T compile(Supplier<T> work) {
    try {
      return call(COMPILER_BYTES, bytes -> work.get(), () -> {});
    } catch (StackOverflowError e) {
      throw new Fault(
          Fault.Kind.OUT_OF_MEMORY,
          "out of memory: the program is nested too deeply for the Java stack",
          "raise the limit on virtual memory (ulimit -v)");
    }
  }

  /**
   * Waits for {@code work}, and gives its result or throws its exception.
   *
   * @param bytes address space to reserve; only the part that is used takes memory
   * @param work is told how many bytes it has: fewer, if the system refuses that many
   * @param onInterrupt asks the work to end soon; the caller's interrupt status is kept
   */
  public static <T> T call(long bytes, LongFunction<T> work, Runnable onInterrupt) {
    var task = new FutureTask<>(() -> work.apply(bytes));
    var thread = new Thread(null, task, "secd", bytes);
    thread.setDaemon(true);
    try {
      thread.start();
    } catch (OutOfMemoryError noAddressSpace) {
      // A quarter, so that the JVM's own allocations are left some room.
      return bytes > LEAST_BYTES ? call(bytes / 4, work, onInterrupt) : work.apply(bytes);
    }
    return await(
        task,
        () -> {
          thread.interrupt();
          onInterrupt.run();
        });
  }

  /** Waits for a task of another thread, and gives its result or throws its exception. */
  public static <T> T await(Future<T> task, Runnable onInterrupt) {
    boolean interrupted = false;
    try {
      while (true) {
        try {
          return task.get();
        } catch (InterruptedException e) {
          interrupted = true;
          onInterrupt.run();
        }
      }
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
