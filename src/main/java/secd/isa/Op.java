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
  READ(25, 0, Operands.NONE, Family.INPUT_OUTPUT),
  PRINT(26, 1, Operands.NONE, Family.INPUT_OUTPUT),
  IMPLODE(27, 1, Operands.NONE, Family.INPUT_OUTPUT),
  EXPLODE(28, 1, Operands.NONE, Family.INPUT_OUTPUT),
  SOR(31, 0, Operands.TWO_CODES, Family.STRICT),
  NON(32, 0, Operands.NONE, Family.STRICT),
  ERROR(56, 1, Operands.NONE, Family.STRICT),
  TRACE(57, 2, Operands.NONE, Family.STRICT),
  NUMBER(58, 1, Operands.NONE, Family.STRICT),
  SYMBOL(59, 1, Operands.NONE, Family.STRICT),
  NIL(NO_OPCODE, 0, Operands.NONE, Family.COURSES),
  NULL(NO_OPCODE, 1, Operands.NONE, Family.COURSES);

  private final int opcode;
  private final int inputs;
  private final Operands operands;
  private final Family family;

  Op(int opcode, int inputs) {
    this(opcode, inputs, Operands.NONE);
  }

  Op(int opcode, int inputs, Operands operands) {
    this(opcode, inputs, operands, Family.COMMON);
  }

  Op(int opcode, int inputs, Operands operands, Family family) {
    this.opcode = opcode;
    this.inputs = inputs;
    this.operands = operands;
    this.family = family;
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
    return family;
  }

  @Override
  public boolean isBinaryOperator() {
    return this == EQ;
  }
}
