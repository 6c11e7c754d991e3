package secd.isa;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Position;
import secd.memory.Memory;

/**
 * The notes of a program, by the address of each instruction's opcode cell. Keyed so, a note also
 * serves a copy of the Cons that holds the opcode.
 */
public final class DebugInfo {
  private @Nullable SourceInfo[] byOpcodeCell = new SourceInfo[0];

  public DebugInfo copy() {
    var copy = new DebugInfo();
    copy.byOpcodeCell = byOpcodeCell.clone();
    return copy;
  }

  /** The note of the first instruction of {@code code}. */
  public @Nullable SourceInfo of(Memory memory, int code) {
    return memory.isPair(code) ? get(memory.car(code)) : null;
  }

  public @Nullable SourceInfo get(int opcodeCell) {
    return opcodeCell < byOpcodeCell.length ? byOpcodeCell[opcodeCell] : null;
  }

  public void put(int opcodeCell, SourceInfo note) {
    if (opcodeCell >= byOpcodeCell.length) {
      byOpcodeCell = Arrays.copyOf(byOpcodeCell, Math.max(opcodeCell + 1, 2 * byOpcodeCell.length));
    }
    byOpcodeCell[opcodeCell] = note;
  }

  /** Records that the call at {@code call} returns to {@code code}. */
  public void setCall(Memory memory, int code, Position call, boolean isLet) {
    SourceInfo note = of(memory, code);
    if (note != null) {
      put(memory.car(code), new SourceInfo(note.at(), note.names(), call, isLet));
    }
  }

  /** No cell from this address on has a note. */
  public int end() {
    return byOpcodeCell.length;
  }

  public void forgetDead(IntPredicate isLive) {
    for (int cell = 0; cell < byOpcodeCell.length; cell++) {
      if (byOpcodeCell[cell] != null && !isLive.test(cell)) {
        byOpcodeCell[cell] = null;
      }
    }
  }
}
