package secd.replay;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.isa.Op;
import secd.vm.Vm;

/**
 * A run that can be taken to any step, forwards or backwards. The machine is deterministic, so
 * going back is restoring a checkpoint and running on. Input is read, and output written, once.
 *
 * <p>State n is the machine after n steps. A run ends in the state after STOP, or in the state
 * before the instruction that faults.
 */
public final class Replay {
  /** About 400 MB of checkpoints. */
  public static final long DEFAULT_BUDGET = 32_000_000;

  private static final int STEPS_BETWEEN_OFFERS = 1 << 10;

  private final Checkpoints checkpoints;
  private final Journal journal;
  private final boolean recordsWrites;
  private final long maxSteps;
  private WriteTimes writeTimes;
  private Vm vm;
  private Transition transition;
  private long furthest;
  private Consumer<Replay> explorer = replay -> {};
  private @Nullable End end;

  /**
   * How a run ends.
   *
   * @param fault null if the machine halted
   * @param lostCell the cell that a collection without W took, or -1
   */
  public record End(long step, @Nullable Fault fault, int lostCell) {}

  /**
   * Takes over {@code start}.
   *
   * @param maxSteps the step at which the run ends in a fault if it has not ended before
   * @param budget how many cells the checkpoints may hold; 0 for a run that seldom goes back
   */
  public Replay(Vm start, Journal journal, long maxSteps, long budget) {
    this.writeTimes = new WriteTimes(start.steps());
    this.checkpoints = new Checkpoints(new Checkpoints.State(start, writeTimes), budget);
    this.journal = journal;
    this.recordsWrites = budget > 0;
    this.maxSteps = maxSteps;
    this.furthest = start.steps();
    vm = start;
    journal.connect(vm);
    transition = new Transition(vm, false);
    end = vm.isHalted() ? new End(vm.steps(), null, -1) : null;
  }

  /** The machine in the present state. It is to be read only, and only until the next move. */
  public Vm vm() {
    return vm;
  }

  public long step() {
    return vm.steps();
  }

  /** The step that the run starts at: 0, unless it was restored from a snapshot. */
  public long firstStep() {
    return checkpoints.firstStep();
  }

  /** The furthest step that has been reached. */
  public long furthest() {
    return furthest;
  }

  /** What the step into the present state did. */
  public Transition transition() {
    return transition;
  }

  /** How the run ends, once a move has found out. */
  public @Nullable End end() {
    return end;
  }

  public boolean isAtEnd() {
    return end != null && end.step() == step();
  }

  /** The fault that the next step is known to meet. */
  public @Nullable Fault fault() {
    return end != null && isAtEnd() ? end.fault() : null;
  }

  public void throwIfAtFault() {
    Fault fault = fault();
    if (fault != null) {
      throw fault;
    }
  }

  /** Takes one step; false if the run ends here. An interrupt throws, and loses nothing. */
  public boolean forward() {
    if (isAtEnd()) {
      return false;
    } else if (step() >= maxSteps) {
      end = new End(step(), vm.stepLimit(maxSteps), -1);
      return false;
    }
    if (step() % STEPS_BETWEEN_OFFERS == 0) {
      checkpoints.offer(new Checkpoints.State(vm, writeTimes));
    }
    if (Thread.currentThread().isInterrupted()) {
      throw Vm.interrupted();
    }
    transition.clear();
    try {
      vm.step();
    } catch (Fault fault) {
      if (fault.kind() == Fault.Kind.INTERRUPTED) {
        throw fault;
      }
      end = new End(step(), fault, transition.lostCell());
      rebuild(step()); // The failed step may have collected or allocated.
      return false;
    }
    if (step() > furthest) {
      furthest = step();
      explorer.accept(this);
    }
    if (recordsWrites) {
      writeTimes.record(transition, vm);
    }
    if (vm.isHalted()) {
      end = new End(step(), null, -1);
    }
    return true;
  }

  /** Goes to {@code target}, or to the end or the start if it lies beyond that. */
  public void goTo(long target) {
    long step = Math.max(target, firstStep());
    if (step < step() || checkpoints.atOrBefore(Math.max(step - 1, firstStep())) > step()) {
      rebuild(step);
    } else {
      runTo(step);
    }
  }

  /** Starts from a checkpoint before {@code step}, so that the transition into it is known. */
  private void rebuild(long step) {
    restore(checkpoints.atOrBefore(Math.max(step - 1, firstStep())));
    if (step - step() > 2 * Checkpoints.LEAST_GAP) {
      // One step back is often followed by another, which can start from here.
      runTo(step - STEPS_BETWEEN_OFFERS);
      checkpoints.keep(new Checkpoints.State(vm, writeTimes));
    }
    runTo(step);
  }

  /** Goes by way of the small first state, so that two large heaps are never live at once. */
  private void restore(long checkpoint) {
    adopt(checkpoints.restore(firstStep()));
    if (checkpoint != firstStep()) {
      adopt(checkpoints.restore(checkpoint));
    }
  }

  private void adopt(Checkpoints.State state) {
    vm = state.vm();
    writeTimes = state.writeTimes();
    journal.connect(vm);
    transition = new Transition(vm, false);
  }

  private void runTo(long step) {
    boolean moving = true;
    while (moving && step() < step) {
      moving = forward();
    }
  }

  /**
   * Goes forward to the next state that is {@code wanted}; false if there is none up to {@code
   * bound}.
   */
  public boolean seekForward(Predicate<Replay> wanted, long bound) {
    while (step() < bound && forward()) {
      if (wanted.test(this)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Goes back to the last earlier state that is {@code wanted}. If there is none down to {@code
   * bound}, or to the start, it gives false and is at the earliest state that it has tested.
   */
  public boolean seekBackward(Predicate<Replay> wanted, long bound) {
    long last = step() - 1;
    while (last > firstStep() && last >= bound) {
      long from = checkpoints.atOrBefore(last - 1);
      restore(from);
      long found = -1;
      while (step() < last && forward()) {
        found = wanted.test(this) ? step() : found;
      }
      if (found >= 0) {
        goTo(found);
        return true;
      }
      last = from;
    }
    boolean testsStart = last == firstStep();
    goTo(testsStart ? last : last + 1);
    return testsStart && wanted.test(this);
  }

  /** The state that the last write to a cell led to; empty if it is as it was at the start. */
  public OptionalLong lastWrite(int address) {
    return writeTimes.of(address, step());
  }

  /** Whether a cell is a recipe that UPD has overwritten with its value. */
  public boolean wasRecipe(int address) {
    return writeTimes.wasRecipe(address);
  }

  /** Shows {@code observer} each state once, when the run first comes to it. */
  public void onNewState(Consumer<Replay> observer) {
    explorer = observer;
  }

  /** The collection of the step that faults here, or else of the step that led here. */
  public Optional<CollectionEvent> collection() {
    Fault fault = fault();
    Optional<CollectionEvent> found =
        fault == null || fault.kind() == Fault.Kind.STEP_LIMIT
            ? Optional.empty()
            : collectionOfNextStep();
    if (found.isEmpty() && transition.collections() > 0) {
      long now = step();
      goTo(now - 1);
      found = collectionOfNextStep();
      goTo(now);
    }
    return found;
  }

  /** A copy of the machine after the next step, which has been made before without a fault. */
  public Vm copyOneStepOn() {
    Vm copy = vm.copy();
    journal.connect(copy);
    copy.step();
    return copy;
  }

  private Optional<CollectionEvent> collectionOfNextStep() {
    if (vm.next() == Op.PRINT) {
      // PRINT allocates nothing, and on a copy it might print a circular value for ever.
      return Optional.empty();
    }
    Vm copy = vm.copy();
    journal.connect(copy);
    var observed = new Transition(copy, true);
    try {
      copy.step();
      return observed.collection();
    } catch (Fault fault) {
      return observed.collection(); // A step that faults may have collected first.
    }
  }
}
