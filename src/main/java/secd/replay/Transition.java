package secd.replay;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.isa.Instruction;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.memory.Watcher;
import secd.vm.Register;
import secd.vm.Vm;

/** What one step did to the memory. It watches a machine, and is cleared before each step. */
public final class Transition implements Watcher {
  private final Vm vm;
  private int[] written = new int[8];
  private int writes;
  private int collections;
  private int inUseBefore;
  private int freed;
  private int lostCell = -1;
  private @Nullable Instruction instruction;
  private @Nullable Runnable beforeMarking;

  Transition(Vm vm) {
    this.vm = vm;
    vm.memory().watch(this);
  }

  /** Forgets the last step, as the next is about to run. */
  void clear() {
    instruction = vm.next();
    writes = 0;
    collections = 0;
    freed = 0;
    lostCell = -1;
  }

  /** The instruction that the step ran; null in the first state. */
  public @Nullable Instruction instruction() {
    return instruction;
  }

  /** The cells that the step allocated or changed, in order. */
  public int[] written() {
    return Arrays.copyOf(written, writes);
  }

  public boolean hasWritten(int address) {
    for (int i = 0; i < writes; i++) {
      if (written[i] == address) {
        return true;
      }
    }
    return false;
  }

  /** How many collections ran during the step. */
  public int collections() {
    return collections;
  }

  /** How many cells those collections freed. */
  public int freed() {
    return freed;
  }

  /** The cell that W held when a collection without W freed it, or -1. */
  public int lostCell() {
    return lostCell;
  }

  /** Has {@code view} run as each collection starts, when W may hold a half-built result. */
  public void beforeMarking(@Nullable Runnable view) {
    beforeMarking = view;
  }

  @Override
  public void wrote(int address) {
    if (writes == written.length) {
      written = Arrays.copyOf(written, 2 * writes);
    }
    written[writes++] = address;
  }

  @Override
  public void collecting() {
    collections++;
    inUseBefore = vm.memory().inUse();
    if (beforeMarking != null) {
      beforeMarking.run();
    }
  }

  /** The allocation that caused the collection is about to use what W holds. */
  @Override
  public void collected() {
    Memory memory = vm.memory();
    freed += inUseBefore - memory.inUse();
    int held = vm.get(Register.W);
    if (memory.tag(held) == Tag.FREE) {
      lostCell = held;
      throw Fault.atRunTime(
          requireNonNull(vm.next()).mnemonic()
              + " uses cell "
              + held
              + ", which collection "
              + memory.collector().collections()
              + " has just taken",
          "only W held that cell, and W is left out of the roots");
    }
  }
}
