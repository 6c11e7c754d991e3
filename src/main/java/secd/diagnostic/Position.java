package secd.diagnostic;

/** The characters of {@code source} from offset {@code start} up to {@code end}. */
public record Position(Source source, int start, int end) {
  private static final int CONTEXT = 70;

  /** The line of the first character, from 1. */
  public int line() {
    return source.lineOf(start);
  }

  /** The column of the first character, from 1. */
  public int column() {
    return source.text().codePointCount(source.startOfLine(line()), start) + 1;
  }

  /** The line that holds the first character, cut to the part near it if the line is long. */
  public String lineText() {
    int lineEnd = source.endOfLine(line());
    int end = Math.min(lineEnd, start + CONTEXT);
    return before() + printable(start, end) + (end < lineEnd ? "…" : "");
  }

  /** The line, and under it a caret that points at the first character. */
  public String excerpt() {
    String before = before();
    return "  " + lineText() + "\n  " + " ".repeat(before.codePointCount(0, before.length())) + "^";
  }

  /** The characters themselves. */
  public String text() {
    return source.text().substring(start, end);
  }

  private String before() {
    int lineStart = source.startOfLine(line());
    int from = Math.max(lineStart, start - CONTEXT);
    return (from > lineStart ? "…" : "") + printable(from, start);
  }

  private String printable(int from, int to) {
    return Diagnostic.printable(source.text().substring(from, to), ' ');
  }

  @Override
  public String toString() {
    return source.name() + ":" + line() + ":" + column();
  }
}
