package secd.view;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Position;
import secd.isa.ObjectCode;
import secd.isa.PlainGraph;
import secd.syntax.Printer;

/** A {@link Listing} as text. All but the code is comment, so the text is an object file too. */
public final class Disassembly {
  private static final int DEEPEST_INDENT = 30;
  private static final int COMMENT_COLUMN = 28;

  private final ObjectCode program;
  private final Writer out;
  private final boolean showsSource;
  private @Nullable Position lastShown;

  private Disassembly(ObjectCode program, boolean showsSource, Writer out) {
    this.program = program;
    this.showsSource = showsSource;
    this.out = out;
  }

  /** Writes the listing; {@code showsSource} puts each source line above its instructions. */
  public static void write(ObjectCode program, boolean showsSource, Writer out) {
    var text = new Disassembly(program, showsSource, out);
    for (String declaration : program.language().declarations()) {
      text.comment(0, declaration);
    }
    text.comment(0, program.source().name() + ", " + program.language());
    boolean isClosure = program.dialect().programIsClosure();
    text.line(0, isClosure ? "((" : "(", "");
    new Listing(program.codeReader(), program.debugInfo(), text::data, text::line)
        .add(program.code());
    text.line(
        0, isClosure ? ") . " + text.data(program.memory().cdr(program.root())) + ")" : ")", "");
  }

  private void line(Listing.Line line) {
    if (showsSource && line.info() != null) {
      showSource(line.depth(), line.info().at());
    }
    if (!line.isInstruction() && !line.comment().isEmpty()) {
      comment(line.depth(), line.comment() + ":");
    }
    line(
        line.depth(),
        line.opensCode() ? (line.text() + " (").stripLeading() : line.text(),
        line.isInstruction() ? line.comment() : "");
  }

  private void line(int depth, String text, String comment) {
    String code = "  ".repeat(Math.min(depth, DEEPEST_INDENT)) + text;
    try {
      out.write(
          comment.isEmpty()
              ? code
              : code + " ".repeat(Math.max(1, COMMENT_COLUMN - code.length())) + ";; " + comment);
      out.write('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void showSource(int depth, Position at) {
    if (lastShown == null || lastShown.source() != at.source() || lastShown.line() != at.line()) {
      String file = at.source() == program.source() ? "" : at.source().name() + ":";
      comment(depth, file + at.line() + ": " + at.lineText().strip());
    }
    lastShown = at;
  }

  /** An Oxford symbol may end in {@code ;;}, which before a space would start a comment. */
  private String data(int cell) {
    var text = new StringBuilder();
    Printer.print(new PlainGraph(program.memory()), cell, text);
    return program.language().syntax().hasComments()
        ? text.toString()
        : text.toString().replace(";; ", ";;\n");
  }

  private void comment(int depth, String text) {
    line(depth, ";; " + text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " "), "");
  }
}
