package secd.snapshot;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Map;
import secd.isa.Language;
import secd.json.BadJson;
import secd.memory.Cells;
import secd.memory.Marker;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Dumps;
import secd.vm.Register;

/**
 * Checks the lists that the stepper trusts because only it makes them: the stacks, the dumps and R.
 * Each must end, have whole entries, and be out of the program's reach. A Scheme program may hold a
 * whole dump as a continuation, and that dump is checked like D.
 */
final class SnapshotValidator {
  private final Memory memory;
  private final Language language;

  /** A course's rules can put any value in S and D, and the stepper then trusts neither. */
  private final boolean holdsAnyValue;

  /** Marks the cells that a program could get hold of. */
  private final Marker values;

  private final BitSet stacks = new BitSet();
  private final BitSet dumps = new BitSet();
  private final BitSet spines = new BitSet();
  private final BitSet endingLists = new BitSet();

  SnapshotValidator(Memory memory, Language language) {
    this.memory = memory;
    this.language = language;
    this.holdsAnyValue = language.notation().hasRules();
    this.values = new Marker(memory);
  }

  void check(Map<Register, Integer> registers, boolean halted) {
    int s = requireNonNull(registers.get(Register.S));
    int e = requireNonNull(registers.get(Register.E));
    int d = requireNonNull(registers.get(Register.D));
    require(!halted || memory.isPair(s), "S holds no result, though the machine has halted");
    choices(requireNonNull(registers.get(Register.R)));
    stack(halted ? Cells.NIL : s, "S");
    values.markFrom(e);
    values.markFrom(requireNonNull(registers.get(Register.C)));
    dump(d, true);
    outermostEnvironment(e, d);
    require(
        checkContinuations() || spines.stream().noneMatch(values.marks()::isMarked),
        "a cell of a stack, of the dump or of R is also part of a value");
  }

  /** Checks each dump that a Scheme program holds as a value, and says whether there is any. */
  private boolean checkContinuations() {
    boolean found = false;
    for (int cell = 0; language.notation().hasSchemeSource() && cell < memory.size(); cell++) {
      if (isCallEntry(cell) && values.marks().isMarked(cell)) {
        dump(cell, true);
        found = true;
      }
    }
    return found;
  }

  private boolean isCallEntry(int cell) {
    return memory.tag(cell) == Tag.CALL || memory.tag(cell) == Tag.UPDATE;
  }

  /** A continuation may return to a promise that has got its value since. */
  private boolean canBeUpdated(int recipe) {
    return memory.tag(recipe) == Tag.FORCING
        || (language.notation().hasSchemeSource() && memory.tag(recipe) == Tag.FORCED);
  }

  private void stack(int stack, String name) {
    if (holdsAnyValue) {
      values.markFrom(stack);
      return;
    }
    requireList(stack, name);
    for (int rest = stack; rest != Cells.NIL && !stacks.get(rest); rest = memory.cdr(rest)) {
      stacks.set(rest);
      values.markFrom(memory.car(rest));
    }
  }

  private void dump(int dump, boolean mayForce) {
    if (holdsAnyValue) {
      values.markFrom(dump);
      return;
    }
    requireList(dump, "the dump");
    for (int rest = dump; rest != Cells.NIL && !dumps.get(rest); rest = Dumps.rest(memory, rest)) {
      dumps.set(rest);
      if (isCallEntry(rest)) {
        require(hasItems(rest, 3), "the dump ends in the middle of an entry");
        stack(memory.car(rest), "a stack in the dump");
        values.markFrom(memory.car(memory.cdr(rest)));
      }
      if (memory.tag(rest) == Tag.UPDATE) {
        int stack = memory.car(rest);
        require(
            mayForce && stack != Cells.NIL && canBeUpdated(memory.car(stack)),
            "the dump's entry at cell " + rest + " is not forcing a recipe");
      }
      values.markFrom(Dumps.code(memory, rest));
    }
  }

  /** {@code R = (s e c d . r)} */
  private void choices(int r) {
    requireList(r, "R");
    int rest = r;
    while (rest != Cells.NIL) {
      require(hasItems(rest, 4), "R ends in the middle of a choice");
      stack(memory.car(rest), "a stack in R");
      int code = memory.cdr(memory.cdr(rest));
      values.markFrom(memory.car(memory.cdr(rest)));
      values.markFrom(memory.car(code));
      dump(memory.car(memory.cdr(code)), false);
      rest = memory.cdr(memory.cdr(code));
    }
  }

  /** The last STOP of a lazy program keeps the value that it is forcing in E. */
  private void outermostEnvironment(int e, int d) {
    int outermost = Dumps.outermostEnvironment(memory, e, d);
    require(
        !language.isLazy() || outermost == Cells.NIL || memory.isPair(outermost),
        "the outermost environment is not a list");
  }

  /** Many lists share one tail, which is followed once. */
  private void requireList(int list, String name) {
    int rest = list;
    for (; rest != Cells.NIL && !endingLists.get(rest); rest = memory.cdr(rest)) {
      require(memory.isPair(rest) && !spines.get(rest), name + " is not a list that ends in NIL");
      spines.set(rest);
    }
    for (int cell = list; cell != rest; cell = memory.cdr(cell)) {
      endingLists.set(cell);
    }
  }

  private boolean hasItems(int list, int count) {
    return count == 0 || (list != Cells.NIL && hasItems(memory.cdr(list), count - 1));
  }

  private static void require(boolean holds, String flaw) {
    if (!holds) {
      throw new BadJson(flaw);
    }
  }
}
