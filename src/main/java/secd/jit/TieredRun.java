package secd.jit;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.host.DeepStack;
import secd.isa.Dialect;
import secd.jit.cache.Unit;
import secd.jit.runtime.ShadowStack;
import secd.memory.Collector;
import secd.memory.Memory;
import secd.vm.Tier;
import secd.vm.Vm;

/** Runs a machine to its end: on the stepper at first, and in translation where the code is hot. */
public final class TieredRun {
  private static final int HOT = 64;
  private static final int NEVER_HOT = -1;

  /** A generous bound on the JVM stack that one slot of the root stack stands for. */
  private static final long STACK_BYTES_A_SLOT = 320;

  private static final long SPARE_STACK_BYTES = 128L << 20;

  private final int hot;
  private Vm vm;
  private @Nullable Dispatcher dispatcher;
  private long nanoseconds;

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
        });
  }

  /** Translates code once it has been entered {@code hot} times. */
  TieredRun(Vm vm, int hot) {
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
        var tier = new Dispatcher(vm, hot);
        dispatcher = tier;
        long slots = Math.min(ShadowStack.MAX_DEPTH, 4L * vm.settings().cells());
        vm =
            DeepStack.call(
                slots * STACK_BYTES_A_SLOT + SPARE_STACK_BYTES, () -> runWith(tier), tier::cancel);
      }
    } finally {
      nanoseconds += System.nanoTime() - start;
    }
  }

  private Vm runWith(Dispatcher tier) {
    Vm spare = vm.dialect() == Dialect.BOOK ? vm.copy() : vm;
    vm.install(tier);
    Memory memory = vm.memory();
    memory.wipeFreeCells(vm.settings().stress());
    try {
      vm.run();
    } catch (Dispatcher.Retreat retreat) {
      vm = spare;
      vm.run();
    } catch (StackOverflowError e) {
      throw new Fault(
          Fault.Kind.OUT_OF_MEMORY,
          "out of memory: the Java stack is full",
          "--jit never keeps all calls in cells");
    } finally {
      vm.install(Tier.NONE);
      memory.wipeFreeCells(true);
    }
    return vm;
  }

  /**
   * The machine that ran: a copy of the one given, if the run had to start again on the stepper.
   */
  public Vm vm() {
    return vm;
  }

  /** The names of the functions that were translated. */
  public Set<String> translated() {
    return names(false);
  }

  /** The names of the hot functions that were left to the stepper, each with the reason. */
  public Set<String> declined() {
    return names(true);
  }

  private Set<String> names(boolean declined) {
    var names = new LinkedHashSet<String>();
    for (Unit unit : dispatcher == null ? List.<Unit>of() : dispatcher.units()) {
      if (unit.isGenerated && (unit.declined != null) == declined) {
        names.add(declined ? unit.name + " (" + unit.declined + ")" : unit.name);
      }
    }
    if (declined && dispatcher != null && dispatcher.isRetired()) {
      names.add("everything (the program makes choices or changes a frame)");
    }
    return names;
  }

  /** What {@code --stats} shows. */
  public String statistics() {
    Collector collector = vm.memory().collector();
    return String.format(
        Locale.ROOT,
        """
        time:         %.3f s, of which %.3f s collecting
        steps:        %,d on the stepper
        collections:  %,d
        peak cells:   %,d in use, %,d live at a collection, in a heap of %,d
        translated:   %s
        left to the stepper: %s\
        """,
        nanoseconds / 1e9,
        collector.nanoseconds() / 1e9,
        vm.steps(),
        collector.collections(),
        collector.peakInUse(),
        collector.peakLive(),
        vm.memory().size(),
        listOf(translated()),
        dispatcher == null
            ? "everything"
            : declined().isEmpty() ? "only what was not hot" : listOf(declined()));
  }

  private static String listOf(Set<String> names) {
    return names.isEmpty() ? "nothing" : String.join(", ", names);
  }
}
