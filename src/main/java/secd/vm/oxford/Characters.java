package secd.vm.oxford;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import secd.diagnostic.Fault;
import secd.isa.PlainGraph;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.syntax.Printer;
import secd.vm.Operations;
import secd.vm.Port;

/** Symbols as character codes and as output: what IMPLODE, EXPLODE and PRINT do with a value. */
final class Characters {
  private static final int LONGEST_NAME = 1 << 20;

  private Characters() {}

  /** The name that a code, or a list of codes, spells. The code of a space alone spells none. */
  static String implode(Memory memory, Operations operations, int codes) {
    if (memory.isInt(codes)) {
      String name = new String(Character.toChars(code(memory, operations, codes)));
      return name.equals(" ") ? "" : name;
    }
    var name = new StringBuilder();
    for (int rest = codes; !memory.isNil(rest); rest = memory.cdr(rest)) {
      if (!memory.isPair(rest) || name.length() > LONGEST_NAME) {
        throw Fault.atRunTime(
            "IMPLODE needs a character code or a forced list of them, not "
                + operations.show(codes));
      }
      name.appendCodePoint(code(memory, operations, memory.car(rest)));
    }
    return name.toString();
  }

  private static int code(Memory memory, Operations operations, int cell) {
    long code = memory.tag(cell) == Tag.INT ? memory.word(cell) : -1;
    if (code < 0
        || code > Character.MAX_CODE_POINT
        || Character.getType((int) code) == Character.SURROGATE) {
      throw Fault.atRunTime("IMPLODE needs a character code, not " + operations.show(cell));
    }
    return (int) code;
  }

  static int[] explode(Memory memory, Operations operations, int symbol) {
    if (!memory.isSymbol(symbol)) {
      throw Fault.atRunTime("EXPLODE needs a symbol, not " + operations.show(symbol));
    }
    return memory.name(symbol).codePoints().toArray();
  }

  /** Writes a value token by token, forcing nothing. */
  static void print(Memory memory, Operations operations, int value, Port port) {
    var tokens = new PlainGraph(memory);
    if (memory.isPair(value) && Printer.hasCycle(tokens, value)) {
      throw Fault.atRunTime("PRINT cannot write the circular value " + operations.show(value));
    }
    var rests = new ArrayDeque<Integer>();
    int next = value;
    while (true) {
      for (; memory.isPair(next); next = memory.car(next)) {
        port.print("(");
        rests.push(memory.cdr(next));
      }
      port.print(token(memory, tokens, next));
      while (!rests.isEmpty() && !memory.isPair(rests.element())) {
        int tail = rests.pop();
        if (!memory.isNil(tail)) {
          port.print(".");
          port.print(token(memory, tokens, tail));
        }
        port.print(")");
      }
      if (rests.isEmpty()) {
        return;
      }
      next = memory.car(rests.element());
      rests.push(memory.cdr(rests.pop()));
    }
  }

  private static String token(Memory memory, PlainGraph tokens, int leaf) {
    return memory.isRecipe(leaf) ? "**RECIPE**" : requireNonNull(tokens.leaf(leaf));
  }
}
