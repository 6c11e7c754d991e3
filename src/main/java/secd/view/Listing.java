package secd.view;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.isa.CodeReader;
import secd.isa.CourseOp;
import secd.isa.DebugInfo;
import secd.isa.Decoded;
import secd.isa.Index;
import secd.isa.Instruction;
import secd.isa.Names;
import secd.isa.Op;
import secd.isa.SourceInfo;
import secd.memory.Memory;

/**
 * Object code as indented lines, one instruction a line. The disassembler and the page render it.
 */
public final class Listing {
  private static final int NO_INSTRUCTION = -1;

  /**
   * An instruction, a parenthesis, or something in the code that is neither.
   *
   * @param depth how many code lists it lies within
   * @param text the instruction with its operand, unless that is code
   * @param opensCode whether a code list opens after the text
   * @param opcode the address of an instruction's opcode cell; else negative
   * @param name the variable that it uses or the function that it makes, or else empty
   * @param comment what more there is to say of it
   */
  public record Line(
      int depth,
      String text,
      boolean opensCode,
      int opcode,
      String name,
      String comment,
      @Nullable SourceInfo info) {
    public boolean isInstruction() {
      return opcode >= 0;
    }
  }

  /** A code list that is being listed. */
  private static final class Block {
    int rest;

    /** For each operand that the last instruction still takes, whether it is code. */
    final Deque<Boolean> areCode = new ArrayDeque<>();

    Block(int code) {
      rest = code;
    }
  }

  private final CodeReader reader;
  private final Memory memory;
  private final DebugInfo debugInfo;
  private final IntFunction<String> data;
  private final Consumer<Line> out;
  private final BitSet listed = new BitSet();

  /** Nesting is kept here, since code may be deeper than Java's stack. */
  private final Deque<Block> open = new ArrayDeque<>();

  /** {@code data} gives the text of a constant. */
  public Listing(
      CodeReader reader, DebugInfo debugInfo, IntFunction<String> data, Consumer<Line> out) {
    this.reader = reader;
    this.memory = reader.memory();
    this.debugInfo = debugInfo;
    this.data = data;
    this.out = out;
  }

  /** Lists {@code code}, up to where it joins what has been listed already. */
  public void add(int code) {
    open.push(new Block(code));
    while (!open.isEmpty()) {
      Block block = open.element();
      if (!memory.isPair(block.rest) || listed.get(block.rest)) {
        close(block);
      } else {
        instruction(block);
      }
    }
  }

  private void close(Block block) {
    if (!memory.isNil(block.rest) && !memory.isPair(block.rest)) {
      out.accept(punctuation(". " + data.apply(block.rest)));
    }
    open.pop();
    Block outer = open.peek();
    if (outer != null) {
      operands(outer, punctuation(")"));
    }
  }

  /** Writes {@code line} with the operands that are due, up to the start of one that is code. */
  private void operands(Block block, Line line) {
    var text = new StringBuilder(line.text());
    boolean opensCode = false;
    while (!opensCode && !block.areCode.isEmpty() && memory.isPair(block.rest)) {
      int operand = take(block);
      opensCode = block.areCode.remove() && memory.isPair(operand);
      if (opensCode) {
        open.push(new Block(operand));
      } else {
        text.append(' ').append(data.apply(operand));
      }
    }
    out.accept(
        new Line(
            line.depth(),
            text.toString(),
            opensCode,
            line.opcode(),
            line.name(),
            line.comment(),
            line.info()));
  }

  private void instruction(Block block) {
    int at = block.rest;
    Instruction instruction = reader.instructionAt(at);
    int opcode = take(block);
    if (instruction == null) {
      out.accept(
          new Line(
              open.size(),
              data.apply(opcode),
              false,
              NO_INSTRUCTION,
              "",
              "not an instruction",
              null));
      return;
    }
    // LKIT-2's numbers stay as they are, since a program can look at its own code.
    boolean isAlias = memory.isInt(opcode) && memory.word(opcode) != instruction.opcode();
    String text = isAlias ? data.apply(opcode) : reader.nameAt(at);
    Decoded decoded = reader.decode(at);
    String name = decoded == null ? "" : nameOf(decoded, reader, debugInfo);
    String comment =
        isAlias
            ? instruction.mnemonic()
            : decoded != null && instruction == Op.LDF ? heading(decoded.operand(0)) : name;
    int count =
        decoded == null ? reader.notation().operandCount(instruction) : decoded.operands().size();
    for (int i = 0; i < count; i++) {
      block.areCode.add(decoded == null ? instruction.operands().areCode() : decoded.isCode(i));
    }
    operands(
        block, new Line(open.size(), text, false, opcode, name, comment, debugInfo.of(memory, at)));
  }

  private Line punctuation(String text) {
    return new Line(open.size(), text, false, NO_INSTRUCTION, "", "", null);
  }

  private int take(Block block) {
    listed.set(block.rest);
    int item = memory.car(block.rest);
    block.rest = memory.cdr(block.rest);
    return item;
  }

  private String heading(int body) {
    Names names = debugInfo.namesAt(memory, body);
    return names == null
        ? ""
        : (names.areParameters() ? names.function() + " " : "the body that sees ")
            + Diagnostic.cut("(" + String.join(" ", names.variables()) + ")");
  }

  /**
   * The variable that an index names, or the function that an LDF makes, if the source names it.
   */
  static String nameOf(Decoded decoded, CodeReader reader, DebugInfo debugInfo) {
    if (decoded.instruction() == Op.LDF) {
      Names names = debugInfo.namesAt(reader.memory(), decoded.operand(0));
      return names != null && names.areParameters() ? Diagnostic.cut(names.function()) : "";
    }
    Names names = debugInfo.namesAt(reader.memory(), decoded.address());
    boolean mayBeIndex =
        decoded.instruction().operands() == Instruction.Operands.INDEX
            || (decoded.instruction() instanceof CourseOp && decoded.operands().size() == 1);
    Index index = mayBeIndex ? reader.index(decoded.operand(0)) : null;
    return names == null || index == null
        ? ""
        : Diagnostic.cut(Objects.requireNonNullElse(names.variable(index), ""));
  }
}
