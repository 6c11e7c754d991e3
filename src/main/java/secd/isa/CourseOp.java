package secd.isa;

import java.util.Set;

/**
 * An instruction that only the rules of a notation file define. Its operands are those of its
 * rules: see {@link Notation#operandCount}.
 */
public record CourseOp(String mnemonic) implements Instruction {
  @Override
  public int opcode() {
    return NO_OPCODE;
  }

  @Override
  public Operands operands() {
    return Operands.NONE;
  }

  @Override
  public int inputs() {
    return 0;
  }

  @Override
  public Family family() {
    return Family.COURSES;
  }

  @Override
  public Set<Effect> effects() {
    return Set.of();
  }

  @Override
  public boolean isBinaryOperator() {
    return false;
  }

  @Override
  public String toString() {
    return mnemonic;
  }
}
