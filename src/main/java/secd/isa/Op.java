package secd.isa;

import java.util.Set;

/**
 * The instructions that are neither arithmetic nor comparisons of numbers. Each gives its opcode,
 * how many values it needs on S, what follows it in the code, which machines have it, and its
 * effects.
 */
@SuppressWarnings("ImmutableEnumChecker") // Set.of gives a set that cannot change.
public enum Op implements Instruction {
  LD(1, 0, Operands.INDEX, Family.COMMON, Set.of()),
  LDC(2, 0, Operands.CONSTANT, Family.COMMON, Set.of()),
  LDF(3, 0, Operands.CODE, Family.COMMON, Set.of()),
  AP(4, 2, Operands.NONE, Family.COMMON, Set.of()),
  RTN(5, 1, Operands.NONE, Family.COMMON, Set.of()),
  DUM(6, 0, Operands.NONE, Family.COMMON, Set.of()),
  RAP(7, 2, Operands.NONE, Family.COMMON, Set.of(Effect.FRAME_CHANGE)),
  SEL(8, 1, Operands.TWO_CODES, Family.COMMON, Set.of()),
  JOIN(9, 0, Operands.NONE, Family.COMMON, Set.of()),
  CAR(10, 1, Operands.NONE, Family.COMMON, Set.of()),
  CDR(11, 1, Operands.NONE, Family.COMMON, Set.of()),
  ATOM(12, 1, Operands.NONE, Family.COMMON, Set.of()),
  CONS(13, 2, Operands.NONE, Family.COMMON, Set.of()),
  EQ(14, 2, Operands.NONE, Family.COMMON, Set.of()),
  STOP(21, 1, Operands.NONE, Family.COMMON, Set.of()),
  LDE(22, 0, Operands.CODE, Family.COMMON, Set.of()),
  UPD(23, 1, Operands.NONE, Family.COMMON, Set.of()),
  AP0(24, 1, Operands.NONE, Family.COMMON, Set.of()),
  READ(25, 0, Operands.NONE, Family.OXFORD, Set.of(Effect.INPUT)),
  PRINT(26, 1, Operands.NONE, Family.OXFORD, Set.of(Effect.OUTPUT, Effect.INSPECTION)),
  IMPLODE(27, 1, Operands.NONE, Family.OXFORD, Set.of(Effect.INSPECTION)),
  EXPLODE(28, 1, Operands.NONE, Family.OXFORD, Set.of()),
  SOR(31, 0, Operands.TWO_CODES, Family.STRICT, Set.of(Effect.CHOICE)),
  NON(32, 0, Operands.NONE, Family.STRICT, Set.of(Effect.CHOICE)),
  ERROR(56, 1, Operands.NONE, Family.STRICT, Set.of(Effect.INSPECTION)),
  TRACE(57, 2, Operands.NONE, Family.STRICT, Set.of(Effect.OUTPUT, Effect.INSPECTION)),
  NUMBER(58, 1, Operands.NONE, Family.STRICT, Set.of()),
  SYMBOL(59, 1, Operands.NONE, Family.STRICT, Set.of()),
  NIL(NO_OPCODE, 0, Operands.NONE, Family.COURSES, Set.of()),
  NULL(NO_OPCODE, 1, Operands.NONE, Family.COURSES, Set.of());

  private final int opcode;
  private final int inputs;
  private final Operands operands;
  private final Family family;
  private final Set<Effect> effects;

  Op(int opcode, int inputs, Operands operands, Family family, Set<Effect> effects) {
    this.opcode = opcode;
    this.inputs = inputs;
    this.operands = operands;
    this.family = family;
    this.effects = effects;
  }

  @Override
  public Set<Effect> effects() {
    return effects;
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
