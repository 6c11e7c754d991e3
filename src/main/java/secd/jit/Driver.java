package secd.jit;

import org.jspecify.annotations.Nullable;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Unit;
import secd.jit.runtime.Depth;
import secd.jit.runtime.Entry;
import secd.jit.runtime.RuntimeHelpers;
import secd.jit.runtime.ShadowStack;
import secd.jit.runtime.Site;
import secd.jit.runtime.SlowCalls;
import secd.jit.runtime.Values;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Dumps;
import secd.vm.Handover;
import secd.vm.Register;
import secd.vm.TailCalls;
import secd.vm.Vm;

/**
 * Runs translated code, and makes the calls that it cannot make directly. A tail call between the
 * stepper and translated code goes through the trampoline like any other, so alternating between
 * the tiers takes no stack.
 *
 * <p>Translated calls leave the JVM stack early in two cases. When they have used a fixed amount of
 * it, a segment, they return to the nearest {@link #drive}, and their frames stay on the shadow
 * stack. When the machine needs its whole dump, they all return, and their frames are {@link
 * SpilledFrames moved to the dump}. Either way, each suspended call later continues in a separate
 * method, made from the code after the call: see {@link secd.jit.front.Resumptions}.
 */
final class Driver implements SlowCalls {
  /** The JVM stack that a call into the stepper takes. */
  private static final int STEPPER_JVM_UNITS = 8;

  /** In place of a count: the one argument that is passed is the list of them all. */
  private static final int LIST_OF_ARGUMENTS = -1;

  final ShadowStack stack;
  final RuntimeHelpers helpers;
  final Translations translations;
  final SpilledFrames spilled;

  private final Vm vm;
  private final Memory memory;
  private final Handover stepper;
  private final CodeCache cache;
  private final Assumptions assumptions;

  /** How many runs of translated calls are on the JVM stack, with the stepper between them. */
  private int runs;

  /** How much more JVM stack the runs beneath the present one may take. */
  private long jvmUnitsLeft;

  /** Whether the JVM stack is unwinding all the way. If not, to a call at {@link #deferredTop}. */
  private boolean isAbandoned;

  // The call that waits for the trampoline: of a unit in an environment, or of a closure.
  private @Nullable Unit deferredUnit;
  private int deferredCallee;
  private int deferredArguments;
  private int deferredTop;
  private boolean stepperHasDeferred;

  /** The JVM stack has room for so many {@link Depth} units. */
  Driver(
      CodeCache cache,
      Handover stepper,
      Assumptions assumptions,
      Translator.Listener listener,
      long jvmUnits) {
    this.cache = cache;
    this.stepper = stepper;
    this.assumptions = assumptions;
    vm = cache.vm;
    memory = vm.memory();
    jvmUnitsLeft = jvmUnits - Depth.JVM_UNITS_A_SEGMENT;
    stack = new ShadowStack(memory);
    helpers = RuntimeHelpers.create(vm, stack, this);
    translations = new Translations(cache, helpers, listener);
    spilled = new SpilledFrames(vm, stepper, helpers.slow());
  }

  /**
   * The stepper has made a tail call of {@code unit}, in code that a translated call is waiting
   * for.
   */
  void takeTailCall(Unit unit, int environment) {
    int tailCall = vm.tailCalls().at(vm.get(Register.D));
    if (tailCall != TailCalls.NONE) {
      stack.recordTailCall(Depth.top(stack.depth) - 1, tailCall);
    }
    holdPassed(unit.arguments, environment, Cells.NIL);
    stepper.returnWith(Cells.NIL);
    stack.passedRoots = 0;
    deferCall(unit.number, environment);
    stepperHasDeferred = true;
  }

  /**
   * The stepper has returned to a spilled frame. S holds the value, and then those of the frame.
   */
  void resume(Site site) {
    int values = stepper.takeStack();
    stepper.takeEnvironment();
    spilled.reload(memory.cdr(values), Depth.top(stack.depth) + 1);
    stack.passed[0] = memory.car(values);
    run(cache.units.get(site.resumption()), Cells.NIL);
  }

  /** Runs a unit for the stepper, and returns its value to the entry on top of the dump. */
  void run(Unit unit, int environment) {
    long outer = stack.depth;
    stack.pushBorder(outer, ShadowStack.FROM_STEPPER);
    int base = Depth.top(stack.depth);
    runs++;
    long value =
        drive(translations.entry(unit).spread(environment, Depth.ofNewSegment(base)), base);
    runs--;
    if (!isAbandoned) {
      stack.depth = outer;
      stepper.returnWith(Values.addressOf(memory, value));
    } else if (runs == 0) {
      isAbandoned = false;
      stack.isUnwinding = false;
    }
  }

  /**
   * Takes what a call at {@code base} has returned, and finishes its work: the calls that it has
   * deferred, and the frames that it has left on the shadow stack.
   */
  private long drive(long returned, int base) {
    long value = returned;
    int top = base;
    while (!isAbandoned && (value == Values.NO_VALUE || top > base)) {
      if (value == Values.NO_VALUE) {
        top = stack.isUnwinding ? deferredTop : top;
        stack.isUnwinding = false;
        value = trampoline(Depth.ofNewSegment(top));
      } else {
        Site site = stack.siteBelow(top);
        top -= site.size();
        Entry rest = translations.entry(cache.units.get(site.resumption()));
        value = rest.call1(Cells.NIL, value, Depth.ofNewSegment(top));
      }
    }
    return value;
  }

  /** Empties the segment of JVM stack, so that {@link #drive} makes the call just deferred. */
  private long unwindSegment(long depth) {
    deferredTop = Depth.top(depth);
    stack.isUnwinding = true;
    return Values.NO_VALUE;
  }

  @Override
  public long apply(int cell, int arguments, long depth) {
    if (Depth.isSegmentFull(depth)) {
      deferApplication(cell, arguments);
      return unwindSegment(depth);
    } else if (memory.isRecipe(cell)) {
      return force(cell, depth);
    }
    assumptions.checkFunction(cell);
    Unit unit = translations.hotUnit(cell, arguments, depth);
    if (unit != null) {
      return translations.entry(unit).spread(memory.cdr(cell), depth);
    }

    return interpret(memory.car(cell), memory.cdr(cell), arguments, depth);
  }

  private long force(int recipe, long depth) {
    stack.depth = depth;
    if (memory.tag(recipe) == Tag.FORCED) {
      return memory.car(recipe);
    }
    if (!cache.isScheme) {
      vm.operations().requireNotForcing(recipe);
    }
    Unit unit = translations.hotUnit(recipe, 0, depth);
    if (unit == null) {
      stack.pushBorder(depth, ShadowStack.IN_STEPPER);
      stepper.force(recipe);
      return finishOnStepper(depth);
    }
    memory.retag(recipe, Tag.FORCING);
    return translations.entry(unit).spread(memory.cdr(recipe), depth);
  }

  @Override
  public long handOver(int number, int environment, long depth) {
    Unit unit = cache.units.get(number);
    Unit translated = translations.hasRoom(depth) ? unit.translationToRun() : null;
    if (translated != null) {
      deferCall(translated.number, environment);
      return Depth.isSegmentFull(depth) ? unwindSegment(depth) : Values.NO_VALUE;
    }
    if (unit.code.lifted != null) {
      assumptions.retire(Restart.Reason.LIFTED_FUNCTION);
    }
    return interpret(unit.code.address, environment, unit.arguments, depth);
  }

  private long interpret(int code, int environment, int arguments, long depth) {
    holdPassed(arguments, environment, code);
    helpers.slow().reserve(2 * arguments + 1, Depth.top(depth));
    stack.passedRoots = 0;
    int frame = Cells.NIL;
    for (int i = arguments - 1; i >= 0; i--) {
      frame = (int) helpers.slow().cons(Tag.CONS, stack.passed[i], frame);
    }
    return interpretFrame(code, frame, environment, depth);
  }

  /** One cell has been reserved. */
  private long interpretFrame(int code, int frame, int environment, long depth) {
    stack.pushBorder(depth, ShadowStack.IN_STEPPER);
    stepper.call(code, (int) helpers.slow().cons(Tag.CONS, frame, environment));
    return finishOnStepper(depth);
  }

  /** Runs what the stepper has entered. If the JVM stack is short, all go on from the dump. */
  private long finishOnStepper(long depth) {
    int units = Depth.jvmUnits(depth) + STEPPER_JVM_UNITS;
    if (units > jvmUnitsLeft) {
      spill();
    }
    jvmUnitsLeft -= units;
    int value = stepper.finish();
    jvmUnitsLeft += units;
    boolean hasDeferred = stepperHasDeferred;
    stepperHasDeferred = false;
    return hasDeferred || value == Handover.NEVER_RETURNS ? Values.NO_VALUE : value;
  }

  private void holdPassed(int arguments, int environment, int code) {
    stack.passed[arguments] = environment;
    stack.passed[arguments + 1] = code;
    stack.passedRoots = arguments + 2;
  }

  @Override
  public long deferCall(int unit, int environment) {
    deferredUnit = cache.units.get(unit);
    deferredCallee = environment;
    return Values.NO_VALUE;
  }

  @Override
  public long deferApplication(int closure, int arguments) {
    deferredUnit = null;
    deferredCallee = closure;
    deferredArguments = arguments;
    return Values.NO_VALUE;
  }

  @Override
  public long deferSpread(int closure, int list) {
    stack.passed[0] = list;
    return deferApplication(closure, LIST_OF_ARGUMENTS);
  }

  /** A list that is too long to be passed item by item becomes the frame on the stepper. */
  private long spread(int closure, int list, long depth) {
    int count = 0;
    int rest = list;
    for (; rest != Cells.NIL && count < ShadowStack.MAX_ARGUMENTS; rest = memory.cdr(rest)) {
      stack.passed[count++] = memory.car(rest);
    }
    if (rest == Cells.NIL) {
      return apply(closure, count, depth);
    }
    assumptions.checkFunction(closure);
    holdPassed(0, list, closure);
    helpers.slow().reserve(1, Depth.top(depth));
    stack.passedRoots = 0;
    return interpretFrame(memory.car(closure), list, memory.cdr(closure), depth);
  }

  @Override
  public long trampoline(long depth) {
    long value = Values.NO_VALUE;
    while (value == Values.NO_VALUE && !stack.isUnwinding) {
      stack.poll();
      if (deferredUnit != null) {
        value = translations.entry(deferredUnit).spread(deferredCallee, depth);
      } else if (deferredArguments == LIST_OF_ARGUMENTS) {
        value = spread(deferredCallee, (int) stack.passed[0], depth);
      } else {
        value = apply(deferredCallee, deferredArguments, depth);
      }
    }
    return value;
  }

  /** Moves all translated calls in progress to the dump. */
  void spill() {
    if (runs > 0 && !isAbandoned) {
      spilled.spill();
      abandon();
    }
  }

  /** Starts to unwind all translated calls in progress. The registers hold the rest of the run. */
  void abandon() {
    if (runs > 0) {
      isAbandoned = true;
      stack.isUnwinding = true;
      stack.depth = 0;
      stepper.forgetTierEntries();
    }
  }

  @Override
  public long save(long depth) {
    int top = Depth.top(depth);
    if (top - stack.siteBelow(top).size() == 1) {
      return vm.get(Register.D); // No translated call is waiting, so the dump is whole.
    }
    stack.depth = depth;
    spill();
    stepper.returnWith(Dumps.rest(memory, vm.get(Register.D)));
    return Values.NO_VALUE;
  }

  @Override
  public long restore(long value, long dump) {
    if (!Values.isAddress(dump) || memory.tag((int) dump) != Tag.CALL) {
      assumptions.retire(Restart.Reason.IRREGULAR_SCHEME);
    }
    abandon();
    stepper.goBackTo((int) dump);
    stepper.returnWith(Values.addressOf(memory, value));
    return Values.NO_VALUE;
  }

  @Override
  public void refills(int frames, int values) {
    assumptions.checkRefill(frames, values);
  }
}
