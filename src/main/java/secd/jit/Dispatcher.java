package secd.jit;

import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import secd.host.HostFaults;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Unit;
import secd.jit.runtime.Depth;
import secd.jit.runtime.ShadowStack;
import secd.jit.runtime.Site;
import secd.jit.runtime.Values;
import secd.memory.Marker;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Handover;
import secd.vm.Holder;
import secd.vm.Register;
import secd.vm.Tier;
import secd.vm.Vm;

/**
 * The second tier, as the stepper sees it. It takes over the calls of hot code, and hands them to
 * the {@link Driver}.
 */
final class Dispatcher implements Tier {
  final Assumptions assumptions;

  private final Vm vm;
  private final Memory memory;
  private final Handover stepper;
  private final CodeCache cache;
  private final Driver driver;
  private final ShadowStack stack;

  /** The first call of an Oxford run is of the program itself, which is a plain pair. */
  private boolean mayCallProgram;

  /** The JVM stack has room for so many {@link Depth} units. */
  Dispatcher(CodeCache cache, Translator.Listener listener, long jvmUnits) {
    this.cache = cache;
    vm = cache.vm;
    memory = vm.memory();
    stepper = vm.handover();
    assumptions = new Assumptions(cache);
    driver = new Driver(cache, stepper, assumptions, listener, jvmUnits);
    stack = driver.stack;
    mayCallProgram = vm.dialect().programIsClosure();
  }

  /** Runs the machine to its end. */
  void run() {
    stepper.install(this);
    if (!vm.settings().stress()) {
      driver.helpers.slow().allocator().suspendWiping();
    }
    try {
      vm.run();
    } catch (OutOfMemoryError e) {
      throw vm.explain(HostFaults.ofJavaHeap());
    } finally {
      stepper.uninstall();
      driver.helpers.slow().allocator().resumeWiping();
    }
  }

  @Override
  public boolean makesNewLists(int code, boolean isRecipe) {
    return assumptions.checkCode(code, isRecipe);
  }

  @Override
  public void called(int closure, boolean isNew) {
    if (!mayCallProgram) {
      assumptions.checkFunction(closure);
    }
    mayCallProgram = false;
    if (assumptions.isRetired() || cache.isLeftToStepper(memory.car(closure))) {
      return;
    }
    int arguments = pass(memory.car(vm.get(Register.E)), isNew);
    Unit unit = arguments < 0 ? null : driver.translations.hotUnit(closure, arguments, stack.depth);
    if (unit == null) {
      return;
    }
    int environment = memory.cdr(stepper.takeEnvironment());
    if (stepper.returnsToTier()) {
      driver.takeTailCall(unit, environment);
    } else {
      driver.run(unit, environment);
    }
  }

  /**
   * Puts the items of a list where a unit finds its arguments, and gives their number. It gives -1
   * if the list is too long, or if the program could tell it from a copy. No program can do that
   * with a new list, or with a plain list of atoms.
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

  @Override
  public void forcing(int recipe) {
    Unit unit =
        assumptions.isRetired() ? null : driver.translations.hotUnit(recipe, 0, stack.depth);
    if (unit != null) {
      driver.run(unit, stepper.takeEnvironment());
    }
  }

  @Override
  public boolean resumes(int code) {
    Site site = driver.spilled.siteOf(code);
    if (site != null) {
      driver.resume(site);
    }
    return site != null;
  }

  @Override
  public void spill() {
    driver.spill();
  }

  @Override
  public void abandon() {
    driver.abandon();
  }

  @Override
  public void frameChanges() {
    assumptions.retire(Restart.Reason.FRAME_CHANGE);
  }

  @Override
  public void refills(int frames, int values) {
    assumptions.checkRefill(frames, values);
  }

  /** What has been left to the stepper although it was hot, each with the reason. */
  Set<String> leftToStepper() {
    Set<String> names = driver.translations.leftToStepper();
    if (assumptions.isRetired()) {
      names.add("all the rest (the program changes a frame as no compiled code does)");
    }
    return names;
  }

  Set<String> translated() {
    return driver.translations.names();
  }

  void cancel() {
    stack.cancel();
  }

  /**
   * Takes all traces of this tier out of the memory, so that a later run can use it. That cannot be
   * done for a continuation that holds spilled frames.
   */
  void leaveMemory() {
    var marker = new Marker(memory);
    vm.markRoots(marker::markFrom);
    if (driver.spilled.isAnyLive(marker.marks()::isMarked)) {
      throw new Restart(Restart.Reason.CONTINUATION_KEPT);
    }
    for (int cell = 0; cell < memory.size(); cell++) {
      if (memory.tag(cell) == Tag.TRANSLATED_CLOSURE) {
        memory.retag(cell, Tag.CLOSURE);
      } else if (memory.tag(cell) == Tag.TRANSLATED_RECIPE) {
        memory.retag(cell, Tag.RECIPE);
      }
    }
  }

  @Override
  public Frames frames() {
    return stack.frames();
  }

  @Override
  public boolean describeEntry(int code, IntConsumer place) {
    Site site = driver.spilled.siteOf(code);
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
    driver.helpers.fast().markRoots(mark);
  }

  @Override
  public void forgetDead(IntPredicate isLive) {
    stepper.forgetDead(isLive);
    driver.spilled.forgetDead(isLive);
    driver.translations.forgetDead(isLive);
  }

  @Override
  public int weight() {
    return Depth.top(stack.depth) + cache.size();
  }
}
