package secd.trace;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.Collectors;

/** A pipe table, with the legend as a list. */
public record MarkdownTable(Writer out) implements Table {
  @Override
  public void write(
      List<String> headings,
      List<List<String>> rows,
      int shown,
      List<String> legend,
      String outcome)
      throws IOException {
    out.write(
        "| "
            + String.join(" | ", headings)
            + " |\n|---:|"
            + "---|".repeat(headings.size() - 1)
            + "\n");
    for (List<String> row : rows.subList(0, shown)) {
      out.write(
          "| "
              + row.get(0)
              + " | "
              + row.stream()
                  .skip(1)
                  .map(cell -> code(cell).replace("|", "\\|"))
                  .collect(Collectors.joining(" | "))
              + " |\n");
    }
    for (List<String> row : rows.subList(shown, rows.size())) {
      out.write("| " + row.get(0) + " |" + "  |".repeat(headings.size() - 1) + "\n");
    }
    out.write(outcome.isEmpty() ? "\n" : "\n" + code(outcome) + "\n\n");
    for (String definition : legend) {
      out.write("- " + code(definition) + "\n");
    }
  }

  /** A code span, between more backticks than the text has in a row. */
  private static String code(String text) {
    String fence = "`";
    while (text.contains(fence)) {
      fence += "`";
    }
    String space = fence.length() > 1 ? " " : "";
    return fence + space + text + space + fence;
  }
}
