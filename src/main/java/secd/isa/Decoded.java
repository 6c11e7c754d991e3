package secd.isa;

import java.util.List;

/**
 * An instruction in memory, with its operands.
 *
 * @param next the code that follows the operands
 */
public record Decoded(Instruction instruction, int address, List<Integer> operands, int next) {

  public int operand(int index) {
    return operands.get(index);
  }
}
