package secd.isa;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.memory.Memory;

/**
 * An instruction in memory, with its operands.
 *
 * @param next the code that follows the operands
 */
public record Decoded(Instruction instruction, int address, List<Integer> operands, int next) {
  /** Decodes the start of {@code code}; null if that is no instruction or lacks an operand. */
  public static @Nullable Decoded at(Memory memory, int code) {
    Instruction instruction = Instructions.at(memory, code);
    if (instruction == null) {
      return null;
    }
    var operands = new ArrayList<Integer>();
    int rest = memory.cdr(code);
    while (operands.size() < instruction.operands().count()) {
      if (!memory.isPair(rest)) {
        return null;
      }
      operands.add(memory.car(rest));
      rest = memory.cdr(rest);
    }
    return new Decoded(instruction, code, operands, rest);
  }

  public int operand(int index) {
    return operands.get(index);
  }
}
