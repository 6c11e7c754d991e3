package secd.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import secd.memory.Memory;
import secd.vm.Settings;

/** The options that shape a machine. */
public final class MachineOptions {
  @Option(
      names = "--cells",
      paramLabel = "N",
      description = "The most cells that the heap may grow to (default: ${DEFAULT-VALUE}).")
  long cells = Memory.DEFAULT_LIMIT;

  @Option(
      names = "--max-steps",
      paramLabel = "N",
      description =
          "Stop with an error after N steps. Only secd test has a default: 20,000,000, or as much"
              + " other work.")
  public long maxSteps = Long.MAX_VALUE;

  @Option(names = "--gc-stress", description = "Collect at every allocation, and audit the heap.")
  boolean stress;

  @Option(
      names = "--tail-calls",
      negatable = true,
      description =
          "Whether a call in tail position leaves the dump as it is. On for run, boot and repl; off"
              + " wherever the machine is shown.")
  @Nullable Boolean tailCalls;

  /**
   * The settings of a machine that only gives a result: with tail calls, unless the user says not.
   */
  Settings forRunning() {
    return forShowing().with(Settings.Option.TAIL_CALLS, tailCalls == null || tailCalls);
  }

  /** The settings of a machine that is shown: the book's, unless the user says otherwise. */
  Settings forShowing() {
    if (cells < 1 || cells > Memory.MAX_LIMIT) {
      throw new UsageException("--cells must be from 1 to " + Memory.MAX_LIMIT);
    } else if (maxSteps < 0) {
      throw new UsageException("--max-steps must not be negative");
    }
    return Settings.ofCells((int) cells)
        .with(Settings.Option.GC_STRESS, stress)
        .with(Settings.Option.TAIL_CALLS, tailCalls != null && tailCalls);
  }
}
