package secd.isa;

import java.util.Set;

/** An instruction of the machine. {@link Rules} states what each does. */
public sealed interface Instruction permits Op, Primitive, Comparison, SchemeOp, Builtin, CourseOp {
  /** Which machines have an instruction. */
  enum Family {
    COMMON,
    /** Those of the strict dialect. */
    STRICT,
    /** The Oxford machine. */
    OXFORD,
    /** Those in a notation other than the book's. No numbers are agreed for these instructions. */
    COURSES,
    /** Those in a notation whose source is Scheme. */
    SCHEME
  }

  /** The opcode of an instruction that is known only by name. */
  int NO_OPCODE = -1;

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

  /** How many values it needs on the stack. */
  int inputs();

  Family family();

  Set<Effect> effects();

  /** Whether it has a left and a right operand, whose order on the stack a notation decides. */
  default boolean isBinaryOperator() {
    return true;
  }
}
