package secd.jit;

import java.util.List;
import secd.diagnostic.Fault;
import secd.isa.ObjectCode;
import secd.isa.PlainGraph;
import secd.loader.Loader;
import secd.syntax.Printer;
import secd.vm.Settings;

/** Runs a program with a chosen threshold for translation. */
final class Runs {
  static final int STEPPER = -1;
  static final int ALWAYS = 0;

  private Runs() {}

  static TieredRun prepare(ObjectCode program, int hot, int cells, boolean stress) {
    return prepare(program, hot, cells, stress, Translator.Listener.NONE);
  }

  static TieredRun prepare(
      ObjectCode program, int hot, int cells, boolean stress, Translator.Listener listener) {
    return new TieredRun(
        Loader.start(
            program,
            List.of(),
            Settings.ofCells(cells)
                .with(Settings.Option.GC_STRESS, stress)
                .with(Settings.Option.TAIL_CALLS)),
        hot,
        listener);
  }

  /** The printed result, or the whole message of the fault. */
  static String outcome(TieredRun run, long maxSteps) {
    try {
      if (!run.vm().language().notation().hasSchemeSource()) {
        run.finish(maxSteps);
        return Printer.text(new PlainGraph(run.vm().memory()), run.vm().result(), 10_000);
      }
      // Scheme cannot look into a closure. A result may be a continuation, as in a REPL.
      run.finishKeepingMemory(maxSteps);
      return run.vm().operations().showInFull(run.vm().result());
    } catch (Fault fault) {
      return fault.kind() + " " + fault.getMessage();
    }
  }

  static String outcome(ObjectCode program, int hot, int cells, boolean stress) {
    return outcome(prepare(program, hot, cells, stress), Long.MAX_VALUE);
  }
}
