package secd.vm;

import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.isa.Rule;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;

/** Recognises the states in which an instruction's general rule does not apply. */
final class SpecialCases {
  private final Preconditions m;
  private final Memory memory;
  private final boolean tailCalls;

  SpecialCases(Preconditions machine, boolean tailCalls) {
    this.m = machine;
    this.memory = machine.memory;
    this.tailCalls = tailCalls;
  }

  /** The case that the next step is in, for a view. A step that is about to fault is in none. */
  Rule.@Nullable Case find() {
    try {
      return find(m.code.instructionAt(m.c));
    } catch (Fault fault) {
      return null;
    }
  }

  private Rule.@Nullable Case find(@Nullable Instruction instruction) {
    if (instruction == null) {
      m.needEndOfCode();
      return Rule.Case.END_OF_CODE;
    } else if (instruction == Op.AP) {
      m.needFunctionAndArguments();
      return isFinalApWithoutCall() ? Rule.Case.FINAL_AP : isTailCall() ? Rule.Case.TAIL_AP : null;
    } else if (instruction == Op.RAP) {
      m.needFunctionInDummyFrame();
      return isTailCall() ? Rule.Case.TAIL_RAP : null;
    }
    m.needValue();
    if (instruction == Op.AP0 && !memory.isRecipe(m.first(m.s))) {
      return Rule.Case.FORCE_VALUE;
    } else if (instruction == Op.AP0 && memory.tag(m.first(m.s)) == Tag.FORCED) {
      return Rule.Case.FORCE_AGAIN;
    }
    return null;
  }

  /** Whether the next AP is the one that applies the program's value to its arguments. */
  boolean isFinalAp() {
    return m.d == Cells.NIL
        && m.cddr(m.s) == Cells.NIL
        && m.code.instructionAt(m.cdr(m.c)) == Op.STOP;
  }

  /** Without arguments, the value of a book program is applied only if a LAMBDA made it. */
  boolean isFinalApWithoutCall() {
    return isFinalAp()
        && m.code.notation().hasFinalAp()
        && m.second(m.s) == Cells.NIL
        && !memory.isClosure(m.first(m.s));
  }

  /** Whether only JOINs and an RTN follow the next call, on a machine that makes tail calls. */
  boolean isTailCall() {
    if (!tailCalls) {
      return false;
    }
    int next = m.cdr(m.c);
    int dump = m.d;
    while (Dumps.startsWithBranch(memory, dump) && m.code.instructionAt(next) == Op.JOIN) {
      next = m.car(dump);
      dump = m.cdr(dump);
    }
    return memory.tag(dump) == Tag.CALL && m.code.instructionAt(next) == Op.RTN;
  }
}
