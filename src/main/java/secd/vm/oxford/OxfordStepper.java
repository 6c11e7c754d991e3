package secd.vm.oxford;

import org.jspecify.annotations.Nullable;
import secd.isa.Data;
import secd.isa.Op;
import secd.isa.Rule;
import secd.memory.Tag;
import secd.syntax.Datum;
import secd.vm.Operations;
import secd.vm.Settings;
import secd.vm.Stepper;

/** The transitions that the Oxford machine has beyond the book's. */
public final class OxfordStepper extends LazyStepper {
  /** A booted program writes its own output, so its last STOP forces nothing. */
  private final boolean isBooted;

  public OxfordStepper(Operations operations, Settings settings, boolean isBooted) {
    super(operations, settings);
    this.isBooted = isBooted;
  }

  @Override
  protected Stepper sameKind(Operations copy, Settings settings) {
    return new OxfordStepper(copy, settings, isBooted);
  }

  @Override
  Rule.@Nullable Case caseOfStop() {
    if (!isBooted && d == NIL) {
      return Rule.Case.STOP_FORCES;
    }
    return memory.isPair(first(s)) ? Rule.Case.STOP_CALLS : null;
  }

  @Override
  protected void applyOxford(Op op) {
    switch (op) {
      case READ -> read();
      case PRINT -> print();
      case IMPLODE -> implode();
      case EXPLODE -> explode();
      default -> super.applyOxford(op);
    }
  }

  /** {@code (x . s) e (STOP . c) d}: the machine halts with x. */
  @Override
  protected void stop() {
    needValue();
    if (caseOfStop() == Rule.Case.STOP_CALLS) {
      stopCalls();
    } else if (isBooted) {
      halted = true;
    } else {
      super.stop();
    }
  }

  /** {@code (((c' . e') . v) . s) e (STOP . c) d -> NIL (v . e') c' (s e (STOP . c) . d)} */
  private void stopCalls() {
    int closure = operations.requireFunction(car(first(s)));
    call(closure, cdr(first(s)), entry(Tag.CALL, cdr(s), e, c));
  }

  /** {@code s e (READ . c) d -> (x . s) e c d}, where x is the next item of the input. */
  private void read() {
    Datum item = devices.port.read();
    w = item == null ? NIL : Data.load(memory, item);
    push(w);
    halted = item == null; // The end of the input ends the run.
    hasRunOutOfInput = halted;
  }

  /** {@code (x . s) e (PRINT . c) d -> s e c d}, and x is written. */
  private void print() {
    needValue();
    Characters.print(memory, operations, first(s), devices.port);
    s = cdr(s);
    c = cdr(c);
  }

  /**
   * {@code (a . s) e (IMPLODE . c) d -> (x . s) e c d}, where x is the symbol with the character
   * codes a.
   */
  private void implode() {
    needValue();
    w = memory.symbol(Characters.implode(memory, operations, first(s)));
    replaceTop(w);
  }

  /** {@code (a . s) e (EXPLODE . c) d -> (x . s) e c d}, where x lists the character codes of a. */
  private void explode() {
    needValue();
    int[] codes = Characters.explode(memory, operations, first(s));
    for (int i = codes.length - 1; i >= 0; i--) {
      w = cons(NIL, w); // The pair comes first, so that the number has something to hang from.
      memory.rewrite(w, Tag.CONS, memory.number(codes[i]), cdr(w));
    }
    replaceTop(w);
  }
}
