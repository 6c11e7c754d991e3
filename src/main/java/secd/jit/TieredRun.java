package secd.jit;

import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.host.DeepStack;
import secd.host.HostFaults;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Verifier;
import secd.jit.runtime.Depth;
import secd.memory.Cells;
import secd.memory.HeapManager;
import secd.memory.Marker;
import secd.memory.Memory;
import secd.vm.Register;
import secd.vm.Vm;

/** Runs a machine to its end: on the stepper at first, and in translation where the code is hot. */
public final class TieredRun {
  private static final int HOT = 64;
  private static final int NEVER_HOT = -1;

  /** The JVM stack of a run. Calls may take a quarter; the rest is for the translator. */
  private static final long STACK_BYTES = 160L << 20;

  private final int hot;
  private final Translator.Listener listener;
  private Vm vm;
  private volatile @Nullable Dispatcher dispatcher;
  private long nanoseconds;
  private long abandonedSteps;
  private boolean keepsMemory;
  private Restart.@Nullable Reason whyRestarted;

  /** When code is translated. */
  public enum Mode {
    /** Once it is hot. */
    AUTO,
    /** At its first call. */
    ALWAYS,
    NEVER
  }

  public TieredRun(Vm vm, Mode mode) {
    this(
        vm,
        switch (mode) {
          case AUTO -> HOT;
          case ALWAYS -> 0;
          case NEVER -> NEVER_HOT;
        },
        Translator.Listener.NONE);
  }

  /** Translates code once it has been entered {@code hot} times. */
  TieredRun(Vm vm, int hot, Translator.Listener listener) {
    this.listener = listener;
    this.vm = vm;
    this.hot = hot;
  }

  /**
   * Runs until the machine halts. Translated code counts no steps and always makes tail calls, so
   * with a limit on steps, or without tail calls, only the stepper runs.
   */
  public void finish(long maxSteps) {
    long start = System.nanoTime();
    try {
      if (hot == NEVER_HOT
          || maxSteps != Long.MAX_VALUE
          || !vm.settings().tailCalls()
          || vm.steps() > 0) {
        vm.run(maxSteps);
      } else {
        vm = DeepStack.call(STACK_BYTES, this::runOnStack, this::cancel);
      }
    } catch (OutOfMemoryError e) {
      throw vm.explain(HostFaults.ofJavaHeap());
    } finally {
      nanoseconds += System.nanoTime() - start;
    }
  }

  /**
   * As {@link #finish}, where a later run will go on in the memory of {@link #vm}, as in a REPL.
   * All that it needs must be reachable from the registers at the end, or at a fault.
   */
  public void finishKeepingMemory(long maxSteps) {
    keepsMemory = true;
    finish(maxSteps);
  }

  /**
   * Tries the fastest way first. If that cannot go on, the whole run starts again in a slower way.
   */
  private Vm runOnStack(long stackBytes) {
    long jvmUnits = stackBytes / 4 / Depth.BYTES_A_JVM_UNIT;
    Vm start = vm.copy();
    var devices = new RestartableDevices(vm.devices());
    Restart.Way way = maySpeculate() ? Restart.Way.SPECULATING : Restart.Way.TRANSLATED;
    while (true) {
      devices.connect(vm.devices());
      try {
        attempt(way, start, jvmUnits, devices);
        return vm;
      } catch (Restart restart) {
        whyRestarted = restart.reason;
        way = restart.reason.next;
        abandonedSteps += vm.steps() + 1;
        vm = start.copy();
      }
    }
  }

  private void attempt(Restart.Way way, Vm start, long jvmUnits, RestartableDevices devices) {
    if (way == Restart.Way.STEPPER) {
      vm.run();
      return;
    }
    var tier =
        new Dispatcher(
            new CodeCache(vm, start, hot, way == Restart.Way.SPECULATING), listener, jvmUnits);
    dispatcher = tier;
    devices.beforeWarning = () -> tier.assumptions.endSpeculation(Restart.Reason.WARNING);
    try {
      tier.run();
    } catch (Fault fault) {
      if (fault.kind() == Fault.Kind.RUN_TIME || fault.kind() == Fault.Kind.INTEGER_LIMIT) {
        tier.assumptions.endSpeculation(Restart.Reason.FAULT);
      }
      if (keepsMemory) {
        tier.leaveMemory();
      }
      throw fault;
    } catch (StackOverflowError e) {
      throw new Restart(Restart.Reason.JAVA_STACK_FULL);
    }
    if (way == Restart.Way.SPECULATING && reachesCode(vm.result())) {
      tier.assumptions.endSpeculation(Restart.Reason.RESULT_HOLDS_CODE);
    }
    if (keepsMemory) {
      tier.leaveMemory();
    }
  }

  /**
   * Only code by need has recipes to leave out. The dispatcher verifies the code of calls and
   * recipes, so the code that the run starts with is checked here. An Oxford program starts with
   * {@code AP STOP}, unless the machine has been booted and is running the loader.
   */
  private boolean maySpeculate() {
    if (!vm.language().isByNeed() || reachesCode(vm.get(Register.S))) {
      return false;
    }
    return vm.dialect().programIsClosure()
        ? vm.get(Register.S) != Cells.NIL
        : vm.get(Register.E) == Cells.NIL && new Verifier(vm).acceptsProgram(vm.get(Register.C));
  }

  /** Whether {@code root} leads to a closure or a recipe, and so to frames. */
  private boolean reachesCode(int root) {
    Memory memory = vm.memory();
    if (memory.isAtom(root)) {
      return false;
    }
    var marker = new Marker(memory);
    marker.markFrom(root);
    for (int cell = 0; cell < memory.size(); cell++) {
      if (marker.marks().isMarked(cell) && memory.holdsCode(cell)) {
        return true;
      }
    }
    return false;
  }

  /** Stops the present attempt. Any later one stops because its thread has been interrupted. */
  private void cancel() {
    Dispatcher running = dispatcher;
    if (running != null) {
      running.cancel();
    }
  }

  /** Why the run last had to start again; null if it did not. */
  Restart.@Nullable Reason whyRestarted() {
    return whyRestarted;
  }

  /** The stepper's steps in all attempts, with those that were cut short. It never goes down. */
  public long stepsOfAllAttempts() {
    return abandonedSteps + vm.steps();
  }

  /** The machine that ran: a copy of the one given, if the run had to start again. */
  public Vm vm() {
    return vm;
  }

  /** The names of the functions that were translated. */
  public Set<String> translated() {
    return dispatcher == null ? Set.of() : dispatcher.translated();
  }

  /** The hot code that was left to the stepper, each with the reason. */
  public Set<String> leftToStepper() {
    return dispatcher == null ? Set.of() : dispatcher.leftToStepper();
  }

  /** What {@code --stats} shows. */
  public String statistics() {
    HeapManager heap = vm.memory().heap();
    return String.format(
        Locale.ROOT,
        """
        time:         %.3f s, of which %.3f s collecting
        steps:        %,d on the stepper%s
        collections:  %,d
        peak cells:   %,d in use, %,d live at a collection, in a heap of %,d
        translated:   %s
        left to the stepper: %s%s\
        """,
        nanoseconds / 1e9,
        heap.nanoseconds() / 1e9,
        vm.steps(),
        translated().isEmpty()
            ? ""
            : "; translated code counts none, so this is only a part: secd profile counts them all",
        heap.collections(),
        heap.peakInUse(),
        heap.peakLive(),
        vm.memory().size(),
        listOf(translated()),
        dispatcher == null
            ? "everything"
            : leftToStepper().isEmpty() ? "only what was not hot" : listOf(leftToStepper()),
        whyRestarted == null ? "" : "\nthe run was started again, since " + whyRestarted.text);
  }

  private static String listOf(Set<String> names) {
    return names.isEmpty() ? "nothing" : String.join(", ", names);
  }
}
