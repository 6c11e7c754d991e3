package secd.replay;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.syntax.Datum;
import secd.vm.Port;
import secd.vm.Vm;

/**
 * A run that can be taken to any step, forwards or backwards. The machine is deterministic, so
 * going back is restoring a checkpoint and running on. Input is read, and output written, once.
 *
 * <p>State n is the machine after n steps. A run ends in the state after STOP, or in the state
 * before the instruction that faults.
 */
public final class Replay {
  /** About 300 MB of checkpoints. */
  public static final long DEFAULT_BUDGET = 32_000_000;

  private static final int STEPS_BETWEEN_OFFERS = 1 << 10;

  private final Checkpoints checkpoints;
  private final Port port;
  private final long maxSteps;
  private final Map<Long, Optional<Datum>> input = new HashMap<>();
  private final Port once = new Once();
  private Vm vm;
  private Transition transition;
  private long furthest;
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
  public Replay(Vm start, Port port, long maxSteps, long budget) {
    this.checkpoints = new Checkpoints(start, budget);
    this.port = port;
    this.maxSteps = maxSteps;
    this.furthest = start.steps();
    vm = start;
    vm.connect(once);
    transition = new Transition(vm);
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
      if (Thread.currentThread().isInterrupted()) {
        throw Vm.interrupted();
      }
      checkpoints.offer(vm);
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
    furthest = Math.max(furthest, step());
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
    runTo(step);
  }

  /** Lets go of the present machine first, so that Java never has to keep two large ones. */
  private void restore(long checkpoint) {
    adopt(checkpoints.restore(firstStep()));
    if (checkpoint != firstStep()) {
      adopt(checkpoints.restore(checkpoint));
    }
  }

  private void adopt(Vm machine) {
    vm = machine;
    vm.connect(once);
    transition = new Transition(vm);
  }

  private void runTo(long step) {
    boolean moving = true;
    while (moving && step() < step) {
      moving = forward();
    }
  }

  /**
   * Goes forward to the next state that is {@code wanted}; false, and at the end, if there is none.
   */
  public boolean seekForward(Predicate<Replay> wanted) {
    while (forward()) {
      if (wanted.test(this)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Goes back to the last earlier state that is {@code wanted}; false, and at the start, if none
   * is.
   */
  public boolean seekBackward(Predicate<Replay> wanted) {
    long last = step() - 1;
    while (last > firstStep()) {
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
    boolean wasAtStart = step() == firstStep();
    goTo(firstStep());
    return !wasAtStart && wanted.test(this);
  }

  /** The state that the last write to a cell led to; empty if it is as it was at the start. */
  public OptionalLong lastWrite(int address) {
    long now = step();
    Predicate<Replay> wrote = replay -> replay.transition.hasWritten(address);
    OptionalLong found =
        wrote.test(this) || seekBackward(wrote) ? OptionalLong.of(step()) : OptionalLong.empty();
    goTo(now);
    return found;
  }

  /** Passes on only what happens for the first time. */
  private final class Once implements Port {
    @Override
    public @Nullable Datum read() {
      return input.computeIfAbsent(step(), step -> Optional.ofNullable(port.read())).orElse(null);
    }

    @Override
    public void print(String atom) {
      if (step() >= furthest) {
        port.print(atom);
      }
    }
  }
}
