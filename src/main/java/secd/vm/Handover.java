package secd.vm;

import java.util.BitSet;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import secd.isa.Effect;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.memory.Addresses;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;

/**
 * All that passes between the stepper and a {@link Tier}: the offer of each function and recipe
 * that the stepper enters, and the tier's calls back. Those save registers on the dump, as any call
 * does.
 */
public final class Handover {
  /** Stands for the code to return to in an entry that returns to the tier. It is never run. */
  private static final int TO_TIER = Memory.T;

  private final Vm vm;
  private final Stepper m;
  private int innermostEntry = -1;

  /**
   * The entries of the dump whose call is running verified code. Each entry to code sets its own.
   */
  private final BitSet verifiedCalls = new BitSet();

  /** The entries of the dump that return to the tier. A program could forge any mark in cells. */
  private final BitSet tierEntries = new BitSet();

  /** The environments that a DUM on the stepper has made. */
  private final BitSet ownKnots = new BitSet();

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
    vm.install(tier, this);
  }

  public void uninstall() {
    vm.install(Tier.NONE, null);
  }

  void stepAndOffer(Tier tier) {
    Instruction instruction = vm.next();
    int top = m.first(m.s);
    announce(tier, instruction == null ? Set.of() : instruction.effects(), top);
    boolean callsWithNewList =
        instruction == Op.AP && verifiedCalls.get(Dumps.innermostCall(m.memory, m.d));
    int forcing = m.forcing;
    m.step();
    if (m.forcing > forcing) {
      judge(tier, true);
      tier.forcing(m.first(m.first(m.d)));
    } else if (instruction == Op.DUM) {
      ownKnots.set(m.e);
    } else if (mayCall(instruction) && m.s == Cells.NIL) {
      judge(tier, false);
      if (instruction == Op.AP) {
        tier.called(top, callsWithNewList);
      }
    }
    m.w = Cells.NIL;
  }

  /** These leave S empty if they have entered a function. */
  private static boolean mayCall(@Nullable Instruction instruction) {
    return instruction == Op.AP || instruction == Op.RAP || instruction == Op.STOP;
  }

  /** A frame that the stepper has left open, and now fills, is no change that a tier could miss. */
  private void announce(Tier tier, Set<Effect> effects, int closure) {
    if (effects.contains(Effect.CHOICE)) {
      tier.retire(Effect.CHOICE);
    } else if (effects.contains(Effect.FRAME_CHANGE)
        && m.memory.isPair(closure)
        && !isOwnKnot(m.cdr(closure))) {
      tier.retire(Effect.FRAME_CHANGE);
    }
  }

  private boolean isOwnKnot(int environment) {
    return ownKnots.get(environment) && m.memory.tag(environment) == Tag.DUMMY;
  }

  private void judge(Tier tier, boolean isRecipe) {
    verifiedCalls.set(m.d, tier.verifies(m.c, isRecipe));
  }

  public void forgetDead(IntPredicate isLive) {
    Addresses.forgetDead(ownKnots, isLive);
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

  boolean isTierEntry(int dump) {
    return tierEntries.get(dump);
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
  public int call(Tier tier, int code, int environment) {
    int base = m.d;
    m.e = environment;
    m.c = code;
    m.d = m.entry(Tag.CALL, Cells.NIL, Cells.NIL, TO_TIER);
    m.s = Cells.NIL;
    judge(tier, false);
    int outer = innermostEntry;
    innermostEntry = m.d;
    int value = finish(base);
    innermostEntry = outer;
    return value;
  }

  /** Forces a recipe that the caller keeps alive, and gives its value. */
  public int force(Tier tier, int recipe) {
    int base = m.d;
    m.s = m.cons(recipe, Cells.NIL);
    m.force(TO_TIER);
    judge(tier, true);
    return finish(base);
  }

  private int finish(int base) {
    m.w = Cells.NIL;
    int entry = m.d;
    tierEntries.set(entry);
    while (m.d != base) {
      vm.advance();
      if (m.halted) {
        throw new Halt();
      }
    }
    tierEntries.clear(entry);
    int value = m.car(m.s);
    m.s = Cells.NIL;
    return value;
  }
}
