package secd.vm;

import org.jspecify.annotations.Nullable;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.isa.Rule;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;

/** Recognises the states in which an instruction's general rule does not apply. */
final class SpecialCases {
  private final Stepper m;
  private final Memory memory;
  private final boolean tailCalls;

  SpecialCases(Stepper stepper, boolean tailCalls) {
    this.m = stepper;
    this.memory = stepper.memory;
    this.tailCalls = tailCalls;
  }

  /** The case that the registers are in. They have passed their {@link Preconditions}. */
  Rule.@Nullable Case find(@Nullable Instruction instruction) {
    if (instruction == null) {
      return Rule.Case.END_OF_CODE;
    } else if (instruction == Op.AP && isFinalApWithoutCall(m)) {
      return Rule.Case.FINAL_AP;
    } else if ((instruction == Op.AP || instruction == Op.RAP)
        && tailCalls
        && tailCallDump() != Cells.NIL) {
      return instruction == Op.AP ? Rule.Case.TAIL_AP : Rule.Case.TAIL_RAP;
    } else if (instruction == Op.AP0 && !memory.isRecipe(m.first(m.s))) {
      return Rule.Case.FORCE_VALUE;
    }
    return instruction == Op.AP0 && memory.tag(m.first(m.s)) == Tag.FORCED
        ? Rule.Case.FORCE_AGAIN
        : null;
  }

  /** Whether the next AP is the one that applies the program's value to its arguments. */
  static boolean isFinalAp(Stepper m) {
    return m.d == Cells.NIL
        && m.cddr(m.s) == Cells.NIL
        && m.code.instructionAt(m.cdr(m.c)) == Op.STOP;
  }

  /** Without arguments, the value of a book program is applied only if a LAMBDA made it. */
  static boolean isFinalApWithoutCall(Stepper m) {
    return isFinalAp(m)
        && m.code.notation().isBook()
        && m.second(m.s) == Cells.NIL
        && !m.memory.isClosure(m.first(m.s));
  }

  /** If only JOINs and an RTN follow the next call, the dump that the RTN would find; else NIL. */
  int tailCallDump() {
    int next = m.cdr(m.c);
    int dump = m.d;
    while (Dumps.startsWithBranch(memory, dump) && m.code.instructionAt(next) == Op.JOIN) {
      next = m.car(dump);
      dump = m.cdr(dump);
    }
    return memory.tag(dump) == Tag.CALL && m.code.instructionAt(next) == Op.RTN ? dump : Cells.NIL;
  }
}
