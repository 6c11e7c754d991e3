package secd.jit;

import java.util.List;
import secd.compiler.Compiler;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.ObjectCode;
import secd.syntax.Printer;
import secd.vm.Settings;
import secd.vm.Vm;

/** Runs a program with a chosen threshold for translation. */
final class Runs {
  static final int STEPPER = -1;
  static final int ALWAYS = 0;

  private Runs() {}

  static ObjectCode compile(String text) {
    Dialect dialect = Character.isLowerCase(text.charAt(1)) ? Dialect.OXFORD : Dialect.BOOK;
    return Compiler.compile(new Source("test", text), dialect, List.of());
  }

  static TieredRun prepare(ObjectCode program, int hot, int cells, boolean stress) {
    return new TieredRun(
        Vm.start(program, List.of(), new Settings(cells, stress, true, false)), hot);
  }

  /** The printed result, or the whole message of the fault. */
  static String outcome(TieredRun run, long maxSteps) {
    try {
      run.finish(maxSteps);
      return Printer.text(run.vm().resultGraph(), run.vm().result(), 10_000);
    } catch (Fault fault) {
      return fault.kind() + " " + fault.getMessage();
    }
  }

  static String outcome(ObjectCode program, int hot, int cells, boolean stress) {
    return outcome(prepare(program, hot, cells, stress), Long.MAX_VALUE);
  }
}
