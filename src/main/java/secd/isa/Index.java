package secd.isa;

import secd.memory.Memory;
import secd.memory.Tag;

/** The operand of LD: item {@code slot} of frame {@code frame}, both counted from 0. */
public record Index(int frame, int slot) {
  /** Whether {@code operand} is a pair of two numbers that could be an index. */
  public static boolean isWellFormed(Memory memory, int operand) {
    return memory.isPair(operand)
        && isCount(memory, memory.car(operand))
        && isCount(memory, memory.cdr(operand));
  }

  /** Reads a well-formed operand. */
  public static Index of(Memory memory, int operand) {
    return new Index(
        (int) memory.word(memory.car(operand)), (int) memory.word(memory.cdr(operand)));
  }

  private static boolean isCount(Memory memory, int cell) {
    return memory.tag(cell) == Tag.INT
        && memory.word(cell) >= 0
        && memory.word(cell) <= Memory.MAX_LIMIT;
  }

  @Override
  public String toString() {
    return "(" + frame + " . " + slot + ")";
  }
}
