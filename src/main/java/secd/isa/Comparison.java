package secd.isa;

import java.util.Set;
import secd.number.Arithmetic;

/** The comparisons of two integers. */
public enum Comparison implements Instruction {
  LEQ(20, "<="),
  LT(NO_OPCODE, "<"),
  GT(NO_OPCODE, ">"),
  GEQ(NO_OPCODE, ">=");

  private final int opcode;
  private final String sign;

  Comparison(int opcode, String sign) {
    this.opcode = opcode;
    this.sign = sign;
  }

  /**
   * Whether it holds of a and b, where {@code order} has the sign of {@code a - b}. None holds if
   * that is {@link Arithmetic#UNORDERED}.
   */
  public boolean holds(int order) {
    return order != Arithmetic.UNORDERED
        && switch (this) {
          case LEQ -> order <= 0;
          case LT -> order < 0;
          case GT -> order > 0;
          case GEQ -> order >= 0;
        };
  }

  /** As mathematics and Scheme write it. */
  public String sign() {
    return sign;
  }

  @Override
  public int opcode() {
    return opcode;
  }

  @Override
  public String mnemonic() {
    return name();
  }

  @Override
  public Operands operands() {
    return Operands.NONE;
  }

  @Override
  public int inputs() {
    return 2;
  }

  @Override
  public Family family() {
    return opcode == NO_OPCODE ? Family.COURSES : Family.COMMON;
  }

  @Override
  public Set<Effect> effects() {
    return Set.of();
  }
}
