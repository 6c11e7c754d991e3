package secd.web;

import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.isa.Decoded;
import secd.isa.Dialect;
import secd.isa.Instruction;
import secd.isa.LabelledGraph;
import secd.isa.PlainGraph;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.syntax.Graph;
import secd.syntax.Printer;
import secd.vm.Vm;

/** Values and code as short texts. */
public final class ShortTexts extends LabelledGraph {
  /** A longer number would take longer to print than a step may. */
  private static final int LONGEST_NUMBER_IN_BITS = 10_000;

  ShortTexts(Vm vm) {
    super(vm.memory(), vm.notes());
  }

  /** The value of a machine that has halted, as {@code secd run} prints it. */
  static String result(Vm vm, int width) {
    Graph plain =
        new PlainGraph(vm.memory()) {
          @Override
          public @Nullable String leaf(int node) {
            return isHuge(memory, node) ? sizeOf(memory, node) : super.leaf(node);
          }
        };
    return Printer.text(
        vm.dialect() == Dialect.BOOK ? plain : new ShortTexts(vm), vm.result(), width);
  }

  @Override
  public @Nullable String leaf(int node) {
    return node != dummyFrame() && isHuge(memory, node) ? sizeOf(memory, node) : super.leaf(node);
  }

  private static boolean isHuge(Memory memory, int cell) {
    return memory.tag(cell) == Tag.BIG_INT
        && memory.integer(cell).bitLength() > LONGEST_NUMBER_IN_BITS;
  }

  private static String sizeOf(Memory memory, int number) {
    return "#<number of " + Diagnostic.count(memory.integer(number).bitLength(), "bit") + ">";
  }

  String text(int value, int width) {
    return Printer.text(this, value, width);
  }

  /** A code list with mnemonics, as in {@code (LD (0 . 0) RTN)}, of about {@code width}. */
  String code(int list, int width) {
    var words = new StringJoiner(" ", "(", ")");
    Decoded next = Decoded.at(memory, list);
    if (next == null) {
      return text(list, width);
    }
    for (; next != null && words.length() < width / 2; next = Decoded.at(memory, next.next())) {
      words.add(instruction(next, width / 2));
    }
    return (next == null ? words : words.add("…")).toString();
  }

  /** One instruction, with its operand unless that is code. */
  String instruction(Decoded decoded, int width) {
    Instruction instruction = decoded.instruction();
    return instruction.mnemonic()
        + (instruction.operands().areCode()
            ? " (…)".repeat(decoded.operands().size())
            : decoded.operands().isEmpty() ? "" : " " + text(decoded.operand(0), width));
  }
}
