package secd.view;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.isa.Dialect;
import secd.isa.Index;
import secd.isa.Instruction;
import secd.isa.Instructions;
import secd.isa.Names;
import secd.isa.ObjectCode;
import secd.isa.Op;
import secd.isa.PlainGraph;
import secd.isa.SourceInfo;
import secd.memory.Memory;
import secd.syntax.Printer;

/** Object code as indented mnemonics. All else is comment, so the listing is an object file too. */
public final class Disassembly {
  private static final int DEEPEST_INDENT = 30;
  private static final int COMMENT_COLUMN = 28;

  private final ObjectCode program;
  private final Memory memory;
  private final Writer out;
  private final boolean showsSource;
  private final Deque<Block> open = new ArrayDeque<>();
  private @Nullable Position lastShown;

  /** A code list that is being written. */
  private static final class Block {
    int rest;
    int branchesDue;

    Block(int code) {
      rest = code;
    }
  }

  private Disassembly(ObjectCode program, boolean showsSource, Writer out) {
    this.program = program;
    this.memory = program.memory();
    this.showsSource = showsSource;
    this.out = out;
  }

  /** Writes the listing; {@code showsSource} puts each source line above its instructions. */
  public static void write(ObjectCode program, boolean showsSource, Writer out) throws IOException {
    var listing = new Disassembly(program, showsSource, out);
    listing.comment(program.source().name() + ", " + program.dialect() + " dialect");
    boolean isClosure = program.dialect() == Dialect.OXFORD;
    listing.line(isClosure ? "((" : "(", "");
    listing.blocks(program.code());
    listing.line(
        isClosure ? ") . " + listing.data(program.memory().cdr(program.root())) + ")" : ")", "");
  }

  /** Nesting is kept on a list of its own, since code may be deeper than Java's stack. */
  private void blocks(int code) throws IOException {
    open.push(new Block(code));
    while (!open.isEmpty()) {
      Block block = open.element();
      if (!memory.isPair(block.rest)) {
        close(block);
      } else if (block.branchesDue > 0) {
        branch(block, "", "");
      } else {
        instruction(block);
      }
    }
  }

  private void close(Block block) throws IOException {
    if (!memory.isNil(block.rest)) {
      line(". " + data(block.rest), "");
    }
    open.pop();
    Block outer = open.peek();
    if (outer != null && outer.branchesDue > 0 && memory.isPair(outer.rest)) {
      branch(outer, ") ", "");
    } else if (outer != null) {
      line(")", "");
    }
  }

  private void branch(Block block, String before, String comment) throws IOException {
    int code = take(block);
    block.branchesDue--;
    if (memory.isPair(code)) {
      line(before + "(", comment);
      open.push(new Block(code));
    } else {
      line(before + data(code), "");
    }
  }

  private void instruction(Block block) throws IOException {
    Instruction instruction = Instructions.at(memory, block.rest);
    SourceInfo note = program.notes().of(memory, block.rest);
    int opcode = take(block);
    if (instruction == null) {
      comment("not an instruction:");
      line(data(opcode), "");
      return;
    }
    showSource(note);
    // LKIT-2's numbers stay as they are, since a program can look at its own code.
    boolean isAlias = memory.word(opcode) != instruction.opcode();
    String word = isAlias ? data(opcode) : instruction.mnemonic();
    String comment = isAlias ? instruction.mnemonic() : "";
    if (instruction.operands().count() == 0 || !memory.isPair(block.rest)) {
      line(word, comment);
    } else if (instruction.operands().areCode()) {
      block.branchesDue = instruction.operands().count();
      branch(block, word + " ", instruction == Op.LDF ? heading(memory.car(block.rest)) : comment);
    } else {
      int operand = take(block);
      line(word + " " + data(operand), instruction == Op.LD ? variable(note, operand) : "");
    }
  }

  private int take(Block block) {
    int item = memory.car(block.rest);
    block.rest = memory.cdr(block.rest);
    return item;
  }

  private String heading(int body) {
    SourceInfo note = program.notes().of(memory, body);
    Names names = note == null ? null : note.names();
    if (names == null) {
      return "";
    }
    String variables = Diagnostic.cut("(" + String.join(" ", names.variables()) + ")");
    return (names.areParameters() ? names.function() + " " : "the body that sees ") + variables;
  }

  private String variable(@Nullable SourceInfo note, int operand) {
    if (note == null || note.names() == null || !Index.isWellFormed(memory, operand)) {
      return "";
    }
    return Objects.requireNonNullElse(note.names().variable(Index.of(memory, operand)), "");
  }

  private void showSource(@Nullable SourceInfo note) throws IOException {
    if (!showsSource || note == null) {
      return;
    }
    Position at = note.at();
    if (lastShown == null || lastShown.source() != at.source() || lastShown.line() != at.line()) {
      String file = at.source() == program.source() ? "" : at.source().name() + ":";
      comment(file + at.line() + ": " + at.lineText().strip());
    }
    lastShown = at;
  }

  /** An Oxford symbol may end in {@code ;;}, which before a space would start a comment. */
  private String data(int cell) {
    var text = new StringBuilder();
    Printer.print(new PlainGraph(memory), cell, text);
    return text.toString().replace(";; ", ";;\n");
  }

  private void comment(String text) throws IOException {
    line(";; " + text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " "), "");
  }

  private void line(String text, String comment) throws IOException {
    String code = "  ".repeat(Math.min(open.size(), DEEPEST_INDENT)) + text;
    out.write(code);
    if (!comment.isEmpty()) {
      out.write(" ".repeat(Math.max(1, COMMENT_COLUMN - code.length())) + ";; " + comment);
    }
    out.write('\n');
  }
}
