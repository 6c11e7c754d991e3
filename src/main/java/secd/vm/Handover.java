package secd.vm;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import secd.isa.Effect;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.isa.SchemeOp;
import secd.memory.Addresses;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;

/**
 * All that passes between the stepper and a {@link Tier}. The stepper offers each function and
 * recipe that it enters. The tier calls back for code that it does not run itself; such a call puts
 * a <em>tier entry</em> on the dump, and steps the machine until that entry has been popped.
 */
public final class Handover {
  /** What a call into the stepper gives if the tier's calls have been spilled or abandoned. */
  public static final int NEVER_RETURNS = -1;

  /** Stands for the code to return to in a tier entry. It is never run. */
  private static final int TO_TIER = Memory.T;

  /** Those of {@link Op} that a tier must hear of. */
  private static final EnumSet<Op> WATCHED = EnumSet.of(Op.AP, Op.AP0, Op.DUM, Op.STOP);

  static {
    for (Op op : Op.values()) {
      if (!op.effects().isEmpty()) {
        WATCHED.add(op);
      }
    }
  }

  private final Vm vm;
  private final Stepper m;
  private Tier tier = Tier.NONE;

  /** The tier entries, outermost first. They are listed here, as a program could forge a mark. */
  private final List<Integer> tierEntries = new ArrayList<>();

  private final BitSet isTierEntry = new BitSet();

  /** The entries of the dump whose call is running code that makes new lists of arguments. */
  private final BitSet makesNewLists = new BitSet();

  // Going back to an old dump can revive other code than what last ran above one of its entries.
  // So makesNewLists cannot be trusted once both of these hold.
  private boolean hasGoneBack;
  private boolean hasRunOtherCode;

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
  public void install(Tier newTier) {
    tier = newTier;
    vm.install(newTier, this);
  }

  public void uninstall() {
    vm.install(Tier.NONE, null);
  }

  void stepAndOffer() {
    Instruction instruction = vm.next();
    if (instruction instanceof Op op
        ? !WATCHED.contains(op)
        : instruction != null && instruction.effects().isEmpty()) {
      m.execute(instruction);
      m.w = Cells.NIL;
    } else {
      stepAndOffer(instruction);
    }
  }

  private void stepAndOffer(@Nullable Instruction instruction) {
    if (instruction == null && tier.resumes(m.c)) {
      m.w = Cells.NIL;
      return;
    }
    int top = m.first(m.s);
    if (instruction != null) {
      announce(instruction, top);
    }
    boolean callsWithNewList =
        instruction == Op.AP
            && makesNewLists.get(Dumps.innermostCall(m.memory, m.d))
            && !(hasGoneBack && hasRunOtherCode);
    int forcing = m.forcing;
    vm.transition();
    if (instruction == Op.NON || instruction == SchemeOp.RESTORE) {
      hasGoneBack = true;
      tier.abandon();
    } else if (m.forcing > forcing) {
      judge(true);
      tier.forcing(m.first(m.first(m.d)));
    } else if (instruction == Op.DUM) {
      ownKnots.set(m.e);
    } else if (mayCall(instruction) && m.s == Cells.NIL) {
      judge(false);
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

  /** Warns the tier of the next step. A RAP that fills its own DUM's frame changes no constant. */
  private void announce(Instruction instruction, int closure) {
    Set<Effect> effects = instruction.effects();
    if (effects.contains(Effect.CHOICE)
        || (effects.contains(Effect.CONTINUATION) && instruction != SchemeOp.RESTORE)) {
      tier.spill();
    } else if (effects.contains(Effect.FRAME_CHANGE)
        && m.memory.isPair(closure)
        && !isOwnKnot(m.cdr(closure))) {
      if (hasGoneBack && !hasRunOtherCode) {
        tier.refills(m.cdr(closure), m.second(m.s));
      } else {
        tier.frameChanges();
      }
    }
  }

  private boolean isOwnKnot(int environment) {
    return ownKnots.get(environment) && m.memory.tag(environment) == Tag.DUMMY;
  }

  private void judge(boolean isRecipe) {
    boolean holds = tier.makesNewLists(m.c, isRecipe);
    makesNewLists.set(m.d, holds);
    hasRunOtherCode |= !holds;
  }

  public void forgetDead(IntPredicate isLive) {
    Addresses.forgetDead(ownKnots, isLive);
  }

  // The tier takes a call over

  /** Hands over E, so that what the tier no longer needs of it can be collected. */
  public int takeEnvironment() {
    int environment = m.e;
    m.e = Cells.NIL;
    return environment;
  }

  /** The same for S. */
  public int takeStack() {
    int stack = m.s;
    m.s = Cells.NIL;
    return stack;
  }

  /** Whether the function just entered returns straight to the tier. */
  public boolean returnsToTier() {
    return isTierEntry.get(m.d);
  }

  boolean isTierEntry(int dump) {
    return isTierEntry.get(dump);
  }

  /** Does what RTN would with {@code value}, or UPD if the dump is forcing a recipe. */
  public void returnWith(int value) {
    m.w = value;
    if (m.memory.tag(m.d) == Tag.UPDATE) {
      m.update(value);
    } else {
      m.resume(m.cons(value, m.car(m.d)));
    }
  }

  /** Replaces the dump by one that SAVE has given. */
  public void goBackTo(int dump) {
    hasGoneBack = true;
    m.d = dump;
  }

  // The tier calls the stepper

  /** Enters {@code code}, which ends in RTN. {@link #finish} runs it. */
  public void call(int code, int environment) {
    m.e = environment;
    m.c = code;
    m.d = m.entry(Tag.CALL, Cells.NIL, Cells.NIL, TO_TIER);
    m.s = Cells.NIL;
    enter(false);
  }

  /** Enters a recipe that the caller keeps alive. {@link #finish} runs it. */
  public void force(int recipe) {
    m.s = m.cons(recipe, Cells.NIL);
    m.force(TO_TIER);
    enter(true);
  }

  private void enter(boolean isRecipe) {
    m.w = Cells.NIL;
    judge(isRecipe);
    tierEntries.add(m.d);
    isTierEntry.set(m.d);
  }

  /** Steps until the call just entered returns, and gives its value or {@link #NEVER_RETURNS}. */
  public int finish() {
    int base = Dumps.rest(m.memory, m.d);
    while (m.d != base && !tierEntries.isEmpty()) {
      vm.advance();
      if (m.halted) {
        throw new Halt();
      }
    }
    if (tierEntries.isEmpty()) {
      return NEVER_RETURNS;
    }
    isTierEntry.clear(tierEntries.remove(tierEntries.size() - 1));
    return m.car(takeStack());
  }

  // The tier spills its calls. Run n of them lies beneath tier entry n; a last may lie above D.

  /** The dump that a run of the tier's calls returns to. */
  public int dumpBeneath(int run) {
    return run < tierEntries.size() ? Dumps.rest(m.memory, tierEntries.get(run)) : m.d;
  }

  /** Puts {@code dump}, which holds the entries of a run, in the place of that run. */
  public void replace(int run, int dump) {
    if (run == tierEntries.size()) {
      m.d = dump;
      return;
    }
    int entry = tierEntries.get(run);
    m.forcing -= m.memory.tag(entry) == Tag.UPDATE ? 1 : 0;
    m.memory.rewrite(entry, m.memory.tag(dump), m.car(dump), m.cdr(dump));
    if (vm.tailCalls().at(entry) == TailCalls.NONE) {
      vm.tailCalls().record(entry, vm.tailCalls().at(dump));
    }
  }

  /** The tier has made an entry for a recipe that it is forcing. */
  public void countForcing() {
    m.forcing++;
  }

  /** No call into the stepper will return: the registers hold all that is left of the run. */
  public void forgetTierEntries() {
    for (int entry : tierEntries) {
      isTierEntry.clear(entry);
    }
    tierEntries.clear();
  }
}
