package secd.trace;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A LaTeX fragment that needs the packages longtable, array and multicol. Its cells wrap to the
 * page.
 */
public record LatexTable(Writer out) implements Table {
  private static final double STEP_COLUMN = 0.09;
  private static final int NARROWEST = 6;

  /** A longer word may be broken anywhere. */
  private static final int LONGEST_WORD = 12;

  @Override
  public void write(
      List<String> headings,
      List<List<String>> rows,
      int shown,
      List<String> legend,
      String outcome)
      throws IOException {
    out.write("% Needs \\usepackage{longtable,array,multicol}\n");
    out.write("{\\footnotesize\\ttfamily\\frenchspacing\n");
    boolean isWorksheet = shown < rows.size();
    out.write("\\begin{longtable}{" + columns(headings.size(), rows, isWorksheet) + "}\n");
    out.write(String.join(" & ", headings) + " \\\\ \\hline\n\\endhead\n");
    for (List<String> row : rows.subList(0, shown)) {
      out.write(row.stream().map(LatexTable::text).collect(Collectors.joining(" & ")) + " \\\\\n");
    }
    for (List<String> row : rows.subList(shown, rows.size())) {
      out.write("\\hline " + row.get(0) + " &".repeat(headings.size() - 1) + " \\\\[4ex]\n");
    }
    out.write(
        "\\hline\n\\end{longtable}\n"
            + (outcome.isEmpty() ? "" : "\\noindent " + text(outcome) + "\n"));
    if (!legend.isEmpty()) {
      out.write("\\begin{multicols}{2}\\raggedright\n");
      for (String definition : legend) {
        out.write("\\noindent\\hangindent=2em " + text(definition) + "\\par\n");
      }
      out.write("\\end{multicols}\n");
    }
    out.write("}\n");
  }

  /** The registers share the line in proportion to their longest cells; a hand needs more room. */
  private static String columns(int count, List<List<String>> rows, boolean isWorksheet) {
    int[] widths =
        IntStream.range(1, count)
            .map(
                column ->
                    rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .reduce(isWorksheet ? 3 * NARROWEST : NARROWEST, Math::max))
            .toArray();
    int total = IntStream.of(widths).sum();
    var columns = new StringBuilder(column("\\raggedleft", STEP_COLUMN));
    for (int width : widths) {
      columns
          .append(isWorksheet ? "|" : "")
          .append(column("\\raggedright", (0.99 - STEP_COLUMN) * width / total));
    }
    return columns.toString();
  }

  private static String column(String alignment, double share) {
    return String.format(
        Locale.ROOT,
        "%n  >{%s\\arraybackslash}p{\\dimexpr%.3f\\linewidth-2\\tabcolsep}",
        alignment,
        share);
  }

  /**
   * In a typewriter font, each ASCII character can be asked for by its code, which nothing takes
   * for markup.
   */
  private static String text(String plain) {
    var text = new StringBuilder();
    int word = 0;
    for (int c : plain.codePoints().toArray()) {
      word = c == ' ' ? 0 : word + 1;
      text.append(word > LONGEST_WORD ? "\\allowbreak{}" : "");
      if (c == 'Ω') {
        text.append("$\\Omega$");
      } else if (c >= 0xc0 && c <= 0xff && Character.isLetter(c) && "ÐÞðþ".indexOf(c) < 0) {
        text.appendCodePoint(c);
      } else if (c > '~') {
        text.append(
            String.format(Locale.ROOT, "\\fbox{\\tiny U+%04X}", c)); // pdfLaTeX would stop at it.
      } else if (Character.isLetterOrDigit(c) || " ().,=+;:/".indexOf(c) >= 0) {
        text.appendCodePoint(c);
      } else {
        text.append("{\\char").append(c).append('}');
      }
    }
    return text.toString();
  }
}
