package secd.vm;

import secd.isa.Instruction;
import secd.isa.Op;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;

/**
 * All that passes between the stepper and a {@link Tier}: the offer of each function and recipe
 * that the stepper enters, and the tier's calls back. Those save registers on the dump, as any call
 * does.
 */
public final class Handover {
  /** Stands for the code to return to in a dump entry that returns to the tier. */
  static final int TO_TIER = Memory.T;

  private final Vm vm;
  private final Stepper m;
  private int innermostEntry = -1;

  /** Unwinds the tier's calls when the stepper halts beneath them. */
  static final class Halt extends RuntimeException {
    private static final long serialVersionUID = 1;

    Halt() {
      super(null, null, false, false);
    }
  }

  Handover(Vm vm, Stepper stepper) {
    this.vm = vm;
    this.m = stepper;
  }

  /** From now on, each step is followed by an offer to {@code tier}. */
  public void install(Tier tier) {
    vm.install(tier, () -> stepAndOffer(tier));
  }

  public void uninstall() {
    vm.install(Tier.NONE, m::step);
  }

  private void stepAndOffer(Tier tier) {
    Instruction instruction = vm.next();
    int top = m.s == Cells.NIL ? Cells.NIL : m.first(m.s);
    if (instruction == Op.SOR
        || instruction == Op.NON
        || (instruction == Op.RAP && refillsFrame(top))) {
      tier.retire();
    }
    int forcing = m.forcing;
    m.step();
    if (instruction == Op.AP && m.s == Cells.NIL) {
      tier.called(top);
    } else if (m.forcing > forcing) {
      tier.forcing(m.first(m.first(m.d)));
    }
    m.w = Cells.NIL;
  }

  private boolean refillsFrame(int closure) {
    return m.memory.tag(closure) == Tag.FLAT_CLOSURE
        || (m.memory.isPair(closure) && m.memory.tag(m.cdr(closure)) != Tag.DUMMY);
  }

  /** Hands over E, so that what the tier no longer needs of it can be collected. */
  public int takeEnvironment() {
    int environment = m.e;
    m.e = Cells.NIL;
    return environment;
  }

  /** Whether the function just entered returns straight to the tier. */
  public boolean returnsToTier() {
    return m.d == innermostEntry;
  }

  /** Does what RTN would with {@code value}. */
  public void returnWith(int value) {
    m.w = value;
    m.resume(m.cons(value, m.car(m.d)));
  }

  /** Does what UPD would with {@code value}. */
  public void updateWith(int value) {
    m.w = value;
    m.update(value);
  }

  /** Runs {@code code}, which ends in RTN, and gives its value. */
  public int call(int code, int environment) {
    int base = m.d;
    m.e = environment;
    m.c = code;
    m.d = m.entry(Tag.CALL, Cells.NIL, Cells.NIL, TO_TIER);
    m.s = Cells.NIL;
    int outer = innermostEntry;
    innermostEntry = m.d;
    int value = finish(base);
    innermostEntry = outer;
    return value;
  }

  /** Forces a recipe that the caller keeps alive, and gives its value. */
  public int force(int recipe) {
    int base = m.d;
    m.s = m.cons(recipe, Cells.NIL);
    m.force(TO_TIER);
    return finish(base);
  }

  private int finish(int base) {
    m.w = Cells.NIL;
    while (m.d != base) {
      vm.advance();
      if (m.halted) {
        throw new Halt();
      }
    }
    int value = m.car(m.s);
    m.s = Cells.NIL;
    return value;
  }
}
