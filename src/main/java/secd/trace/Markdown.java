package secd.trace;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.Collectors;

/** Markdown with pipe tables. A sheet that is filled in can be read back. */
public record Markdown(Writer out) implements Markup {

  /** Marks a fenced block as the program's source, which a reader of answers passes over. */
  static final String SOURCE = "lisp";

  @Override
  public void begin(String title) throws IOException {
    out.write("# " + title + "\n\n");
  }

  @Override
  public void heading(String text) throws IOException {
    out.write("## " + text + "\n\n");
  }

  @Override
  public void paragraph(String text) throws IOException {
    out.write(text + "\n\n");
  }

  @Override
  public void source(String text) throws IOException {
    String fence = fenceFor(text, "```");
    out.write(fence + SOURCE + "\n" + text.strip() + "\n" + fence + "\n\n");
  }

  @Override
  public void table(Table table) throws IOException {
    int columns = table.headings().size() - 1;
    out.write("| " + String.join(" | ", table.headings()) + " |\n");
    out.write("|---:|" + "---|".repeat(columns) + "\n");
    for (List<String> row : table.rows().subList(0, table.shown())) {
      String cells =
          row.stream()
              .skip(1)
              .map(cell -> code(cell).replace("|", "\\|"))
              .collect(Collectors.joining(" | "));
      out.write("| " + row.get(0) + " | " + cells + " |\n");
    }
    for (List<String> row : table.rows().subList(table.shown(), table.rows().size())) {
      out.write("| " + row.get(0) + " |" + "  |".repeat(columns) + "\n");
    }
    out.write("\n");
    for (String note : table.notes()) {
      out.write(code(note) + "\n\n");
    }
    list(table.legend(), 1);
  }

  @Override
  public void list(List<String> items, int columns) throws IOException {
    for (String item : items) {
      out.write("- " + code(item) + "\n");
    }
  }

  @Override
  public void gap(boolean endsPage) throws IOException {
    out.write("\n");
  }

  @Override
  public void answer(String text, int lines) throws IOException {
    out.write("Answer:" + (text.isEmpty() ? "" : " " + code(text)) + "\n\n");
  }

  @Override
  public void end() {}

  private static String code(String text) {
    String fence = fenceFor(text, "`");
    String space = fence.length() > 1 ? " " : "";
    return text.isEmpty() ? "" : fence + space + text + space + fence;
  }

  /** More backticks than {@code text} has in a row. */
  private static String fenceFor(String text, String shortest) {
    String fence = shortest;
    while (text.contains(fence)) {
      fence += "`";
    }
    return fence;
  }
}
