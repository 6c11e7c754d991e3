package secd.trace;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import secd.replay.Replay;
import secd.vm.Vm;

/** A view of the state before each instruction of a run. */
public abstract class Trace {
  final Replay replay;

  Trace(Replay replay) {
    this.replay = replay;
  }

  /** Views the states from step {@code from} to step {@code to}, or up to a fault. */
  public final void run(long from, long to) throws IOException {
    replay.goTo(from);
    while (!replay.vm().isHalted() && replay.step() >= from) {
      state();
      if (replay.step() == to || !replay.forward()) {
        break;
      }
      stepped();
      if (Thread.currentThread().isInterrupted()) {
        throw Vm.interrupted();
      }
    }
    end();
  }

  /** The next step's rule as the course wrote it; null if a built-in rule applies. */
  final @Nullable String courseRule() {
    Vm vm = replay.vm();
    return vm.nextCourseRule() == null ? null : String.valueOf(vm.nextRule());
  }

  abstract void state() throws IOException;

  /** The instruction of the last state has run. */
  void stepped() throws IOException {}

  void end() throws IOException {}
}
