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
   * @param name the variable that it loads or the function that it makes, or else empty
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
    int branchesDue;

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
      } else if (block.branchesDue > 0) {
        branch(block, punctuation(""));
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
    if (outer != null && outer.branchesDue > 0 && memory.isPair(outer.rest)) {
      branch(outer, punctuation(")"));
    } else if (outer != null) {
      out.accept(punctuation(")"));
    }
  }

  /** Ends {@code line} with the start of the block's next operand, which should be code. */
  private void branch(Block block, Line line) {
    int code = take(block);
    block.branchesDue--;
    String text =
        memory.isPair(code) ? line.text() : (line.text() + " " + data.apply(code)).strip();
    out.accept(
        new Line(
            line.depth(),
            text,
            memory.isPair(code),
            line.opcode(),
            line.name(),
            line.comment(),
            line.info()));
    if (memory.isPair(code)) {
      open.push(new Block(code));
    }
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
    boolean hasOperand = instruction.operands().count() > 0 && memory.isPair(block.rest);
    boolean hasCode = hasOperand && instruction.operands().areCode();
    var line =
        new Line(
            open.size(),
            hasOperand && !hasCode ? text + " " + data.apply(take(block)) : text,
            false,
            opcode,
            name,
            comment,
            debugInfo.of(memory, at));
    if (hasCode) {
      block.branchesDue = instruction.operands().count();
      branch(block, line);
    } else {
      out.accept(line);
    }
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

  /** The variable that an LD loads, or the function that an LDF makes, if the source names it. */
  static String nameOf(Decoded decoded, CodeReader reader, DebugInfo debugInfo) {
    if (decoded.instruction() == Op.LDF) {
      Names names = debugInfo.namesAt(reader.memory(), decoded.operand(0));
      return names != null && names.areParameters() ? Diagnostic.cut(names.function()) : "";
    }
    Names names = debugInfo.namesAt(reader.memory(), decoded.address());
    Index index = decoded.instruction() == Op.LD ? reader.index(decoded.operand(0)) : null;
    return names == null || index == null
        ? ""
        : Diagnostic.cut(Objects.requireNonNullElse(names.variable(index), ""));
  }
}
