package secd.practice;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.isa.Op;
import secd.isa.SourceInfo;
import secd.loader.Loader;
import secd.memory.Memory;
import secd.view.LegibleGraph;
import secd.vm.Register;
import secd.vm.Settings;
import secd.vm.Vm;

/**
 * Tries the branches that a run never takes. At such a SEL, a copy of the machine is sent the other
 * way and run to its JOIN. So two programs with the same result can still be told apart.
 */
final class UntakenBranches {
  private static final int MOST_TRIALS = 100;
  private static final int STEPS_OF_A_TRIAL = 20_000;
  private static final int LONGEST_VALUE = 10_000;

  private final Set<Branch> taken = new HashSet<>();
  private final Set<Position> executed = new HashSet<>();

  /** What came of each trial, as in "gives 5". */
  private final List<String> outcomes = new ArrayList<>();

  private int started;

  private record Branch(int sel, boolean isFirst) {}

  /** {@code start} makes a machine whose run is known to end. */
  UntakenBranches(Supplier<Vm> start) {
    for (Vm vm = start.get(); !vm.isHalted(); vm.step()) {
      if (isAtBranch(vm)) {
        taken.add(branchOf(vm));
      }
    }
    for (Vm vm = start.get(); !vm.isHalted(); ) {
      step(vm, taken);
    }
  }

  /** The outcomes that {@code other} does not have, or has less often. */
  List<String> without(UntakenBranches other) {
    var theirs = new ArrayList<>(other.outcomes);
    return outcomes.stream().filter(outcome -> !theirs.remove(outcome)).toList();
  }

  /** Whether the instruction at this place has run without a fault, in the run or in a trial. */
  boolean hasExecuted(Position instruction) {
    return executed.contains(instruction);
  }

  private void step(Vm vm, Set<Branch> known) {
    if (isAtBranch(vm) && started < MOST_TRIALS) {
      Branch due = branchOf(vm);
      var other = new Branch(due.sel(), !due.isFirst());
      if (!known.contains(other)) {
        started++;
        var withThese = new HashSet<>(known);
        withThese.addAll(List.of(due, other));
        outcomes.add(tryBranch(sentTo(other, vm), withThese));
      }
    }
    Position at = placeOf(vm);
    vm.step();
    if (at != null) {
      executed.add(at);
    }
  }

  private String tryBranch(Vm vm, Set<Branch> known) {
    int dump = vm.get(Register.D);
    int stack = vm.memory().cdr(vm.get(Register.S));
    long last = vm.steps() + STEPS_OF_A_TRIAL;
    try {
      vm.step();
      while (!vm.isHalted() && vm.get(Register.D) != dump) {
        if (vm.steps() > last) {
          return "does not end";
        }
        step(vm, known);
      }
    } catch (Fault fault) {
      if (fault.kind() == Fault.Kind.INTERRUPTED) {
        throw fault;
      }
      return "fails";
    }
    return vm.isHalted() ? "does not come to a JOIN" : pushed(vm, stack);
  }

  /** A function is not named, since code that was written by hand has no names. */
  private static String pushed(Vm vm, int stack) {
    Memory memory = vm.memory();
    int top = vm.get(Register.S);
    return memory.isPair(top) && memory.cdr(top) == stack
        ? "gives "
            + LegibleGraph.value(vm, memory.car(top), LONGEST_VALUE)
                .replaceAll("#<[^>]*>", "#<function>")
        : "does not push exactly one value";
  }

  private static boolean isAtBranch(Vm vm) {
    return vm.next() == Op.SEL && vm.memory().isPair(vm.get(Register.S));
  }

  private static Branch branchOf(Vm vm) {
    int test = vm.memory().car(vm.get(Register.S));
    return new Branch(vm.get(Register.C), vm.language().notation().isTrue(vm.memory(), test));
  }

  /** A copy of {@code vm} with the value of its test changed. */
  private static Vm sentTo(Branch branch, Vm vm) {
    Vm copy = vm.copy();
    Memory memory = copy.memory();
    var registers = new HashMap<Register, Integer>();
    Register.SHOWN.forEach(register -> registers.put(register, copy.get(register)));
    int below = memory.cdr(copy.get(Register.S));
    registers.put(Register.S, memory.cons(branch.isFirst() ? Memory.T : Memory.F, below));
    // A tail call would drop the branch's entry from the dump, and so skip its JOIN.
    Settings settings = copy.settings().with(Settings.Option.TAIL_CALLS, false);
    return Loader.restore(copy.operations(), settings, registers, copy.steps(), false);
  }

  private static @Nullable Position placeOf(Vm vm) {
    SourceInfo info = vm.sourceInfo();
    return info == null ? null : info.at();
  }
}
