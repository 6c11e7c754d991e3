package secd.vm;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.syntax.Datum;
import secd.syntax.Reader;

/** A port with the layout of the Oxford machine. Output is flushed before input is awaited. */
public final class Terminal implements Port {
  private static final int WIDTH = 78;
  private static final String NEW_LINE_SYMBOL = "\r";

  private final Iterator<Source> files;
  private final BufferedReader keyboard;
  private final boolean echoes;
  private final Writer out;
  private final Reader reader = Reader.stream(this::nextSource);
  private int column;
  private int linesTyped;

  /**
   * Reads {@code files} and then {@code keyboard} as one stream.
   *
   * @param echoes whether typed lines appear among the output, and so end its line
   */
  public Terminal(List<Source> files, BufferedReader keyboard, boolean echoes, Writer out) {
    this.files = files.iterator();
    this.keyboard = keyboard;
    this.echoes = echoes;
    this.out = out;
  }

  @Override
  public @Nullable Datum read() {
    return reader.next();
  }

  private @Nullable Source nextSource() {
    if (files.hasNext()) {
      return files.next();
    }
    try {
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    try {
      String line = keyboard.readLine();
      column = echoes ? 0 : column;
      return line == null ? null : new Source("standard input", line, ++linesTyped);
    } catch (IOException e) {
      throw Fault.ofFile("cannot read standard input", e);
    }
  }

  /** Each atom is followed by a space, or by a new line once the line is full. */
  @Override
  public void print(String atom) {
    String text = atom.equals(NEW_LINE_SYMBOL) ? "" : atom;
    column += text.length();
    boolean endsLine = atom.equals(NEW_LINE_SYMBOL) || column >= WIDTH;
    column = endsLine ? 0 : column + 1;
    try {
      out.write(text);
      out.write(endsLine ? '\n' : ' ');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
