package secd.isa;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Position;
import secd.memory.Memory;

/**
 * The {@link SourceInfo} of each instruction of a program. It is keyed by the address of the
 * opcode's cell, so it is also found from a copy of the Cons that holds the opcode.
 */
public final class DebugInfo {
  private @Nullable SourceInfo[] byOpcodeCell = new SourceInfo[0];

  public DebugInfo copy() {
    var copy = new DebugInfo();
    copy.byOpcodeCell = byOpcodeCell.clone();
    return copy;
  }

  /** What is known of the first instruction of {@code code}. */
  public @Nullable SourceInfo of(Memory memory, int code) {
    return memory.isPair(code) ? get(memory.car(code)) : null;
  }

  public @Nullable SourceInfo get(int opcodeCell) {
    return opcodeCell < byOpcodeCell.length ? byOpcodeCell[opcodeCell] : null;
  }

  public void put(int opcodeCell, SourceInfo info) {
    if (opcodeCell >= byOpcodeCell.length) {
      byOpcodeCell = Arrays.copyOf(byOpcodeCell, Math.max(opcodeCell + 1, 2 * byOpcodeCell.length));
    }
    byOpcodeCell[opcodeCell] = info;
  }

  /** The names of E at the first instruction of {@code code}. */
  public @Nullable Names namesAt(Memory memory, int code) {
    SourceInfo info = of(memory, code);
    return info == null ? null : info.names();
  }

  /** Records that the call at {@code call} returns to {@code code}. */
  public void setCall(Memory memory, int code, Position call, boolean isLet) {
    SourceInfo info = of(memory, code);
    if (info != null) {
      put(memory.car(code), info.withCall(call, isLet));
    }
  }

  /** No cell from this address on is an instruction's. */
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
