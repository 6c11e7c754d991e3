package secd.jit;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import secd.host.HostFaults;
import secd.jit.cache.Code;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Unit;
import secd.jit.emit.ClassEmitter;
import secd.jit.front.Resumptions;
import secd.jit.runtime.Depth;
import secd.jit.runtime.Entry;
import secd.jit.runtime.EntryTable;
import secd.jit.runtime.RuntimeHelpers;
import secd.jit.runtime.ShadowStack;
import secd.jit.runtime.Site;
import secd.jit.runtime.SlowCalls;
import secd.jit.runtime.Values;
import secd.memory.BumpAllocator;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Handover;
import secd.vm.Holder;
import secd.vm.Register;
import secd.vm.TailCalls;
import secd.vm.Tier;
import secd.vm.Vm;

/**
 * Passes calls between the stepper and translated code, in both directions. A tail call across the
 * border goes through the trampoline like any other, so alternating between the tiers takes no
 * stack.
 *
 * <p>Translated calls leave the JVM stack early in two cases. When they have filled a segment of
 * it, they unwind to the nearest {@link #drive}, and their frames stay on the shadow stack. When
 * the machine needs its whole dump, they unwind all the way, and their frames are {@link
 * SpilledFrames spilled}. Either way, each frame later goes on in its site's resumption.
 */
final class Dispatcher implements Tier, SlowCalls {

  /** The JVM stack that a call into the stepper takes. */
  private static final int STEPPER_JVM_UNITS = 8;

  private final Vm vm;
  private final Memory memory;
  private final Handover stepper;
  private final CodeCache cache;

  private final ShadowStack stack;
  private final RuntimeHelpers helpers;
  private final UnitLoader loader;
  private final SpilledFrames spilled;
  private final Entry[] entries = new Entry[EntryTable.SIZE];
  private final Entry stub;
  private boolean hasCalled;
  private boolean isRetired;
  private boolean hasRunOutOfStack;

  /** How many runs of translated calls are on the JVM stack, with the stepper between them. */
  private int runs;

  /** How much more JVM stack the runs beneath the present one may take. */
  private long jvmUnitsLeft;

  /** Whether the JVM stack is unwinding all the way. If not, to a call at {@link #deferredTop}. */
  private boolean isAbandoned;

  private int deferredTop;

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
    var context = new ClassEmitter.Context(vm, stack, new Resumptions(cache));
    loader = new UnitLoader(new Translator(cache, context, listener), helpers);
    spilled = new SpilledFrames(vm, stepper, helpers);
    Arrays.fill(entries, stub);
  }

  /** Runs the machine to its end, on a JVM stack with room for so many {@link Depth} units. */
  void run(long jvmUnits) {
    jvmUnitsLeft = jvmUnits - Depth.JVM_UNITS_A_SEGMENT;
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
  public boolean makesNewLists(int code, boolean isRecipe) {
    boolean isRegular = !isRetired && cache.verifier.verdict(code, isRecipe).isRegular();
    if (!isRegular) {
      endSpeculation(Restart.Reason.UNVERIFIED_CODE);
    }
    return isRegular;
  }

  @Override
  public void called(int closure, boolean isNew) {
    if (hasCalled) {
      requireClosure(closure); // The first call is of the program, which is a plain pair.
    }
    hasCalled = true;
    if (isRetired || cache.isLeftToStepper(memory.car(closure))) {
      return;
    }
    int arguments = pass(memory.car(vm.get(Register.E)), isNew);
    Unit unit = arguments < 0 ? null : hotUnit(closure, arguments, stack.depth);
    if (unit == null) {
      return;
    }
    int environment = memory.cdr(stepper.takeEnvironment());
    if (stepper.returnsToTier()) {
      int tailCall = vm.tailCalls().at(vm.get(Register.D));
      if (tailCall != TailCalls.NONE) {
        stack.recordTailCall(Depth.top(stack.depth) - 1, tailCall);
      }
      holdPassed(arguments, environment, Cells.NIL);
      stepper.returnWith(Cells.NIL);
      stack.passedRoots = 0;
      deferCall(unit.number, environment);
      stepperHasDeferred = true;
    } else {
      run(unit, environment);
    }
  }

  @Override
  public void forcing(int recipe) {
    Unit unit = isRetired ? null : hotUnit(recipe, 0, stack.depth);
    if (unit != null) {
      run(unit, stepper.takeEnvironment());
    }
  }

  @Override
  public boolean resumes(int code) {
    Site site = spilled.siteOf(code);
    if (site != null) {
      int values = stepper.takeStack();
      stepper.takeEnvironment();
      spilled.reload(memory.cdr(values), Depth.top(stack.depth) + 1);
      stack.passed[0] = memory.car(values);
      run(cache.units.get(site.resumption()), Cells.NIL);
    }
    return site != null;
  }

  @Override
  public void spill() {
    if (runs > 0 && !isAbandoned) {
      spilled.spill();
      abandon();
    }
  }

  @Override
  public void abandon() {
    if (runs > 0) {
      isAbandoned = true;
      stack.isUnwinding = true;
      stack.depth = 0;
      stepper.forgetTierEntries();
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

  /** Runs a unit for the stepper, and returns its value to the entry on top of the dump. */
  private void run(Unit unit, int environment) {
    long outer = stack.depth;
    stack.pushBorder(outer, ShadowStack.FROM_STEPPER);
    int base = Depth.top(stack.depth);
    runs++;
    long value = drive(loader.entry(unit).spread(environment, Depth.ofNewSegment(base)), base);
    runs--;
    if (!isAbandoned) {
      stack.depth = outer;
      stepper.returnWith(helpers.addressOf(value));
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
        Entry rest = loader.entry(cache.units.get(site.resumption()));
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

  /** The translation to run for a closure or a recipe, or null if the stepper is to run it. */
  private @Nullable Unit hotUnit(int cell, int arguments, long depth) {
    Code code = cache.hotCode(cell);
    if (code == null || !hasRoom(depth)) {
      return null;
    }
    Unit unit = cache.unit(code, arguments);
    Entry entry = loader.entry(unit);
    int slot = EntryTable.slotOf(code.entryCell);
    if (slot != EntryTable.STUB_SLOT && entries[slot] == stub && unit.isTranslated()) {
      entries[slot] = entry;
    }
    return unit.translationToRun();
  }

  private boolean hasRoom(long depth) {
    boolean hasRoom = stack.makeRoom(depth);
    hasRunOutOfStack |= !hasRoom;
    return hasRoom;
  }

  @Override
  public long apply(int cell, int arguments, long depth) {
    if (Depth.isSegmentFull(depth)) {
      deferApplication(cell, arguments);
      return unwindSegment(depth);
    } else if (memory.isRecipe(cell)) {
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
      stack.pushBorder(depth, ShadowStack.IN_STEPPER);
      stepper.force(this, recipe);
      return finishOnStepper(depth);
    }
    memory.retag(recipe, Tag.FORCING);
    return loader.entry(unit).spread(memory.cdr(recipe), depth);
  }

  @Override
  public long handOver(int number, int environment, long depth) {
    Unit unit = cache.units.get(number);
    Unit translated = hasRoom(depth) ? unit.translationToRun() : null;
    if (translated != null) {
      deferCall(translated.number, environment);
      return Depth.isSegmentFull(depth) ? unwindSegment(depth) : Values.NO_VALUE;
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
    stack.pushBorder(depth, ShadowStack.IN_STEPPER);
    stepper.call(this, code, (int) helpers.cons(Tag.CONS, frame, environment));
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
    } while (value == Values.NO_VALUE && !stack.isUnwinding);
    return value;
  }

  @Override
  public void frameChanges() {
    isRetired = true;
    if (cache.hasTranslated()) {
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
      names.add("all the rest (the program changes a frame)");
    }
    if (hasRunOutOfStack) {
      names.add("the deepest calls (the stack of translated code was full)");
    }
    return names;
  }

  Set<String> translated() {
    var names = new LinkedHashSet<String>();
    for (Unit unit : cache.units) {
      if (unit.isTranslated()) {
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
  public boolean describeEntry(int code, IntConsumer place) {
    Site site = spilled.siteOf(code);
    if (site != null) {
      site.place().returns().forEach(place::accept);
    }
    return site != null;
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
    spilled.forgetDead(isLive);
    cache.forgetDead(isLive, slot -> entries[slot] = stub);
  }

  @Override
  public int weight() {
    return Depth.top(stack.depth) + cache.size();
  }
}
