package secd.isa;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.memory.Memory;
import secd.memory.Tag;

/**
 * Reads the instructions of code lists in a memory. Where opcodes are numbered an instruction is an
 * Int cell. Elsewhere it is a Symbol cell, with the name that it was written under.
 */
public final class CodeReader {
  private final Memory memory;
  private final Language language;
  private final Notation notation;
  private final byte opcodeTag;

  /**
   * The instructions that have been met, by the word of their cell: an opcode or a name's number.
   */
  private @Nullable Instruction[] byWord = new Instruction[0];

  public CodeReader(Memory memory, Language language) {
    this.memory = memory;
    this.language = language;
    this.notation = language.notation();
    this.opcodeTag = notation.hasNumberedOpcodes() ? Tag.INT : Tag.SYMBOL;
  }

  /** A reader of the strict dialect. */
  public CodeReader(Memory memory, Notation notation) {
    this(memory, new Language(Dialect.BOOK, notation));
  }

  public Memory memory() {
    return memory;
  }

  public Notation notation() {
    return notation;
  }

  /** The instruction of this language that the list {@code code} starts with, whatever follows. */
  public @Nullable Instruction instructionAt(int code) {
    if (!memory.isPair(code) || memory.tag(memory.car(code)) != opcodeTag) {
      return null;
    }
    long word = memory.word(memory.car(code));
    Instruction known = word >= 0 && word < byWord.length ? byWord[(int) word] : null;
    return known != null ? known : lookUp(memory.car(code));
  }

  private @Nullable Instruction lookUp(int cell) {
    long word = memory.word(cell);
    Instruction instruction =
        notation.hasNumberedOpcodes()
            ? Instructions.withOpcode(word)
            : notation.instructionNamed(memory.name(cell));
    if (instruction == null || !language.has(instruction)) {
      return null;
    }
    byWord = Arrays.copyOf(byWord, Math.max(byWord.length, (int) word + 1));
    byWord[(int) word] = instruction;
    return instruction;
  }

  /** The name of the instruction that {@code code} is known to start with. */
  public String nameAt(int code) {
    return notation.hasNumberedOpcodes()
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
    var decoded =
        new Decoded(
            instruction,
            code,
            operands,
            instruction.operands().areCode() ? operands : List.of(),
            rest);
    return notation.hasRules() ? withCourseOperands(decoded) : decoded;
  }

  /**
   * Adds the operands that only a course's rules take. A rule does not say which are code, so those
   * that start with an instruction count as that.
   */
  private @Nullable Decoded withCourseOperands(Decoded builtIn) {
    Instruction instruction = builtIn.instruction();
    var operands = new ArrayList<>(builtIn.operands());
    var lists = new ArrayList<>(builtIn.code());
    int due = notation.operandCount(instruction);
    int rest = builtIn.next();
    while (operands.size() < notation.mostOperands(instruction)
        && memory.isPair(rest)
        && (operands.size() < due || instructionAt(rest) == null)) {
      operands.add(memory.car(rest));
      if (looksLikeCode(memory.car(rest))) {
        lists.add(memory.car(rest));
      }
      rest = memory.cdr(rest);
    }
    return operands.size() < due
        ? null
        : new Decoded(instruction, builtIn.address(), operands, lists, rest);
  }

  /** What an operand of LD means, counted from 0; null if it is no index. */
  public @Nullable Index index(int operand) {
    if (!memory.isPair(operand)) {
      return null;
    }
    int second = memory.cdr(operand);
    if (memory.isPair(second)
        && !notation.hasNumberedOpcodes()
        && memory.isNil(memory.cdr(second))) {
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
    return notation.hasNumberedOpcodes()
        ? memory.isPair(list) && memory.isInt(memory.car(list))
        : instructionAt(list) != null;
  }
}
