package secd.compiler;

import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.isa.Instruction;

/**
 * What a keyword means at the head of a list.
 *
 * @param operands a word for each operand, for messages; empty if their number varies
 * @param instruction what an {@link Kind#OPERATION} compiles to
 */
record Form(Kind kind, List<String> operands, @Nullable Instruction instruction) {
  enum Kind {
    QUOTE,
    OPERATION,
    /** CADR and its kin. */
    PATH,
    CONS,
    IF,
    LAMBDA,
    LET,
    LETREC,
    DELAY,
    OR,
    AND,
    EITHER,
    COND,
    LIST,
    ERROR
  }

  static Form of(Kind kind, String... operands) {
    return new Form(kind, List.of(operands), null);
  }

  static Form of(Instruction instruction, String... operands) {
    return new Form(Kind.OPERATION, List.of(operands), instruction);
  }

  /** The parameters of the function that it is when used as a value; none if it is no value. */
  List<String> parameters() {
    return switch (kind) {
      case OPERATION, PATH, CONS -> operands;
      case AND, EITHER -> List.of("a", "b");
      default -> List.of();
    };
  }

  boolean hasFixedOperands() {
    return kind == Kind.OPERATION || !operands.isEmpty();
  }
}
