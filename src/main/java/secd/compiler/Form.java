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
    CONS,
    IF,
    LAMBDA,
    LET,
    LETREC,
    DELAY,
    OR,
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

  boolean hasFixedOperands() {
    return kind == Kind.OPERATION || !operands.isEmpty();
  }
}
