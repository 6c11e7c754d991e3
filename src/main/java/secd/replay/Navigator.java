package secd.replay;

import java.util.function.Predicate;
import secd.isa.Op;
import secd.isa.SourceInfo;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.vm.Dumps;
import secd.vm.Register;
import secd.vm.Vm;

/** The debugger's moves, forwards and backwards. Each stops early at a breakpoint. */
public final class Navigator {
  private final Replay replay;
  private final Predicate<Vm> atBreakpoint;

  public Navigator(Replay replay, Predicate<Vm> atBreakpoint) {
    this.replay = replay;
    this.atBreakpoint = atBreakpoint;
  }

  /** How a search for a landmark came out. */
  public enum Search {
    FOUND,
    /** There is none, and the run is at its end or its start. */
    NONE,
    /** The steps allowed have been searched, and another search goes on from here. */
    UNFINISHED
  }

  /** Goes to the next or the previous landmark, and looks at about {@code steps} states at most. */
  public Search seek(Landmark landmark, boolean forward, long steps) {
    long origin = replay.step();
    if (!forward) {
      if (landmark == Landmark.FAULT) {
        return Search.NONE; // A fault ends the run, so none lies behind.
      }
      return replay.seekBackward(landmark, origin - steps)
          ? Search.FOUND
          : replay.step() == replay.firstStep() ? Search.NONE : Search.UNFINISHED;
    } else if (landmark == Landmark.FAULT) {
      replay.goTo(replay.furthest());
    }
    if (replay.seekForward(
        landmark, replay.step() + Math.min(steps, Long.MAX_VALUE - replay.step()))) {
      return Search.FOUND;
    } else if (!replay.isAtEnd()) {
      return Search.UNFINISHED;
    }
    // The step that faults is never completed, but it may be the one that collects.
    boolean isAtFault =
        replay.fault() != null
            && (landmark == Landmark.FAULT
                || (landmark == Landmark.COLLECTION
                    && replay.step() > origin
                    && replay.collection().isPresent()));
    return isAtFault ? Search.FOUND : Search.NONE;
  }

  /** Runs to the nearest breakpoint, or else as far as the run goes. */
  public void toBreakpoint(boolean forward) {
    Predicate<Replay> wanted = at -> atBreakpoint.test(at.vm());
    if (forward) {
      replay.seekForward(wanted, Long.MAX_VALUE);
    } else {
      replay.seekBackward(wanted, 0);
    }
  }

  /** One step, but over a whole call or the forcing of a recipe. */
  public void next(boolean forward) {
    if (forward) {
      nextForward();
    } else {
      nextBackward();
    }
  }

  private void nextForward() {
    boolean enters = Landmark.CALL.test(replay) || replay.vm().next() == Op.AP0;
    if (replay.forward() && enters && !atBreakpoint.test(replay.vm())) {
      int dump = replay.vm().get(Register.D);
      if (replay.vm().get(Register.S) == Cells.NIL && isCall(dump)) {
        leave(dump);
      }
    }
  }

  private void nextBackward() {
    replay.goTo(replay.step() - 1);
    Vm vm = replay.vm();
    boolean returns = vm.next() == Op.RTN || vm.next() == Op.UPD;
    if (returns && isCall(vm.get(Register.D)) && !atBreakpoint.test(vm)) {
      leaveBackward(vm.get(Register.D));
    }
  }

  /** To just after the present call returns, or just before it was made; false outside any. */
  public boolean finish(boolean forward) {
    Memory memory = replay.vm().memory();
    int entry = Cells.NIL;
    var entries = Dumps.entries(memory, replay.vm().get(Register.D));
    while (entries.hasNext() && !isCall(entry)) {
      int dump = entries.nextInt();
      entry = Dumps.startsWithCall(memory, dump) ? dump : entry;
    }
    if (entry == Cells.NIL) {
      return false;
    } else if (forward) {
      leave(entry);
    } else {
      leaveBackward(entry);
    }
    return true;
  }

  /** The entry of a LET, or of the program itself, does not count as a call. */
  private boolean isCall(int entry) {
    Vm vm = replay.vm();
    Memory memory = vm.memory();
    if (!Dumps.startsWithCall(memory, entry)) {
      return false;
    }
    SourceInfo after = vm.debugInfo().of(memory, Dumps.code(memory, entry));
    return after == null ? Dumps.rest(memory, entry) != Cells.NIL : !after.endsLet();
  }

  /** Runs until {@code entry} is off the dump, by a return or by a jump. */
  private void leave(int entry) {
    boolean hasLeft = false;
    while (!hasLeft) {
      int before = replay.vm().get(Register.D);
      int beneath = restOf(before);
      if (!replay.forward() || atBreakpoint.test(replay.vm())) {
        return;
      }
      int after = replay.vm().get(Register.D);
      boolean keepsAll = after == before || restOf(after) == before;
      hasLeft = after == beneath ? before == entry : !keepsAll && !isOnDump(entry);
    }
  }

  private int restOf(int dump) {
    Memory memory = replay.vm().memory();
    return memory.isPair(dump) ? Dumps.rest(memory, dump) : Cells.NIL;
  }

  private boolean isOnDump(int entry) {
    var entries = Dumps.entries(replay.vm().memory(), replay.vm().get(Register.D));
    while (entries.hasNext()) {
      if (entries.nextInt() == entry) {
        return true;
      }
    }
    return false;
  }

  /** Goes back to the call that made a dump entry: the last step that wrote its first cell. */
  private void leaveBackward(int entry) {
    Predicate<Replay> justCalled = at -> at.transition().hasWritten(entry);
    if (justCalled.test(replay)
        || (replay.seekBackward(justCalled.or(at -> atBreakpoint.test(at.vm())), 0)
            && !atBreakpoint.test(replay.vm()))) {
      replay.goTo(replay.step() - 1);
    }
  }
}
