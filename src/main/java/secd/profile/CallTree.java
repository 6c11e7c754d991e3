package secd.profile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.isa.CourseOp;
import secd.isa.Instruction;
import secd.isa.Names;
import secd.isa.Op;
import secd.isa.SourceInfo;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.vm.Dumps;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * The costs of each chain of calls. A function that is in a chain already is not added again, so
 * recursion takes no room. What is known of a dump is kept under its address, which holds however
 * the machine comes back to it: by a return, a tail call or a choice.
 */
final class CallTree {
  private final Vm vm;
  private final Chain root = new Chain("", null);
  private final List<Chain> chains = new ArrayList<>();

  /** By the address of a dump: its number of entries, and the chain that made its latest call. */
  private int[] depths = new int[1];

  private Chain[] callers = {root};
  private final BitSet isKnown = new BitSet();

  /** By the frame of its parameters, the name that the report gives a function. */
  private final IdentityHashMap<Names, String> labels = new IdentityHashMap<>();

  private final Set<String> takenNames = new HashSet<>(Set.of(Names.ANONYMOUS));

  private int dump = Cells.NIL;
  private int deepest;
  private Chain present;

  private static final class Chain {
    final String function;
    final @Nullable Chain caller;
    final Map<String, Chain> callees = new HashMap<>();
    long calls;
    long steps;
    long cells;

    Chain(String function, @Nullable Chain caller) {
      this.function = function;
      this.caller = caller;
    }
  }

  CallTree(Vm vm) {
    this.vm = vm;
    isKnown.set(Cells.NIL);
    present = callee(root, Names.TOP_LEVEL);
  }

  /** Charges the step that has just been made, and follows the machine to its next. */
  void charge(@Nullable Instruction instruction, long cells) {
    present.steps++;
    present.cells += cells;
    boolean isNewDump = noteDump();
    SourceInfo info = vm.sourceInfo();
    present = callee(callers[dump], info == null ? "computed code" : labelOf(info));
    Names names = info == null ? null : info.names();
    boolean isCall =
        instruction == Op.AP
            || (instruction instanceof CourseOp
                && isNewDump
                && Dumps.startsWithCall(vm.memory(), dump));
    boolean hasEntered = isCall && vm.get(Register.S) == Cells.NIL;
    present.calls += hasEntered && (names == null || names.areParameters()) ? 1 : 0;
  }

  /** A function without a name of its own is told from others by the place of its first step. */
  private String labelOf(SourceInfo info) {
    Names frame = info.names();
    while (frame != null && !frame.areParameters()) {
      frame = frame.outer();
    }
    if (frame == null) {
      return info.function();
    }
    return labels.computeIfAbsent(
        frame,
        first ->
            takenNames.add(info.function())
                ? info.function()
                : info.function() + " at " + info.at().line() + ":" + info.at().column());
  }

  /** The cell at {@code address} is new, so what was known of a dump there no longer holds. */
  void forget(int address) {
    isKnown.clear(address);
  }

  /** Whether D has new entries. Only a course's rule can add more than one in a step. */
  private boolean noteDump() {
    Memory memory = vm.memory();
    dump = dumpAt(vm.get(Register.D));
    if (isKnown.get(dump)) {
      return false;
    }
    if (depths.length < memory.size()) {
      depths = Arrays.copyOf(depths, memory.size());
      callers = Arrays.copyOf(callers, memory.size());
    }
    var added = new ArrayDeque<Integer>();
    int beneath = dump;
    for (; !isKnown.get(beneath); beneath = dumpAt(Dumps.rest(memory, beneath))) {
      isKnown.set(beneath);
      added.push(beneath);
    }
    beneath = added.contains(beneath) ? Cells.NIL : beneath; // The dump may be a cycle.
    for (int entry : added) {
      depths[entry] = depths[beneath] + 1;
      callers[entry] = Dumps.startsWithCall(memory, entry) ? present : callers[beneath];
      beneath = entry;
    }
    deepest = Math.max(deepest, depths[dump]);
    return true;
  }

  /** Any atom counts as the empty dump. */
  private int dumpAt(int cell) {
    return vm.memory().isPair(cell) ? cell : Cells.NIL;
  }

  private Chain callee(Chain caller, String function) {
    Chain known = caller.callees.get(function);
    if (known == null) {
      known = caller;
      while (known != null && !known.function.equals(function)) {
        known = known.caller;
      }
      if (known == null) {
        known = new Chain(function, caller);
        chains.add(known);
      }
      caller.callees.put(function, known);
    }
    return known;
  }

  int deepestDump() {
    return deepest;
  }

  /** The costliest first. */
  List<Profile.FunctionCost> functions() {
    var byName = new LinkedHashMap<String, Profile.FunctionCost>();
    for (Chain chain : chains) {
      byName.merge(
          chain.function,
          new Profile.FunctionCost(chain.function, chain.calls, chain.steps, chain.cells),
          (a, b) ->
              new Profile.FunctionCost(
                  a.name(), a.calls() + b.calls(), a.steps() + b.steps(), a.cells() + b.cells()));
    }
    return byName.values().stream()
        .sorted(Comparator.comparingLong(cost -> -cost.steps()))
        .toList();
  }

  /** The steps of each chain, whose functions are listed from the outermost. */
  Map<List<String>, Long> stacks() {
    var stacks = new LinkedHashMap<List<String>, Long>();
    for (Chain chain : chains) {
      var functions = new ArrayDeque<String>();
      for (Chain link = chain; link.caller != null; link = link.caller) {
        functions.push(link.function);
      }
      stacks.put(List.copyOf(functions), chain.steps);
    }
    return stacks;
  }
}
