package secd.view;

import java.util.ArrayList;
import java.util.List;
import secd.diagnostic.Diagnostic;
import secd.isa.Op;
import secd.memory.Memory;
import secd.replay.Replay;
import secd.replay.Transition;
import secd.vm.Register;
import secd.vm.Vm;

/** What is worth saying about a step beyond what S, E, C and D show. */
public final class StepAnnotations {
  private StepAnnotations() {}

  /** On the step that led to the present state; each remark fits {@code width}. */
  public static List<String> of(Replay replay, int width) {
    Vm vm = replay.vm();
    Transition transition = replay.transition();
    var remarks = new ArrayList<String>();
    if (transition.collections() > 0) {
      remarks.add(collections(vm.memory(), transition));
    }
    if (transition.skippedFinalAp()) {
      remarks.add("AP called nothing: the value is no function");
    } else if (transition.instruction() == Op.RAP) {
      String start = "RAP tied the knot: E = ";
      remarks.add(start + LegibleGraph.knot(vm, vm.get(Register.E), width - start.length()));
    } else if (transition.instruction() == Op.UPD) {
      String start = "UPD overwrote the recipe with ";
      int value = vm.memory().car(vm.get(Register.S));
      remarks.add(start + LegibleGraph.value(vm, value, width - start.length()));
    }
    return remarks;
  }

  private static String collections(Memory memory, Transition transition) {
    long last = memory.heap().collections();
    long first = last - transition.collections() + 1;
    return (first == last ? "collection " : "collections " + first + " to ")
        + last
        + " freed "
        + Diagnostic.count(transition.freed(), "cell")
        + " of "
        + Diagnostic.grouped(memory.size());
  }
}
