package secd.jit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import secd.isa.CodeReader;
import secd.isa.Decoded;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.memory.Cells;

/**
 * Checks that lazy code is as the compiler makes it: a recipe only goes into a pair, and whatever
 * is fetched is forced. Such code cannot tell a recipe from its value, and has no input or output.
 */
final class RegularLazyCode {
  private static final List<Instruction> START = List.of(Op.LDC, Op.LDC, Op.AP, Op.AP, Op.STOP);

  private final CodeReader reader;
  private final Deque<Integer> waiting = new ArrayDeque<>();
  private final Set<Integer> seen = new HashSet<>();

  /** What is known of an item of S. */
  private enum Item {
    VALUE,
    RECIPE,
    /** A list whose spine holds no recipe, as the arguments of a call must be. */
    LIST
  }

  private RegularLazyCode(CodeReader reader) {
    this.reader = reader;
  }

  /** Whether {@code code} is the loader's start of a program that is regular throughout. */
  static boolean isProgram(CodeReader reader, int code) {
    var start = new ArrayList<Decoded>();
    int next = code;
    for (Instruction instruction : START) {
      Decoded decoded = reader.decode(next);
      if (decoded == null || decoded.instruction() != instruction) {
        return false;
      }
      start.add(decoded);
      next = decoded.next();
    }
    int closure = start.get(1).operand(0);
    return reader.memory().isPair(closure)
        && new RegularLazyCode(reader).allFrom(reader.memory().car(closure));
  }

  private boolean allFrom(int code) {
    waiting.push(code);
    while (!waiting.isEmpty()) {
      if (!isRegular(waiting.pop())) {
        return false;
      }
    }
    return true;
  }

  private boolean isRegular(int code) {
    var stack = new ArrayDeque<Item>();
    Instruction previous = Op.JOIN;
    for (Decoded decoded = reader.decode(code);
        decoded != null && seen.add(decoded.address());
        decoded = reader.decode(decoded.next())) {
      Instruction instruction = decoded.instruction();
      boolean hasFetched = previous == Op.LD || previous == Op.CAR || previous == Op.CDR;
      if (hasFetched != (instruction == Op.AP0)
          || (instruction == Op.RAP && previous != Op.LDF)
          || stack.size() < instruction.inputs()
          || !apply(decoded, stack)) {
        return false;
      } else if (instruction == Op.RTN || instruction == Op.JOIN || instruction == Op.UPD) {
        return stack.size() == 1 && stack.pop() != Item.RECIPE;
      }
      previous = instruction;
    }
    return false;
  }

  /** Does to {@code stack} what the instruction would; false if it is not allowed there. */
  private boolean apply(Decoded decoded, Deque<Item> stack) {
    Instruction instruction = decoded.instruction();
    if (instruction == Op.CONS) {
      stack.pop();
      stack.push(stack.pop() == Item.LIST ? Item.LIST : Item.VALUE);
      return true;
    } else if (instruction == Op.DUM
        || instruction == Op.RTN
        || instruction == Op.JOIN
        || instruction == Op.UPD) {
      return true;
    }
    Item last = Item.VALUE;
    for (int i = 0; i < instruction.inputs() && last != Item.RECIPE; i++) {
      last = stack.pop();
    }
    if (instruction == Op.LDF || instruction == Op.LDE || instruction == Op.SEL) {
      waiting.addAll(decoded.operands());
    }
    boolean isNil = instruction == Op.LDC && decoded.operand(0) == Cells.NIL;
    stack.push(instruction == Op.LDE ? Item.RECIPE : isNil ? Item.LIST : Item.VALUE);
    if (instruction == Op.AP || instruction == Op.RAP) {
      return last == Item.LIST;
    }
    return last != Item.RECIPE
        && instruction != Op.STOP
        && instruction.family() == Instruction.Family.COMMON;
  }
}
