package secd.vm.oxford;

import org.jspecify.annotations.Nullable;
import secd.isa.Op;
import secd.isa.Rule;
import secd.vm.Operations;
import secd.vm.Settings;
import secd.vm.Stepper;

/** The machine for lazy code. Its last STOP forces the whole of the program's value. */
public class LazyStepper extends Stepper {
  private final ResultForcer forcer = new ResultForcer(this);

  @SuppressWarnings("this-escape") // The forcer reads only what the superclass has set.
  public LazyStepper(Operations operations, Settings settings) {
    super(operations, settings);
  }

  @Override
  protected Stepper sameKind(Operations copy, Settings settings) {
    return new LazyStepper(copy, settings);
  }

  @Override
  protected Rule.@Nullable Case specialCase() {
    return code.instructionAt(c) == Op.STOP && s != NIL ? caseOfStop() : super.specialCase();
  }

  Rule.@Nullable Case caseOfStop() {
    return d == NIL ? Rule.Case.STOP_FORCES : null;
  }

  @Override
  protected void stop() {
    needValue();
    if (d == NIL) {
      stopForces();
    } else {
      forcer.endWith(first(s)); // Within a call: whatever was being forced is left unfinished.
      halted = true;
    }
  }

  /** Where a notation lets the code end without a STOP, that end forces the result as well. */
  @Override
  protected void endOfCode() {
    if (!code.notation().needsStop() && c == NIL && d == NIL && s != NIL) {
      stopForces();
    } else {
      super.endOfCode();
    }
  }

  /**
   * {@code s e (STOP . c) NIL}: the next recipe in the result is forced and returns here; if none
   * is left, the machine halts.
   */
  private void stopForces() {
    forcer.proceed();
  }
}
