package secd.console;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Writer;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import secd.jit.TieredRun;
import secd.syntax.Graph;
import secd.syntax.Printer;
import secd.vm.Vm;

/** Runs machines to their end as fast as the options allow, for the commands that print a value. */
public record Runner(Streams streams, TieredRun.Mode jit, long maxSteps, boolean showsStatistics) {
  /** Gives the machine that halted, which is a copy if the run had to start again. */
  public Vm run(Vm vm) {
    return finish(vm, run -> run.finish(maxSteps));
  }

  /**
   * The same, for a memory that a later run will go on in.
   *
   * @param keeper is given the machine that ran, even if the run ends in a fault
   */
  public Vm runKeepingMemory(Vm vm, Consumer<Vm> keeper) {
    return finish(
        vm,
        run -> {
          try {
            streams.flushingDuring(() -> run.finishKeepingMemory(maxSteps));
          } finally {
            keeper.accept(run.vm());
          }
        });
  }

  private Vm finish(Vm vm, Consumer<TieredRun> how) {
    vm.devices().log = streams.programLog();
    var run = new TieredRun(vm, jit);
    try {
      how.accept(run);
      return run.vm();
    } finally {
      if (showsStatistics) {
        streams.err.println(run.statistics());
      }
    }
  }

  /**
   * Runs a program, and writes its value on a line of {@code out}: at the end or, if it is lazy, as
   * it is forced. Scheme's unspecified value is not written.
   */
  public void runAndPrint(Vm vm, Function<Vm, Graph> graph, Writer out) throws IOException {
    if (vm.language().isLazy()) {
      vm.devices().resultStream = out;
      streams.flushingDuring(() -> run(vm));
      out.write('\n');
      return;
    }
    var halted = new AtomicReference<>(vm);
    if (vm.language().notation().hasSchemeSource()) {
      streams.flushingDuring(() -> halted.set(run(vm)));
    } else {
      halted.set(run(vm));
    }
    Vm finished = requireNonNull(halted.get());
    printResult(finished, graph.apply(finished), out);
  }

  /** Writes each value of a halted machine on a line. Scheme's unspecified value is no value. */
  public static void printResult(Vm halted, Graph graph, Writer out) throws IOException {
    for (int value : halted.operations().shownValues(halted.result())) {
      Printer.print(graph, value, out);
      out.write('\n');
    }
  }
}
