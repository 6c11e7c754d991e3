package secd.postscript;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/**
 * Breaks what is known before the run into pages, so that each can have its structuring comment.
 * The procedures of {@code page.ps} draw the rows, and add the outcome to the last page.
 */
final class Pages {
  static final int COLUMNS = 88;
  static final int ROWS = 58;

  private static final int MASTHEAD_ROWS = 2;
  private static final int HEADING_ROWS = 3;

  /** A heading, one row, a space and the count of steps. */
  private static final int SHORTEST_OUTCOME = HEADING_ROWS + 3;

  private static final int TAB = 8;

  private final String title;
  private final List<StringBuilder> pages = new ArrayList<>();
  private int row = ROWS;

  Pages(String title) {
    this.title = title;
    add(MASTHEAD_ROWS, "masthead");
  }

  String title() {
    return title;
  }

  int count() {
    return pages.size() + (row + SHORTEST_OUTCOME > ROWS ? 1 : 0);
  }

  void addHeading(String heading) {
    need(HEADING_ROWS + 1);
    add(HEADING_ROWS, Literals.string(heading) + " heading");
  }

  void addSource(String source) {
    addHeading("Program");
    int number = 0;
    for (String line : source.stripTrailing().split("\n", -1)) {
      number++;
      List<String> rows = wrap(printable(line));
      add(1, number + " " + Literals.string(rows.get(0)) + " numbered");
      rows.subList(1, rows.size()).forEach(this::addRow);
    }
  }

  void addText(String text) {
    wrap(text).forEach(this::addRow);
  }

  void writeTo(Writer out) throws IOException {
    int count = count();
    for (int number = 1; number <= count; number++) {
      out.write("%%Page: " + number + " " + number + "\n");
      out.write("%%BeginPageSetup\n/page-state save def\n%%EndPageSetup\n");
      out.write(number + " start-page\n");
      out.append(number <= pages.size() ? pages.get(number - 1) : "");
      out.write(number == count ? "outcome\n" : "");
      out.write("page-state restore showpage\n");
    }
  }

  private void addRow(String text) {
    add(1, Literals.string(text) + " text");
  }

  private void add(int rows, String statement) {
    need(rows);
    pages.get(pages.size() - 1).append(statement).append('\n');
    row += rows;
  }

  private void need(int rows) {
    if (row + rows > ROWS) {
      pages.add(new StringBuilder());
      row = 0;
    }
  }

  /** Expands tabs, and makes a space of any other control character. */
  private static String printable(String line) {
    var text = new StringBuilder();
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (c == '\t') {
        text.append(" ".repeat(TAB - text.length() % TAB));
      } else {
        text.append(Character.isISOControl(c) ? ' ' : c);
      }
    }
    return text.toString().stripTrailing();
  }

  /** Breaks after a space where a row has one in its second half. */
  private static List<String> wrap(String text) {
    int[] characters = text.codePoints().toArray();
    var rows = new ArrayList<String>();
    int start = 0;
    while (characters.length - start > COLUMNS) {
      int length = COLUMNS;
      while (length > COLUMNS / 2 && characters[start + length - 1] != ' ') {
        length--;
      }
      length = length > COLUMNS / 2 ? length : COLUMNS;
      rows.add(new String(characters, start, length));
      start += length;
    }
    rows.add(new String(characters, start, characters.length - start));
    return rows;
  }
}
