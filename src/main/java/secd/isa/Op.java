package secd.isa;

/** The instructions that are neither arithmetic nor comparisons of numbers. */
public enum Op implements Instruction {
  LD(1, 0, Operands.INDEX),
  LDC(2, 0, Operands.CONSTANT),
  LDF(3, 0, Operands.CODE),
  AP(4, 2),
  RTN(5, 1),
  DUM(6, 0),
  RAP(7, 2),
  SEL(8, 1, Operands.TWO_CODES),
  JOIN(9, 0),
  CAR(10, 1),
  CDR(11, 1),
  ATOM(12, 1),
  CONS(13, 2),
  EQ(14, 2),
  STOP(21, 1),
  LDE(22, 0, Operands.CODE),
  UPD(23, 1),
  AP0(24, 1),
  READ(25, 0),
  PRINT(26, 1),
  IMPLODE(27, 1),
  EXPLODE(28, 1),
  SOR(31, 0, Operands.TWO_CODES),
  NON(32, 0),
  ERROR(56, 1),
  TRACE(57, 2),
  NUMBER(58, 1),
  SYMBOL(59, 1),
  NIL(NO_OPCODE, 0),
  NULL(NO_OPCODE, 1);

  private final int opcode;
  private final int inputs;
  private final Operands operands;

  Op(int opcode, int inputs) {
    this(opcode, inputs, Operands.NONE);
  }

  Op(int opcode, int inputs, Operands operands) {
    this.opcode = opcode;
    this.inputs = inputs;
    this.operands = operands;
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
    return operands;
  }

  @Override
  public int inputs() {
    return inputs;
  }

  @Override
  public Family family() {
    return switch (this) {
      case READ, PRINT, IMPLODE, EXPLODE -> Family.INPUT_OUTPUT;
      case SOR, NON, ERROR, TRACE, NUMBER, SYMBOL -> Family.STRICT;
      case NIL, NULL -> Family.COURSES;
      default -> Family.COMMON;
    };
  }

  @Override
  public boolean isBinaryOperator() {
    return this == EQ;
  }
}
