package secd.view;

import org.jspecify.annotations.Nullable;
import secd.isa.CodeReader;
import secd.isa.Instruction;
import secd.vm.Dumps;
import secd.vm.Register;

/** The role in which a cell is printed. For example, 21 is STOP in code and a number elsewhere. */
public enum Reading {
  VALUE,
  /** A value whose closures are opened to show their environments. */
  KNOT,
  /** The code of an opened closure. */
  NAME,
  /** The placeholder of a dummy frame. */
  OMEGA,
  /** The instruction that a code list starts with. */
  OPCODE,
  CODE,
  CONSTANT_THEN_CODE,
  BRANCH_THEN_CODE,
  TWO_BRANCHES,
  DUMP,
  DUMP_E,
  DUMP_C,
  CHOICES,
  CHOICE_E,
  CHOICE_C,
  CHOICE_D;

  public static Reading of(Register register) {
    return switch (register) {
      case C -> CODE;
      case D -> DUMP;
      case R -> CHOICES;
      default -> VALUE;
    };
  }

  /** How the car of {@code pair} is read, if the pair is read in this way. */
  public Reading ofCar(CodeReader reader, int pair) {
    return switch (this) {
      case KNOT -> KNOT;
      case CODE -> reader.instructionAt(pair) == null ? ofCourseOperand(reader, pair) : OPCODE;
      case BRANCH_THEN_CODE, TWO_BRANCHES, DUMP_C, CHOICE_C -> CODE;
      case DUMP -> Dumps.startsWithCall(reader.memory(), pair) ? VALUE : CODE;
      case CHOICE_D -> DUMP;
      default -> VALUE;
    };
  }

  /** The same, of its cdr. */
  public Reading ofCdr(CodeReader reader, int pair) {
    return switch (this) {
      case KNOT -> KNOT;
      case CODE -> afterOpcode(reader.instructionAt(pair));
      case CONSTANT_THEN_CODE, BRANCH_THEN_CODE -> CODE;
      case TWO_BRANCHES -> BRANCH_THEN_CODE;
      case DUMP -> Dumps.startsWithCall(reader.memory(), pair) ? DUMP_E : DUMP;
      case DUMP_E -> DUMP_C;
      case DUMP_C -> DUMP;
      case CHOICES -> CHOICE_E;
      case CHOICE_E -> CHOICE_C;
      case CHOICE_C -> CHOICE_D;
      case CHOICE_D -> CHOICES;
      default -> VALUE;
    };
  }

  /** An operand of a course's own instruction is code if it starts as code does. */
  private static Reading ofCourseOperand(CodeReader reader, int pair) {
    return reader.notation().hasRules() && reader.looksLikeCode(reader.memory().car(pair))
        ? CODE
        : VALUE;
  }

  private static Reading afterOpcode(@Nullable Instruction instruction) {
    return switch (instruction == null ? Instruction.Operands.NONE : instruction.operands()) {
      case NONE -> CODE;
      case INDEX, CONSTANT -> CONSTANT_THEN_CODE;
      case CODE -> BRANCH_THEN_CODE;
      case TWO_CODES -> TWO_BRANCHES;
    };
  }
}
