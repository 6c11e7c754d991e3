package secd.vm.oxford;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.syntax.Datum;
import secd.syntax.Reader;
import secd.vm.Port;

/** A port with the layout of the Oxford machine. Output is flushed before input is awaited. */
public final class OxfordTerminal implements Port {
  private static final int WIDTH = 78;
  private static final String NEW_LINE_SYMBOL = "\r";

  private final Iterator<Source> files;
  private final BufferedReader keyboard;
  private final boolean echoes;
  private final Appendable out;
  private final Consumer<Diagnostic> slips;
  private final Reader reader = Reader.stream(this::nextSource);
  private int column;
  private int linesTyped;

  /**
   * Reads {@code files} and then {@code keyboard} as one stream.
   *
   * @param echoes whether typed lines appear among the output, and so end its line
   * @param slips is told of each typed line that cannot be read
   */
  public OxfordTerminal(
      List<Source> files,
      BufferedReader keyboard,
      boolean echoes,
      Appendable out,
      Consumer<Diagnostic> slips) {
    this.slips = slips;
    this.files = files.iterator();
    this.keyboard = keyboard;
    this.echoes = echoes;
    this.out = out;
  }

  /** A terminal whose only input is one text. */
  public static OxfordTerminal of(Source input, Appendable out) {
    return new OxfordTerminal(
        List.of(input), new BufferedReader(new StringReader("")), false, out, slip -> {});
  }

  @Override
  public @Nullable Datum read() {
    while (true) {
      try {
        return reader.next();
      } catch (Fault fault) {
        // As on the reference machine, a slip in typing does not end the dialogue.
        if (fault.kind() != Fault.Kind.SYNTAX || linesTyped == 0) {
          throw fault;
        }
        slips.accept(
            Diagnostic.warning(
                fault.first().at(),
                fault.first().message(),
                "the rest of this line is dropped; type it again"));
        reader.skipSource();
      }
    }
  }

  private @Nullable Source nextSource() {
    if (files.hasNext()) {
      return files.next();
    }
    try {
      if (out instanceof java.io.Flushable buffered) {
        buffered.flush();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    try {
      String line = keyboard.readLine();
      column = echoes ? 0 : column;
      return line == null ? null : new Source("standard input", line, ++linesTyped);
    } catch (IOException e) {
      throw new Fault(Fault.Kind.FILE, "cannot read standard input: " + e.getMessage());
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
      out.append(text);
      out.append(endsLine ? '\n' : ' ');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
