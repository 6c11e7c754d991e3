package secd.isa;

import java.util.List;

/**
 * An instruction in memory, with its operands.
 *
 * @param code those of the operands that are code lists
 * @param next the code that follows the operands
 */
public record Decoded(
    Instruction instruction, int address, List<Integer> operands, List<Integer> code, int next) {

  public int operand(int index) {
    return operands.get(index);
  }

  /** Whether the operand with this number is a code list. */
  public boolean isCode(int index) {
    return code.contains(operands.get(index));
  }
}
