package secd.jit;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import secd.jit.cache.Code;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Unit;
import secd.jit.runtime.Depth;
import secd.jit.runtime.Entry;
import secd.jit.runtime.RuntimeHelpers;
import secd.jit.runtime.ShadowStack;
import secd.jit.runtime.Values;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Handover;
import secd.vm.Register;
import secd.vm.Tier;
import secd.vm.Vm;

/**
 * Passes calls between the stepper and translated code, in both directions. A tail call across the
 * border bounces like any other, so alternating between the tiers takes no stack.
 */
public final class Dispatcher implements Tier {
  private final Vm vm;
  private final Memory memory;
  private final Handover stepper;
  private final CodeCache catalog;
  private final ShadowStack stack;
  private final RuntimeHelpers support;
  private final Translator translator;
  private final Entry[] entries = new Entry[CodeCache.TABLE_SIZE];
  private final Entry stranger = new Entry(this);
  private boolean isRetired;

  // The tail call that has been left for a caller: of a unit in an environment, or of a closure.
  private @Nullable Unit leftUnit;
  private int leftCallee;
  private int leftArguments;
  private boolean stepperHasLeftCall;

  /** Abandons a run that translated code is in the middle of, and cannot go on with. */
  static final class Retreat extends RuntimeException {
    private static final long serialVersionUID = 1;

    Retreat() {
      super(null, null, false, false);
    }
  }

  Dispatcher(Vm vm, int hot) {
    this.vm = vm;
    memory = vm.memory();
    stepper = vm.handover();
    catalog = new CodeCache(vm, hot);
    stack = new ShadowStack(memory);
    support = new RuntimeHelpers(memory, vm.operations(), stack, entries, stranger, this);
    translator = new Translator(catalog, support);
    Arrays.fill(entries, stranger);
  }

  public RuntimeHelpers support() {
    return support;
  }

  @Override
  public void called(int closure) {
    int arguments =
        isRetired || !stack.makeRoom(stack.top) ? -1 : pass(memory.car(vm.get(Register.E)));
    Unit unit = arguments < 0 ? null : hotUnit(closure, memory.tag(closure), arguments, stack.top);
    if (unit == null) {
      return;
    }
    int environment = memory.cdr(stepper.takeEnvironment());
    if (stepper.returnsToTier()) {
      holdPassed(arguments, environment, Cells.NIL);
      stepper.returnWith(Cells.NIL);
      stack.passedRoots = 0;
      leaveCall(unit.number, environment);
      stepperHasLeftCall = true;
    } else {
      stepper.returnWith(run(unit, environment));
    }
  }

  @Override
  public void forcing(int recipe, byte tag) {
    Unit unit = isRetired ? null : hotUnit(recipe, tag, 0, stack.top);
    if (unit != null) {
      stepper.updateWith(run(unit, stepper.takeEnvironment()));
    }
  }

  /** Passes the items of a list, and gives their number; -1 if it is improper or too long. */
  private int pass(int list) {
    int count = 0;
    int rest = list;
    for (; memory.isPair(rest) && count < Unit.MAX_ARGUMENTS; rest = memory.cdr(rest)) {
      stack.passed[count++] = Values.unbox(memory, memory.car(rest));
    }
    return memory.isNil(rest) ? count : -1;
  }

  private int run(Unit unit, int environment) {
    int top = stack.top;
    long value = translator.entry(unit).spread(environment, top);
    if (value == Values.BOUNCE) {
      value = makeTailCalls(top);
    }
    stack.top = top;
    return support.address(value);
  }

  /** The translation to run for a closure or a recipe, or null if the stepper is to run it. */
  private @Nullable Unit hotUnit(int cell, byte tag, int arguments, int top) {
    Code code = catalog.hotCode(cell, tag);
    if (code == null || !stack.makeRoom(top)) {
      return null;
    }
    Unit unit = catalog.unit(code, arguments);
    Entry entry = translator.entry(unit);
    if (unit.declined != null) {
      return null;
    }
    int slot = CodeCache.slotOf(code.entryCell);
    if (slot != CodeCache.STRANGER && entries[slot] == stranger) {
      entries[slot] = entry;
    }
    return unit;
  }

  /** Applies a closure to the passed arguments, or forces a recipe, whichever tier is to run it. */
  public long apply(int cell, int arguments, int depth) {
    if (memory.isRecipe(cell)) {
      return force(cell, depth);
    }
    Unit unit = hotUnit(cell, memory.tag(cell), arguments, depth & Depth.TOP);
    return unit == null
        ? interpret(memory.car(cell), memory.cdr(cell), arguments, depth & Depth.TOP)
        : translator.entry(unit).spread(memory.cdr(cell), depth);
  }

  private long force(int recipe, int top) {
    byte tag = memory.tag(recipe);
    stack.top = top;
    if (tag == Tag.FORCED) {
      return memory.car(recipe);
    } else if (tag == Tag.FORCING) {
      throw vm.operations().needsOwnValue();
    }
    Unit unit = hotUnit(recipe, tag, 0, top);
    if (unit == null) {
      stack.enterStepper(top);
      return stepper.force(recipe);
    }
    memory.retag(recipe, Tag.FORCING);
    return translator.entry(unit).spread(memory.cdr(recipe), top);
  }

  public long handOver(int number, int environment, int depth) {
    Unit unit = catalog.units.get(number);
    int top = depth & Depth.TOP;
    return stack.makeRoom(top) && unit.declined == null
        ? translator.entry(unit).spread(environment, depth)
        : interpret(unit.code.address, environment, unit.arguments, top);
  }

  private long interpret(int code, int environment, int arguments, int top) {
    holdPassed(arguments, environment, code);
    support.reserve(2 * arguments + 1, top);
    stack.passedRoots = 0;
    int frame = Cells.NIL;
    for (int i = arguments - 1; i >= 0; i--) {
      frame = (int) support.cons(Tag.CONS, support.box(stack.passed[i]), frame);
    }
    stack.enterStepper(top);
    int value = stepper.call(code, (int) support.cons(Tag.CONS, frame, environment));
    boolean hasLeftCall = stepperHasLeftCall;
    stepperHasLeftCall = false;
    return hasLeftCall ? Values.BOUNCE : value;
  }

  private void holdPassed(int arguments, int environment, int code) {
    stack.passed[arguments] = environment;
    stack.passed[arguments + 1] = code;
    stack.passedRoots = arguments + 2;
  }

  public long leaveCall(int unit, int environment) {
    leftUnit = catalog.units.get(unit);
    leftCallee = environment;
    return Values.BOUNCE;
  }

  public long leaveApplication(int closure, int arguments) {
    leftUnit = null;
    leftCallee = closure;
    leftArguments = arguments;
    return Values.BOUNCE;
  }

  public long makeTailCalls(int top) {
    long value;
    do {
      support.poll();
      value =
          leftUnit == null
              ? apply(leftCallee, leftArguments, top)
              : translator.entry(leftUnit).spread(leftCallee, top);
    } while (value == Values.BOUNCE);
    return value;
  }

  /** Only the book dialect comes here. It does nothing but compute, so it can be started again. */
  @Override
  public void retire() {
    isRetired = true;
    if (stack.top > 0) {
      throw new Retreat();
    }
  }

  boolean isRetired() {
    return isRetired;
  }

  void cancel() {
    stack.cancel();
  }

  List<Unit> units() {
    return catalog.units;
  }

  @Override
  public Frames frames() {
    return stack.frames();
  }

  @Override
  public void markRoots(IntConsumer mark) {
    stack.markRoots(mark);
    catalog.markRoots(mark);
  }

  @Override
  public void forgetDead(IntPredicate isLive) {
    catalog.forgetDead(isLive, slot -> entries[slot] = stranger);
  }

  @Override
  public int weight() {
    return stack.top + catalog.size();
  }
}
