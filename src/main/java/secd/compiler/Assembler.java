package secd.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.codegen.Nesting;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.CourseOp;
import secd.isa.Data;
import secd.isa.DebugInfo;
import secd.isa.Instruction;
import secd.isa.Instructions;
import secd.isa.Notation;
import secd.isa.Op;
import secd.isa.SourceInfo;
import secd.isa.Strategy;
import secd.memory.Memory;
import secd.syntax.Datum;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;

/**
 * Loads object code, in which an instruction is a number or a mnemonic. Constants are left alone,
 * and so is whatever is no instruction: bad code is a fault only once the machine reaches it.
 */
final class Assembler {
  private final Memory memory;
  private final DebugInfo debugInfo;
  private final Notation notation;
  private final Nesting nesting;

  /** What follows the LDs that have been read: AP0, AP, or anything else. */
  private boolean forcesVariable;

  private boolean callsVariable;
  private boolean leavesVariable;

  Assembler(Memory memory, DebugInfo debugInfo, Notation notation, Nesting nesting) {
    this.notation = notation;
    this.nesting = nesting;
    this.memory = memory;
    this.debugInfo = debugInfo;
  }

  /**
   * Whether the code read so far uses its variables as {@code strategy} does. By need each is
   * forced. By name each is called, except the recipe of a DELAY, which is forced.
   */
  boolean fits(Strategy strategy) {
    return switch (strategy) {
      case VALUE -> true;
      case NEED -> !callsVariable && !leavesVariable;
      case NAME -> !leavesVariable && (callsVariable || !forcesVariable);
    };
  }

  private void noteLoad(@Nullable Instruction next) {
    forcesVariable |= next == Op.AP0;
    callsVariable |= next == Op.AP;
    leavesVariable |= next != Op.AP0 && next != Op.AP;
  }

  int closure(Datum.Pair closure) {
    return memory.cons(code(closure.car(), 0), Data.load(memory, closure.cdr()));
  }

  int code(Datum code, int depth) {
    nesting.require(depth, code.at());
    var items = new ArrayList<Integer>();
    var calls = new HashMap<Integer, Position>();
    Datum rest = code;
    while (rest instanceof Datum.Pair pair) {
      Instruction instruction = instruction(pair.car());
      int opcode = opcodeCell(pair.car(), instruction);
      debugInfo.put(
          opcode, new SourceInfo(pair.car().at(), null).withCall(calls.get(items.size()), false));
      items.add(opcode);
      rest = instruction == null ? pair.cdr() : operands(instruction, pair.cdr(), items, depth);
      if (instruction == Op.LD) {
        noteLoad(rest instanceof Datum.Pair next ? instruction(next.car()) : null);
      }
      if (instruction == Op.AP
          || instruction == Op.RAP
          || instruction == Op.AP0
          || instruction instanceof CourseOp) {
        calls.put(items.size(), pair.car().at());
      }
    }
    int list = Data.load(memory, rest);
    for (int i = items.size() - 1; i >= 0; i--) {
      list = memory.cons(items.get(i), list);
    }
    return list;
  }

  /** Adds the operands to {@code items}, and gives what follows them. */
  private Datum operands(Instruction instruction, Datum code, List<Integer> items, int depth) {
    Datum rest = code;
    int count = notation.operandCount(instruction);
    for (int i = 0; i < count && rest instanceof Datum.Pair pair; i++) {
      items.add(
          instruction.operands().areCode()
                  || (instruction instanceof CourseOp && startsAsCode(pair.car()))
              ? code(pair.car(), depth + 1)
              : Data.load(
                  memory,
                  instruction.operands() == Instruction.Operands.INDEX
                      ? asIndex(pair.car())
                      : pair.car()));
      rest = pair.cdr();
    }
    return rest;
  }

  /** Where object code has floats, the index {@code (1.2)} has been read as a list of one. */
  private static Datum asIndex(Datum operand) {
    return operand instanceof Datum.Pair pair
            && pair.car() instanceof Datum.Real
            && pair.cdr().isNil()
        ? Reader.readOne(
            new Source("index", "(" + pair.car().at().text() + ")"), LexicalSyntax.BOOK_OBJECT, "")
        : operand;
  }

  private boolean startsAsCode(Datum list) {
    return list instanceof Datum.Pair pair && instruction(pair.car()) != null;
  }

  /** Each instruction has a cell of its own, by which its position is found. */
  private int opcodeCell(Datum written, @Nullable Instruction instruction) {
    if (instruction == null || !(written instanceof Datum.Symbol name)) {
      return Data.load(memory, written);
    }
    return notation.hasNumberedOpcodes()
        ? memory.number(instruction.opcode())
        : memory.symbolCopy(name.name());
  }

  private @Nullable Instruction instruction(Datum datum) {
    if (datum instanceof Datum.Int number) {
      return notation.hasNumberedOpcodes() && number.value().bitLength() < Long.SIZE
          ? Instructions.withOpcode(number.value().longValue())
          : null;
    }
    return datum instanceof Datum.Symbol symbol ? notation.instructionNamed(symbol.name()) : null;
  }
}
