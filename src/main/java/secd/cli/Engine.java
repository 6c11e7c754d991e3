package secd.cli;

import java.io.IOException;
import picocli.CommandLine.Option;
import secd.console.Streams;
import secd.isa.Dialect;
import secd.jit.TieredRun;
import secd.syntax.Printer;
import secd.vm.Vm;

/** Runs a machine to its end as fast as the options allow. */
public final class Engine {
  @Option(
      names = "--jit",
      paramLabel = "auto|always|never",
      description = "When to translate code to JVM bytecode (default: auto, once it is hot).")
  TieredRun.Mode jit = TieredRun.Mode.AUTO;

  @Option(
      names = "--stats",
      description = "Show time, collections, peak cells and what was translated.")
  boolean stats;

  /** Runs a program, and prints its value: at the end or, if it is lazy, as it is forced. */
  void runAndPrint(Vm vm, long maxSteps, Streams streams) throws IOException {
    if (vm.dialect() == Dialect.BOOK) {
      Vm finished = run(vm, maxSteps, streams);
      Printer.print(finished.resultGraph(), finished.result(), streams.out);
    } else {
      vm.streamResultTo(streams.out);
      streams.flushingDuring(() -> run(vm, maxSteps, streams));
    }
    streams.out.write('\n');
  }

  /**
   * Gives the machine that halted, which is a copy if the run had to start again on the stepper.
   */
  public Vm run(Vm vm, long maxSteps, Streams streams) {
    var run = new TieredRun(vm, jit);
    try {
      run.finish(maxSteps);
      return run.vm();
    } finally {
      if (stats) {
        streams.err.println(run.statistics());
      }
    }
  }
}
