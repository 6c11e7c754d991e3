package secd.cli;

import picocli.CommandLine.Option;
import secd.console.Runner;
import secd.console.Streams;
import secd.jit.TieredRun;

/** The options of a run that nobody watches. */
public final class SpeedOptions {
  @Option(
      names = "--jit",
      paramLabel = "auto|always|never",
      description = "When to translate code to JVM bytecode (default: auto, once it is hot).")
  TieredRun.Mode jit = TieredRun.Mode.AUTO;

  @Option(
      names = "--stats",
      description = "Show time, collections, peak cells and what was translated.")
  boolean stats;

  Runner runner(Streams streams, MachineOptions machine) {
    return new Runner(streams, jit, machine.maxSteps, stats);
  }
}
