package secd.jit;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import secd.host.HostFaults;
import secd.isa.Effect;
import secd.jit.cache.Code;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Unit;
import secd.jit.runtime.Depth;
import secd.jit.runtime.Entry;
import secd.jit.runtime.EntryTable;
import secd.jit.runtime.RuntimeHelpers;
import secd.jit.runtime.ShadowStack;
import secd.jit.runtime.SlowCalls;
import secd.jit.runtime.Values;
import secd.memory.BumpAllocator;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Handover;
import secd.vm.Holder;
import secd.vm.Register;
import secd.vm.Tier;
import secd.vm.Vm;

/**
 * Passes calls between the stepper and translated code, in both directions. A tail call across the
 * border goes through the trampoline like any other, so alternating between the tiers takes no
 * stack.
 */
final class Dispatcher implements Tier, SlowCalls {

  private final Vm vm;
  private final Memory memory;
  private final Handover stepper;
  private final CodeCache cache;

  private final ShadowStack stack;
  private final RuntimeHelpers helpers;
  private final UnitLoader loader;
  private final Entry[] entries = new Entry[EntryTable.SIZE];
  private final Entry stub;
  private boolean hasCalled;
  private boolean isRetired;
  private boolean hasRunOutOfStack;

  // The tail call that waits for the trampoline: of a unit in an environment, or of a closure.
  private @Nullable Unit deferredUnit;
  private int deferredCallee;
  private int deferredArguments;
  private boolean stepperHasDeferred;

  Dispatcher(Vm vm, int hot, boolean speculates, Translator.Listener listener) {
    this.vm = vm;
    memory = vm.memory();
    stepper = vm.handover();
    cache = new CodeCache(vm, hot, speculates);
    stack = new ShadowStack(memory);
    stub = new Entry(stack, this);
    helpers =
        new RuntimeHelpers(
            memory,
            new BumpAllocator(memory),
            vm.operations(),
            vm.devices(),
            vm.warnings(),
            stack,
            entries,
            stub,
            this);
    loader = new UnitLoader(new Translator(cache, stack, listener), helpers);
    Arrays.fill(entries, stub);
  }

  /** Runs the machine to its end, on a JVM stack with room for so many {@link Depth} units. */
  void run(long jvmUnits) {
    stack.depth = Depth.initial(jvmUnits);
    stepper.install(this);
    if (!vm.settings().stress()) {
      helpers.allocator().suspendWiping();
    }
    try {
      vm.run();
    } catch (OutOfMemoryError e) {
      throw vm.explain(HostFaults.ofJavaHeap());
    } finally {
      stepper.uninstall();
      helpers.allocator().resumeWiping();
    }
  }

  /** From now on no recipe is left out. If some may have been, the run starts again. */
  void endSpeculation(Restart.Reason reason) {
    if (cache.speculates && cache.hasTranslated()) {
      throw new Restart(reason);
    }
    cache.speculates = false;
  }

  @Override
  public boolean verifies(int code, boolean isRecipe) {
    boolean isVerified = !isRetired && cache.verifier.accepts(code, isRecipe);
    if (!isVerified) {
      endSpeculation(Restart.Reason.UNVERIFIED_CODE);
    }
    return isVerified;
  }

  @Override
  public void called(int closure, boolean isNew) {
    if (hasCalled) {
      requireClosure(closure); // The first call is of the program, which is a plain pair.
    }
    hasCalled = true;
    int arguments = isRetired ? -1 : pass(memory.car(vm.get(Register.E)), isNew);
    Unit unit = arguments < 0 ? null : hotUnit(closure, arguments, stack.depth);
    if (unit == null) {
      return;
    }
    int environment = memory.cdr(stepper.takeEnvironment());
    if (stepper.returnsToTier()) {
      holdPassed(arguments, environment, Cells.NIL);
      stepper.returnWith(Cells.NIL);
      stack.passedRoots = 0;
      deferCall(unit.number, environment);
      stepperHasDeferred = true;
    } else {
      stepper.returnWith(run(unit, environment));
    }
  }

  @Override
  public void forcing(int recipe) {
    Unit unit = isRetired ? null : hotUnit(recipe, 0, stack.depth);
    if (unit != null) {
      stepper.updateWith(run(unit, stepper.takeEnvironment()));
    }
  }

  /**
   * Passes the items of a list, and gives their number; -1 if it is too long, or could be told from
   * the copy that the callee may make. One that is new cannot, nor a plain list of atoms.
   */
  private int pass(int list, boolean isNew) {
    int count = 0;
    int rest = list;
    for (;
        memory.tag(rest) == Tag.CONS && count < ShadowStack.MAX_ARGUMENTS;
        rest = memory.cdr(rest)) {
      if (!isNew && !memory.isAtom(memory.car(rest))) {
        return -1;
      }
      stack.passed[count++] = Values.of(vm.operations(), memory.car(rest));
    }
    return memory.isNil(rest) ? count : -1;
  }

  /** Whether a pair is a function depends on which of its parts are still recipes. */
  private void requireClosure(int function) {
    if (!memory.isClosure(function)) {
      endSpeculation(Restart.Reason.PAIR_AS_FUNCTION);
    }
  }

  /** Runs a unit for the stepper, and gives the address of its value. */
  private int run(Unit unit, int environment) {
    long depth = stack.depth;
    long value = loader.entry(unit).spread(environment, depth);
    if (value == Values.NO_VALUE) {
      value = trampoline(depth);
    }
    stack.depth = depth;
    return value < 0 ? memory.number(value - Values.BIAS) : (int) value;
  }

  /** The translation to run for a closure or a recipe, or null if the stepper is to run it. */
  private @Nullable Unit hotUnit(int cell, int arguments, long depth) {
    Code code = cache.hotCode(cell);
    if (code == null || !hasRoom(depth)) {
      return null;
    }
    Unit unit = cache.unit(code, arguments);
    Entry entry = loader.entry(unit);
    if (unit.bailout != null) {
      return null;
    }
    int slot = EntryTable.slotOf(code.entryCell);
    if (slot != EntryTable.STUB_SLOT && entries[slot] == stub) {
      entries[slot] = entry;
    }
    return unit;
  }

  private boolean hasRoom(long depth) {
    boolean hasRoom = stack.makeRoom(depth);
    hasRunOutOfStack |= !hasRoom;
    return hasRoom;
  }

  @Override
  public long apply(int cell, int arguments, long depth) {
    if (memory.isRecipe(cell)) {
      return force(cell, depth);
    }
    requireClosure(cell);
    Unit unit = hotUnit(cell, arguments, depth);
    if (unit != null) {
      return loader.entry(unit).spread(memory.cdr(cell), depth);
    }

    return interpret(memory.car(cell), memory.cdr(cell), arguments, depth);
  }

  private long force(int recipe, long depth) {
    stack.depth = depth;
    if (memory.tag(recipe) == Tag.FORCED) {
      return memory.car(recipe);
    }
    vm.operations().requireNotForcing(recipe);
    Unit unit = hotUnit(recipe, 0, depth);
    if (unit == null) {
      stack.enterStepper(depth);
      return stepper.force(this, recipe);
    }
    memory.retag(recipe, Tag.FORCING);
    return loader.entry(unit).spread(memory.cdr(recipe), depth);
  }

  @Override
  public long handOver(int number, int environment, long depth) {
    Unit unit = cache.units.get(number);
    if (hasRoom(depth) && unit.bailout == null) {
      Unit next = unit.hasDeepForm && ShadowStack.isDeep(depth) ? cache.deepForm(unit) : unit;
      return loader.entry(next).spread(environment, depth + 2 * Depth.JVM_UNIT);
    }
    return interpret(unit.code.address, environment, unit.arguments, depth);
  }

  private long interpret(int code, int environment, int arguments, long depth) {
    holdPassed(arguments, environment, code);
    helpers.reserve(2 * arguments + 1, Depth.top(depth));
    stack.passedRoots = 0;
    int frame = Cells.NIL;
    for (int i = arguments - 1; i >= 0; i--) {
      frame = (int) helpers.cons(Tag.CONS, helpers.box(stack.passed[i]), frame);
    }
    stack.enterStepper(depth);
    int value = stepper.call(this, code, (int) helpers.cons(Tag.CONS, frame, environment));
    boolean hasDeferred = stepperHasDeferred;
    stepperHasDeferred = false;
    return hasDeferred ? Values.NO_VALUE : value;
  }

  private void holdPassed(int arguments, int environment, int code) {
    stack.passed[arguments] = environment;
    stack.passed[arguments + 1] = code;
    stack.passedRoots = arguments + 2;
  }

  @Override
  public void deferCall(int unit, int environment) {
    deferredUnit = cache.units.get(unit);
    deferredCallee = environment;
  }

  @Override
  public void deferApplication(int closure, int arguments) {
    deferredUnit = null;
    deferredCallee = closure;
    deferredArguments = arguments;
  }

  @Override
  public long trampoline(long depth) {
    long value;
    do {
      stack.poll();
      value =
          deferredUnit == null
              ? apply(deferredCallee, deferredArguments, depth)
              : loader.entry(deferredUnit).spread(deferredCallee, depth);
    } while (value == Values.NO_VALUE);
    return value;
  }

  /**
   * A choice saves the dump, which lacks the calls of translated code that are in progress. A frame
   * that changes may be one that any translation has taken as constant.
   */
  @Override
  public void retire(Effect effect) {
    isRetired = true;
    if (effect == Effect.CHOICE && Depth.top(stack.depth) > 0) {
      throw new Restart(Restart.Reason.CHOICE);
    } else if (effect == Effect.FRAME_CHANGE && cache.hasTranslated()) {
      throw new Restart(Restart.Reason.FRAME_CHANGE);
    }
  }

  /** What has been left to the stepper although it was hot, each with the reason. */
  Set<String> leftToStepper() {
    var names = new LinkedHashSet<String>();
    for (Unit unit : cache.units) {
      if (unit.bailout != null) {
        names.add(unit.name + " (" + unit.bailout + ")");
      }
    }
    names.addAll(cache.refusals);
    if (isRetired) {
      names.add("all the rest (the program makes choices or changes a frame)");
    }
    if (hasRunOutOfStack) {
      names.add("the deepest calls (the stack of translated code was full)");
    }
    return names;
  }

  Set<String> translated() {
    var names = new LinkedHashSet<String>();
    for (Unit unit : cache.units) {
      if (unit.isGenerated && unit.bailout == null) {
        names.add(unit.name);
      }
    }
    return names;
  }

  void cancel() {
    stack.cancel();
  }

  @Override
  public Frames frames() {
    return stack.frames();
  }

  @Override
  public List<Holder.Variable> variables(int calls) {
    return stack.variables(calls);
  }

  @Override
  public void markRoots(IntConsumer mark) {
    stack.markRoots(mark);
    cache.markRoots(mark);
  }

  @Override
  public void forgetDead(IntPredicate isLive) {
    stepper.forgetDead(isLive);
    cache.forgetDead(isLive, slot -> entries[slot] = stub);
  }

  @Override
  public int weight() {
    return Depth.top(stack.depth) + cache.size();
  }
}
