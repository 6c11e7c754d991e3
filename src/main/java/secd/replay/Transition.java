package secd.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.isa.Rule;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.memory.Watcher;
import secd.vm.Register;
import secd.vm.Vm;

/** What one step did to the memory. It watches a machine, and is cleared before each step. */
public final class Transition implements Watcher {
  private static final List<Register> REGISTERS = List.of(Register.values());

  private final Vm vm;
  private int[] written = new int[8];
  private int writes;
  private final List<Integer> overwritten = new ArrayList<>();
  private int collections;
  private int inUseBefore;
  private int freed;
  private int lostCell = -1;
  private @Nullable Instruction instruction;
  private final int[] registersBefore = new int[REGISTERS.size()];
  private Rule.@Nullable Case special;
  private final boolean keepsCopy;
  private @Nullable Vm beforeMarking;

  /** {@code keepsCopy} says whether to copy the machine as each collection starts. */
  Transition(Vm vm, boolean keepsCopy) {
    this.keepsCopy = keepsCopy;
    this.vm = vm;
    vm.memory().watch(this);
  }

  /** Forgets the last step, as the next is about to run. */
  void clear() {
    instruction = vm.next();
    special = instruction == Op.AP && vm.get(Register.D) == Cells.NIL ? vm.nextCase() : null;
    for (int i = 0; i < registersBefore.length; i++) {
      registersBefore[i] = vm.get(REGISTERS.get(i));
    }
    writes = 0;
    overwritten.clear();
    collections = 0;
    freed = 0;
    lostCell = -1;
  }

  /** The instruction that the step ran; null in the first state. */
  public @Nullable Instruction instruction() {
    return instruction;
  }

  /** Whether the step was the final AP that calls nothing. */
  public boolean skippedFinalAp() {
    return special == Rule.Case.FINAL_AP;
  }

  public boolean hasChanged(Register register) {
    return instruction != null && registersBefore[REGISTERS.indexOf(register)] != vm.get(register);
  }

  /** How many times the step allocated or changed a cell. */
  public int writes() {
    return writes;
  }

  /** The cell of one of those writes. */
  public int written(int write) {
    return written[write];
  }

  /** A cell from before the step that it changed in place, or -1. */
  public int overwritten() {
    return overwritten.isEmpty() ? -1 : overwritten.get(0);
  }

  /** All such cells, since a course's rule can change several. All others written are new. */
  public List<Integer> allOverwritten() {
    return overwritten;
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

  /** The step's last collection, if copies are kept. */
  Optional<CollectionEvent> collection() {
    return Optional.ofNullable(beforeMarking).map(copy -> new CollectionEvent(copy, lostCell));
  }

  @Override
  public void wrote(int address) {
    if (!hasWritten(address)) {
      overwritten.add(address);
      allocated(address);
    }
  }

  @Override
  public void allocated(int address) {
    if (writes == written.length) {
      written = Arrays.copyOf(written, 2 * writes);
    }
    written[writes++] = address;
  }

  @Override
  public void collecting() {
    collections++;
    inUseBefore = vm.memory().inUse();
    beforeMarking = keepsCopy ? vm.copy() : null;
  }

  /** Under {@code --without-w}, faults if the collection freed the cell that W still needs. */
  @Override
  public void collected() {
    Memory memory = vm.memory();
    freed += inUseBefore - memory.inUse();
    int held = vm.get(Register.W);
    if (memory.tag(held) == Tag.FREE) {
      lostCell = held;
      throw Fault.atRunTime(
          vm.nextName()
              + " uses cell "
              + held
              + ", which collection "
              + memory.heap().collections()
              + " has just taken",
          "only W held that cell, and W is left out of the roots");
    }
  }
}
