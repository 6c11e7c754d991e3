package secd.isa;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.memory.Memory;
import secd.memory.Tag;

/**
 * How a course writes the machine. Every notation but the book's also has the instructions of
 * {@link Instruction.Family#COURSES}, keeps its code as names, and may end without STOP.
 *
 * @param firstIndex the number of the first frame, and of the first item, in LD's operand
 * @param topIsLeft whether the top of the stack is the left operand of arithmetic and comparisons
 * @param trueValue what a test gives when it holds; atoms are given as they print
 * @param falseValues a test gives the first, and SEL takes them all as false
 * @param names further names of instructions; an instruction compiles to the first that it has
 */
public record Notation(
    String name,
    boolean isBook,
    int firstIndex,
    boolean topIsLeft,
    String trueValue,
    List<String> falseValues,
    boolean hasSchemeSource,
    Map<String, Instruction> names) {
  /** Henderson's. Its SEL takes nothing but T as true. */
  public static final Notation BOOK =
      new Notation("book", true, 0, false, "T", List.of("F", "NIL"), false, Map.of());

  public String falseValue() {
    return falseValues.get(0);
  }

  /** The same machine, programmed in LispKit. */
  public Notation withLispKitSource() {
    return new Notation(name, isBook, firstIndex, topIsLeft, trueValue, falseValues, false, names);
  }

  /**
   * The comment that starts a saved program. If it names a file, the program is refused without
   * {@code --notation}, where the book's rules could give a wrong answer.
   */
  public String declaration() {
    return "notation: " + Diagnostic.printable(name, '_').replace(' ', '_');
  }

  /** A memory whose cells T and F hold this notation's truth values. */
  public Memory newMemory() {
    return new Memory(trueValue, falseValue());
  }

  /** Whether SEL takes its first branch on {@code value}. */
  public boolean isTrue(Memory memory, int value) {
    if (isBook || value == Memory.T || value == Memory.F) {
      return memory.isSymbol(value, Memory.T);
    } else if (memory.isSymbol(value)) {
      return !falseValues.contains(memory.name(value));
    }
    return memory.tag(value) != Tag.INT || !falseValues.contains(Long.toString(memory.word(value)));
  }

  /** The instruction that {@code word} names, in any case. */
  public @Nullable Instruction instructionNamed(String word) {
    Instruction instruction = names.get(word.toUpperCase(Locale.ROOT));
    instruction = instruction == null ? Instructions.named(word) : instruction;
    return isBook && instruction != null && instruction.family() == Instruction.Family.COURSES
        ? null
        : instruction;
  }

  /** The name that {@code instruction} compiles to. */
  public String nameOf(Instruction instruction) {
    for (var entry : names.entrySet()) {
      if (entry.getValue().equals(instruction)) {
        return entry.getKey();
      }
    }
    return instruction.mnemonic();
  }
}
