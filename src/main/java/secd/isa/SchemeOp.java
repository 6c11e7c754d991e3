package secd.isa;

import java.util.Set;

/**
 * The instructions that Scheme needs beyond the book's, apart from its {@link Builtin}s. Each gives
 * how many values it needs on S, what follows it in the code, and its effects.
 */
@SuppressWarnings("ImmutableEnumChecker") // Set.of gives a set that cannot change.
public enum SchemeOp implements Instruction {
  /** Assigns a variable. */
  ST(1, Operands.INDEX, Set.of(Effect.ASSIGNMENT)),
  SET_CAR(2, Operands.NONE, Set.of(Effect.DATA_CHANGE)),
  SET_CDR(2, Operands.NONE, Set.of(Effect.DATA_CHANGE)),
  /** Drops a value that nothing uses. */
  POP(1, Operands.NONE, Set.of()),
  /** Lets operands be computed from left to right, though CONS wants them the other way. */
  SWAP(2, Operands.NONE, Set.of()),
  /** Checks the count of arguments. */
  ARGS(0, Operands.CONSTANT, Set.of()),
  /** Loads the further arguments, as a list. */
  REST(0, Operands.CONSTANT, Set.of()),
  /** Captures the dump, which is the continuation. */
  SAVE(0, Operands.NONE, Set.of(Effect.CONTINUATION)),
  /** Returns to a captured dump. */
  RESTORE(2, Operands.NONE, Set.of(Effect.CONTINUATION));

  private final int inputs;
  private final Operands operands;
  private final Set<Effect> effects;

  SchemeOp(int inputs, Operands operands, Set<Effect> effects) {
    this.inputs = inputs;
    this.operands = operands;
    this.effects = effects;
  }

  @Override
  public int opcode() {
    return NO_OPCODE;
  }

  @Override
  public String mnemonic() {
    return name().replace('_', '-');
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
    return Family.SCHEME;
  }

  @Override
  public Set<Effect> effects() {
    return effects;
  }

  @Override
  public boolean isBinaryOperator() {
    return false;
  }
}
