package secd.profile;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import secd.isa.Instruction;
import secd.memory.Memory;
import secd.memory.Watcher;
import secd.vm.Vm;

/** Steps a machine, and charges each step and each cell to an instruction and to a function. */
public final class Profiler {
  private final Vm vm;
  private final Memory memory;
  private final CallTree calls;
  private final LiveCells live;
  private final Map<Instruction, long[]> instructions = new LinkedHashMap<>();

  private long allocated;

  public Profiler(Vm vm) {
    this.vm = vm;
    memory = vm.memory();
    calls = new CallTree(vm);
    live = new LiveCells(vm);
    memory.watch(
        new Watcher() {
          @Override
          public void allocated(int address) {
            allocated++;
            calls.forget(address);
          }
        });
  }

  /** Makes one step. One that faults is not counted. */
  public void step() {
    Instruction instruction = vm.next();
    long before = allocated;
    vm.step();

    if (instruction != null) {
      instructions.computeIfAbsent(instruction, key -> new long[1])[0]++;
    }
    calls.charge(instruction, allocated - before);
    live.afterStep(allocated);
  }

  /** The costs up to here. */
  public Profile profile() {
    live.measure(allocated);
    var counts = new LinkedHashMap<String, Long>();
    instructions.entrySet().stream()
        .sorted(Comparator.comparingLong(count -> -count.getValue()[0]))
        .forEach(
            count ->
                counts.put(vm.language().notation().nameOf(count.getKey()), count.getValue()[0]));
    return new Profile(
        vm.steps(),
        allocated,
        memory.heap().collections(),
        live.peak(),
        calls.deepestDump(),
        counts,
        calls.functions(),
        calls.stacks());
  }
}
