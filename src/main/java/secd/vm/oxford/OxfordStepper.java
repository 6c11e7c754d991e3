package secd.vm.oxford;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import secd.isa.Data;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.isa.Rule;
import secd.memory.Tag;
import secd.syntax.Datum;
import secd.vm.Operations;
import secd.vm.Settings;
import secd.vm.Stepper;

/** The transitions that the Oxford machine has beyond the book's. */
public final class OxfordStepper extends Stepper {
  /** Null for a machine that has been booted, whose program writes its own output. */
  private final @Nullable ResultForcer forcer;

  /** {@code forcesResult} says whether the last STOP forces the whole of the program's value. */
  public OxfordStepper(Operations operations, Settings settings, boolean forcesResult) {
    super(operations, settings);
    forcer = forcesResult ? new ResultForcer(this) : null;
  }

  @Override
  protected Stepper sameKind(Operations copy, Settings settings) {
    return new OxfordStepper(copy, settings, forcer != null);
  }

  @Override
  protected Rule.@Nullable Case specialCase(@Nullable Instruction instruction) {
    if (instruction == Op.STOP && forcer != null && d == NIL) {
      return Rule.Case.STOP_FORCES;
    }
    return instruction == Op.STOP && memory.isPair(first(s))
        ? Rule.Case.STOP_CALLS
        : super.specialCase(instruction);
  }

  @Override
  protected void apply(Rule.Case special) {
    switch (special) {
      case STOP_FORCES -> requireNonNull(forcer).proceed();
      case STOP_CALLS -> stopAndCall();
      default -> super.apply(special);
    }
  }

  @Override
  protected void apply(Op op) {
    switch (op) {
      case READ -> read();
      case PRINT -> print();
      case IMPLODE -> implode();
      case EXPLODE -> explode();
      case STOP -> stop();
      default -> super.apply(op);
    }
  }

  /** {@code (((c' . e') . v) . s) e (STOP . c) d -> NIL (v . e') c' (s e (STOP . c) . d)} */
  private void stopAndCall() {
    int closure = operations.requireFunction(car(first(s)));
    call(closure, cdr(first(s)), entry(Tag.CALL, cdr(s), e, c));
  }

  /** A STOP within a call ends the run with its atom, whatever was being forced. */
  private void stop() {
    if (forcer != null) {
      forcer.endWith(first(s));
    }
    halted = true;
  }

  /** {@code s e (READ . c) d -> (x . s) e c d}. The end of the input ends the run. */
  private void read() {
    Datum item = devices.port.read();
    w = item == null ? NIL : Data.load(memory, item);
    push(w);
    halted = item == null;
  }

  /** {@code (x . s) e (PRINT . c) d -> s e c d} */
  private void print() {
    Characters.print(memory, operations, first(s), devices.port);
    s = cdr(s);
    c = cdr(c);
  }

  /** {@code (a . s) e (IMPLODE . c) d -> (x . s) e c d}, where x is spelled by the codes a. */
  private void implode() {
    w = memory.symbol(Characters.implode(memory, operations, first(s)));
    replaceTop(w);
  }

  /** {@code (a . s) e (EXPLODE . c) d -> (x . s) e c d}, where x lists the codes of a. */
  private void explode() {
    int[] codes = Characters.explode(memory, operations, first(s));
    for (int i = codes.length - 1; i >= 0; i--) {
      w = cons(NIL, w); // The pair comes first, so that the number has something to hang from.
      memory.rewrite(w, Tag.CONS, memory.number(codes[i]), cdr(w));
    }
    replaceTop(w);
  }
}
