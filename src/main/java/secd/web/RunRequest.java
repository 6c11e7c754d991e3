package secd.web;

import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.compiler.FileKinds;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Dialect;

/**
 * What the editor holds: a program as text, and how to run it.
 *
 * @param arguments S-expressions, one after another
 * @param dialect "book" or "oxford"
 * @param cells the most that the heap may grow to; 0 for a heap that fits the run closely
 */
public record RunRequest(
    String name,
    String source,
    String arguments,
    String dialect,
    boolean objectCode,
    int cells,
    boolean tailCalls,
    boolean withoutW) {
  /** The longest program, in characters. The arguments may be as long again. */
  public static final int MAX_LENGTH = 200_000;

  /** The largest heap. */
  public static final int MAX_CELLS = 1_000_000;

  public RunRequest {
    if (source.length() > MAX_LENGTH || arguments.length() > MAX_LENGTH) {
      throw new Fault(
          Fault.Kind.FILE,
          "the text is longer than the page's limit of "
              + Diagnostic.count(MAX_LENGTH, "character"),
          "secd run and secd debug take larger programs");
    } else if (cells < 0 || cells > MAX_CELLS) {
      throw new Fault(
          Fault.Kind.OUT_OF_MEMORY,
          "the page's heap may have at most " + Diagnostic.count(MAX_CELLS, "cell"));
    }
  }

  /** A file, to be run by the book's rules; a null {@code dialect} is told from the file. */
  public static RunRequest of(
      Source file, List<String> arguments, @Nullable Dialect dialect, int cells) {
    return new RunRequest(
        file.name().replaceAll(".*[/\\\\]", ""),
        file.text(),
        String.join(" ", arguments),
        (dialect == null ? FileKinds.dialectOf(file) : dialect).toString(),
        FileKinds.isObjectCode(file),
        cells,
        false,
        false);
  }

  static RunRequest from(RequestForm form) {
    return new RunRequest(
        Diagnostic.cut(form.text("name")),
        form.text("source"),
        form.text("arguments"),
        form.choice("dialect", Dialect.class).toString(),
        form.flag("objectCode"),
        form.address("cells"),
        form.flag("tailCalls"),
        form.flag("withoutW"));
  }
}
