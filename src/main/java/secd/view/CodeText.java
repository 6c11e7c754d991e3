package secd.view;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Position;
import secd.isa.CodeReader;
import secd.isa.Decoded;
import secd.isa.Index;
import secd.isa.Instruction;
import secd.isa.Notation;
import secd.isa.ObjectCode;
import secd.isa.Op;
import secd.isa.PlainGraph;
import secd.isa.SourceInfo;
import secd.memory.Memory;
import secd.syntax.Printer;

/** Object code as text: on one line, or as a list of its instructions. */
public final class CodeText {

  private CodeText() {}

  /** The code as it is in memory: with numbers for instructions, where the notation has those. */
  public static String of(ObjectCode program) {
    return constant(program, program.root());
  }

  /** Sound code, with the names and the indices that {@code notation} has for it. */
  public static String spelt(ObjectCode program, Notation notation) {
    return spelt(program, program.code(), notation);
  }

  private static String spelt(ObjectCode program, int code, Notation notation) {
    var text = new StringJoiner(" ", "(", ")");
    CodeReader reader = program.codeReader();
    for (Decoded next = reader.decode(code); next != null; next = reader.decode(next.next())) {
      text.add(head(program, reader, next, notation));
      for (int i = firstCode(next); i < next.operands().size(); i++) {
        int operand = next.operand(i);
        text.add(next.isCode(i) ? spelt(program, operand, notation) : constant(program, operand));
      }
    }
    return text.toString();
  }

  /** An instruction with those of its operands that come before any code. */
  private static String head(
      ObjectCode program, CodeReader reader, Decoded decoded, Notation notation) {
    Instruction instruction = decoded.instruction();
    if (instruction == Op.NIL && !notation.has(Op.NIL)) {
      return notation.nameOf(Op.LDC) + " NIL";
    }
    String name = notation.nameOf(instruction);
    Index index = instruction == Op.LD ? reader.index(decoded.operand(0)) : null;
    if (index != null) {
      return name
          + " "
          + notation.index(
              notation.firstIndex() + index.frame(), notation.firstIndex() + index.slot());
    }
    var text = new StringJoiner(" ").add(name);
    decoded
        .operands()
        .subList(0, firstCode(decoded))
        .forEach(it -> text.add(constant(program, it)));
    return text.toString();
  }

  /** The number of the first operand that is code, or else the number of operands. */
  private static int firstCode(Decoded decoded) {
    int count = decoded.operands().size();
    return IntStream.range(0, count).filter(decoded::isCode).findFirst().orElse(count);
  }

  /** The instructions that the code holds. */
  public static Set<Instruction> instructions(ObjectCode program) {
    var found = new LinkedHashSet<Instruction>();
    items(program).stream()
        .map(Item::decoded)
        .filter(Objects::nonNull)
        .forEach(it -> found.add(it.instruction()));
    return found;
  }

  /**
   * An instruction, the end of a list, or something in the code that is neither.
   *
   * @param text an instruction is shown with its operands, unless those are code
   * @param at its place; for the end of a list, that of the instruction before
   */
  public record Item(@Nullable Decoded decoded, String text, @Nullable Position at) {}

  /** Code or a constant that is still to be listed, and the place of the instruction before it. */
  private record Rest(int cell, boolean isCode, @Nullable Position after) {}

  /** The items in the order of writing. It keeps its own stack, since code may be of any depth. */
  public static List<Item> items(ObjectCode program) {
    var items = new ArrayList<Item>();
    CodeReader reader = program.codeReader();
    Memory memory = program.memory();
    var waiting = new ArrayDeque<>(List.of(new Rest(program.code(), true, null)));
    while (!waiting.isEmpty()) {
      Rest rest = waiting.pop();
      int code = rest.cell();
      if (!rest.isCode()) {
        items.add(new Item(null, constant(program, code), rest.after()));
        continue;
      }
      SourceInfo info = program.debugInfo().of(memory, code);
      Position at = info == null ? rest.after() : info.at();
      Decoded decoded = reader.decode(code);
      if (decoded == null) {
        int stray = memory.isPair(code) ? memory.car(code) : code;
        items.add(
            new Item(
                null, memory.isNil(code) ? "the end of the list" : constant(program, stray), at));
        continue;
      }
      items.add(new Item(decoded, head(program, reader, decoded, reader.notation()), at));
      waiting.push(new Rest(decoded.next(), true, at));
      for (int i = decoded.operands().size() - 1; i >= firstCode(decoded); i--) {
        waiting.push(new Rest(decoded.operand(i), decoded.isCode(i), at));
      }
    }
    return items;
  }

  private static String constant(ObjectCode program, int cell) {
    var text = new StringBuilder();
    Printer.print(new PlainGraph(program.memory()), cell, text);
    return text.toString();
  }
}
