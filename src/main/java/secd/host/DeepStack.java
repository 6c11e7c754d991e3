package secd.host;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Runs work that recurses deeply on a thread whose stack is large enough for its stated limit. */
public final class DeepStack {
  private DeepStack() {}

  /**
   * Waits for {@code work} and gives its result or throws its exception.
   *
   * @param bytes address space to reserve; only the part that is used takes memory
   * @param onInterrupt asks the work to end soon; the caller's interrupt status is kept
   */
  public static <T> T call(long bytes, Callable<T> work, Runnable onInterrupt) {
    var task = new FutureTask<>(work);
    var thread = new Thread(null, task, "secd", bytes);
    thread.setDaemon(true);
    thread.start();
    boolean interrupted = false;
    try {
      while (true) {
        try {
          return task.get();
        } catch (InterruptedException e) {
          interrupted = true;
          thread.interrupt();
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
