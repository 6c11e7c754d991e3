package secd.jit;

import secd.diagnostic.Diagnostic;
import secd.vm.Vm;

/** Runs a machine to its end. */
public final class TieredRun {
  /** When code is translated. */
  public enum Mode {
    AUTO,
    ALWAYS,
    NEVER
  }

  private final Vm vm;

  public TieredRun(Vm vm, Mode mode) {
    this.vm = vm;
  }

  public void finish(long maxSteps) {
    vm.run(maxSteps);
  }

  public Vm vm() {
    return vm;
  }

  public String statistics() {
    return Diagnostic.count(vm.steps(), "step");
  }
}
