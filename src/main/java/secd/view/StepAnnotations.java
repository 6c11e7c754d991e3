package secd.view;

import java.util.ArrayList;
import java.util.List;
import secd.diagnostic.Diagnostic;
import secd.isa.Op;
import secd.memory.Memory;
import secd.replay.Replay;
import secd.replay.Transition;
import secd.rules.CourseRule;
import secd.vm.Register;
import secd.vm.Vm;

/** What is worth saying about a step beyond what S, E, C and D show. */
public final class StepAnnotations {
  private StepAnnotations() {}

  /** On the step that led to the present state, as lines for a display of {@code width} columns. */
  public static List<String> of(Replay replay, int width) {
    Vm vm = replay.vm();
    Transition transition = replay.transition();
    var remarks = new ArrayList<String>();
    if (transition.collections() > 0) {
      remarks.add(collections(vm.memory(), transition));
    }
    CourseRule own = transition.instruction() == null ? null : vm.lastCourseRule();
    if (own != null) {
      remarks.addAll(lines(own, width));
    } else if (transition.skippedFinalAp()) {
      remarks.add("AP called nothing: the value is no function");
    } else if (transition.instruction() == Op.RAP) {
      String start = "RAP tied the knot: E = ";
      remarks.add(start + LegibleGraph.knot(vm, vm.get(Register.E), width - start.length()));
    } else if (transition.instruction() == Op.UPD) {
      String start = "UPD overwrote the recipe with ";
      int value = vm.memory().car(vm.get(Register.S));
      remarks.add(start + LegibleGraph.value(vm, value, width - start.length()));
    } else {
      remarks.addAll(SchemeRemarks.of(replay, width));
    }
    return remarks;
  }

  /** A course's rule is never cut. If it is long, its sides and clauses go on further lines. */
  private static List<String> lines(CourseRule rule, int width) {
    var lines = new ArrayList<>(List.of("rule: " + rule.before()));
    var parts = new ArrayList<>(List.of("-> " + rule.after()));
    rule.clauses().forEach(clause -> parts.add(clause.text()));
    for (String part : parts) {
      String joined = lines.get(lines.size() - 1) + " " + part;
      if (joined.length() <= width) {
        lines.set(lines.size() - 1, joined);
      } else {
        lines.add("      " + part);
      }
    }
    return lines;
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
