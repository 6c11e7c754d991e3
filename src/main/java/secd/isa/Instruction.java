package secd.isa;

/** An instruction of the machine: an {@link Op}, or a {@link Primitive} on two integers. */
public sealed interface Instruction permits Op, Primitive {
  /** What follows an opcode in the code. */
  enum Operands {
    NONE(0),
    /** The pair {@code (frame . slot)}. */
    INDEX(1),
    CONSTANT(1),
    CODE(1),
    TWO_CODES(2);

    private final int count;

    Operands(int count) {
      this.count = count;
    }

    public int count() {
      return count;
    }

    public boolean areCode() {
      return this == CODE || this == TWO_CODES;
    }
  }

  int opcode();

  String mnemonic();

  Operands operands();

  /** The transition, as "before -> after" over S, E, C and D. */
  String rule();
}
