package secd.isa;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import secd.memory.Memory;
import secd.memory.Tag;

/**
 * Reads the instructions of code lists in a memory. In the book's notation an instruction is an Int
 * cell, its opcode. In any other it is a Symbol cell, with the name that it was written under.
 */
public record CodeReader(Memory memory, Notation notation) {
  /** The instruction that the list {@code code} starts with, whatever follows it. */
  public @Nullable Instruction instructionAt(int code) {
    if (!memory.isPair(code)) {
      return null;
    }
    int first = memory.car(code);
    if (notation.isBook()) {
      return memory.tag(first) == Tag.INT ? Instructions.withOpcode(memory.word(first)) : null;
    }
    return memory.isSymbol(first) ? notation.instructionNamed(memory.name(first)) : null;
  }

  /** The name of the instruction that {@code code} is known to start with. */
  public String nameAt(int code) {
    return notation.isBook()
        ? requireNonNull(instructionAt(code)).mnemonic()
        : memory.name(memory.car(code));
  }

  /** Decodes the start of {@code code}; null if that is no instruction or lacks an operand. */
  public @Nullable Decoded decode(int code) {
    Instruction instruction = instructionAt(code);
    if (instruction == null) {
      return null;
    }
    var operands = new ArrayList<Integer>();
    int rest = memory.cdr(code);
    while (operands.size() < instruction.operands().count()) {
      if (!memory.isPair(rest)) {
        return null;
      }
      operands.add(memory.car(rest));
      rest = memory.cdr(rest);
    }
    return new Decoded(instruction, code, operands, rest);
  }

  /** What an operand of LD means, counted from 0; null if it is no index. */
  public @Nullable Index index(int operand) {
    if (!memory.isPair(operand)) {
      return null;
    }
    int second = memory.cdr(operand);
    if (!notation.isBook() && memory.isPair(second) && memory.isNil(memory.cdr(second))) {
      second = memory.car(second); // (i j) stands for (i . j).
    }
    int frame = fromZero(memory.car(operand));
    int slot = fromZero(second);
    return frame < 0 || slot < 0 ? null : new Index(frame, slot);
  }

  private int fromZero(int cell) {
    long number = memory.tag(cell) == Tag.INT ? memory.word(cell) : -1;
    return number < 0 || number > Memory.MAX_LIMIT ? -1 : (int) number - notation.firstIndex();
  }

  /** Whether {@code list} starts as code does. A pair whose car does may be applied. */
  public boolean looksLikeCode(int list) {
    return notation.isBook()
        ? memory.isPair(list) && memory.isInt(memory.car(list))
        : instructionAt(list) != null;
  }
}
