package secd.debug;

import java.util.Map;
import secd.compiler.Compiler;
import secd.console.CommandLoop;
import secd.diagnostic.Diagnostic;
import secd.host.DeepStack;
import secd.isa.DebugInfo;
import secd.isa.Names;
import secd.loader.Loader;
import secd.memory.Memory;
import secd.syntax.Datum;
import secd.vm.Log;
import secd.vm.Operations;
import secd.vm.Register;
import secd.vm.Settings;
import secd.vm.Vm;

/** Computes an expression in the scope of a stopped run, on a copy that leaves the run as it is. */
final class Evaluator {
  private static final long MAX_STEPS = 10_000_000;

  private Evaluator() {}

  /** Gives a machine that has halted with the value of {@code expression}. */
  static Vm evaluate(Datum expression, Vm stopped, Compiler compiler, Log log) {
    Memory memory = stopped.memory().copyGrowingTo(Memory.DEFAULT_LIMIT);
    DebugInfo debugInfo = stopped.debugInfo().copy();
    Names scope = debugInfo.namesAt(memory, stopped.get(Register.C));
    int code =
        DeepStack.compile(
            () ->
                compiler.compileInScope(
                    expression, scope, stopped.get(Register.E), memory, debugInfo));
    Vm vm =
        Loader.restore(
            new Operations(memory, debugInfo, stopped.language()),
            Settings.ofCells(memory.heap().limit()).with(Settings.Option.TAIL_CALLS),
            Map.of(Register.C, code),
            0,
            false);
    vm.devices().log = log;
    vm.runTo(MAX_STEPS);
    if (!vm.isHalted()) {
      throw CommandLoop.refusal("this has no value after " + Diagnostic.count(MAX_STEPS, "step"));
    }
    return vm;
  }
}
