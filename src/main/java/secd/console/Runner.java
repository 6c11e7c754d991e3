package secd.console;

import java.io.Writer;
import java.util.function.Function;
import secd.jit.TieredRun;
import secd.syntax.Graph;
import secd.syntax.Printer;
import secd.vm.Vm;

/** Runs machines to their end as fast as the options allow, for the commands that print a value. */
public record Runner(Streams streams, TieredRun.Mode jit, long maxSteps, boolean showsStatistics) {
  /** Gives the machine that halted, which is a copy if the run had to start again. */
  public Vm run(Vm vm) {
    vm.devices().log = streams.log();
    var run = new TieredRun(vm, jit);
    try {
      run.finish(maxSteps);
      return run.vm();
    } finally {
      if (showsStatistics) {
        streams.err.println(run.statistics());
      }
    }
  }

  /**
   * Runs a program, and writes its value to {@code out}: at the end or, if it is lazy, as it is
   * forced.
   */
  public void runAndPrint(Vm vm, Function<Vm, Graph> graph, Writer out) {
    if (vm.language().isLazy()) {
      vm.devices().resultStream = out;
      streams.flushingDuring(() -> run(vm));
    } else {
      Vm finished = run(vm);
      Printer.print(graph.apply(finished), finished.result(), out);
    }
  }
}
