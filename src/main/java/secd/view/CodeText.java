package secd.view;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.isa.CodeReader;
import secd.isa.Decoded;
import secd.isa.Index;
import secd.isa.Instruction;
import secd.isa.Notation;
import secd.isa.ObjectCode;
import secd.isa.Op;
import secd.isa.PlainGraph;
import secd.syntax.Printer;

/** Object code on one line, and where two programs' code first differs. */
public final class CodeText {
  private static final int LONGEST_CONSTANT = 100_000;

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
      for (int list : lists(next)) {
        text.add(spelt(program, list, notation));
      }
    }
    return text.toString();
  }

  /** An instruction with its operand, unless that is code. */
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
    return decoded.operands().isEmpty() || instruction.operands().areCode()
        ? name
        : name + " " + constant(program, decoded.operand(0));
  }

  private static List<Integer> lists(Decoded decoded) {
    return decoded.instruction().operands().areCode() ? decoded.operands() : List.of();
  }

  /** The instructions that the code holds. */
  public static Set<Instruction> instructions(ObjectCode program) {
    var found = new LinkedHashSet<Instruction>();
    items(program).stream().map(Item::instruction).filter(Objects::nonNull).forEach(found::add);
    return found;
  }

  /** An instruction, the end of a list, or something in the code that is neither. */
  private record Item(@Nullable Instruction instruction, String text) {}

  /** The items in the order of writing. It keeps its own stack, since code may be of any depth. */
  private static List<Item> items(ObjectCode program) {
    var items = new ArrayList<Item>();
    CodeReader reader = program.codeReader();
    for (var waiting = new ArrayDeque<>(List.of(program.code())); !waiting.isEmpty(); ) {
      int code = waiting.pop();
      Decoded decoded = reader.decode(code);
      if (decoded == null) {
        items.add(
            new Item(
                null,
                reader.memory().isNil(code)
                    ? "the end of the list"
                    : Diagnostic.cut(
                        constant(
                            program,
                            reader.memory().isPair(code) ? reader.memory().car(code) : code))));
        continue;
      }
      items.add(new Item(decoded.instruction(), head(program, reader, decoded, reader.notation())));
      waiting.push(decoded.next());
      for (int i = lists(decoded).size() - 1; i >= 0; i--) {
        waiting.push(decoded.operand(i));
      }
    }
    return items;
  }

  /**
   * Where {@code theirs} first departs from {@code ours}; empty if they are the same in any
   * spelling.
   */
  public static Optional<String> firstDifference(ObjectCode ours, ObjectCode theirs) {
    List<Item> wanted = items(ours);
    List<Item> given = items(theirs);
    int number = 1;
    for (int i = 0; i < Math.min(wanted.size(), given.size()); i++) {
      if (!wanted.get(i).equals(given.get(i))) {
        return Optional.of(
            "instruction "
                + number
                + " is "
                + given.get(i).text()
                + ", where secd has "
                + wanted.get(i).text());
      }
      number += wanted.get(i).instruction() == null ? 0 : 1;
    }
    return Optional.empty();
  }

  private static String constant(ObjectCode program, int cell) {
    return Printer.text(new PlainGraph(program.memory()), cell, LONGEST_CONSTANT);
  }
}
