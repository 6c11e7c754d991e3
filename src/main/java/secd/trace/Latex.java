package secd.trace;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * LaTeX that needs the packages longtable, array and multicol. A table's cells wrap to the page.
 */
public record Latex(Writer out) implements Markup {
  private static final double STEP_COLUMN = 0.09;
  private static final int NARROWEST = 6;

  /** A worksheet with more rows has lower ones, so that a problem still fits its page. */
  private static final int MOST_TALL_ROWS = 16;

  /** A longer word may be broken anywhere. */
  private static final int LONGEST_WORD = 12;

  @Override
  public void begin(String title) throws IOException {
    out.write(
        """
        \\documentclass[a4paper]{article}
        \\usepackage[margin=2cm]{geometry}
        \\usepackage{longtable,array,multicol}
        \\setlength{\\parindent}{0pt}
        \\setlength{\\parskip}{1ex}
        \\begin{document}
        """);
    out.write("\\section*{" + prose(title) + "}\n");
  }

  /** The stretch before a heading lets a problem start a new page, so that it is not split. */
  @Override
  public void heading(String text) throws IOException {
    out.write(
        "\\par\\vskip 0pt plus .6\\textheight\\penalty-200\\vskip 0pt plus -.6\\textheight\n");
    out.write("\\subsection*{" + prose(text) + "}\n");
  }

  @Override
  public void paragraph(String text) throws IOException {
    out.write(prose(text) + "\n\n");
  }

  @Override
  public void source(String text) throws IOException {
    out.write("{\\small\\ttfamily\\frenchspacing\\raggedright\\parskip=0pt\n");
    for (String line : text.strip().replace("\t", "  ").split("\n", -1)) {
      String words = line.stripLeading();
      out.write("\\noindent\\hangindent=2em\\mbox{" + "~".repeat(line.length() - words.length()));
      out.write(
          "}"
              + text(words).replace("{\\char39}", "\\textquotesingle{}")
              + "\\par\\nopagebreak[3]\n");
    }
    out.write("}\n");
  }

  @Override
  public void table(Table table) throws IOException {
    List<List<String>> rows = table.rows();
    int count = table.headings().size();
    String room = rows.size() > MOST_TALL_ROWS ? "1.8ex" : "4ex";
    out.write("% Needs \\usepackage{longtable,array,multicol}\n");
    out.write("{\\footnotesize\\ttfamily\\frenchspacing\n");
    out.write("\\begin{longtable}{" + columns(table) + "}\n");
    out.write(String.join(" & ", table.headings()) + " \\\\ \\hline\n\\endhead\n");
    for (List<String> row : rows.subList(0, table.shown())) {
      out.write(row.stream().map(Latex::text).collect(Collectors.joining(" & ")) + " \\\\\n");
    }
    for (List<String> row : rows.subList(table.shown(), rows.size())) {
      out.write("\\hline " + row.get(0) + " &".repeat(count - 1) + " \\\\[" + room + "]\n");
    }
    out.write("\\hline\n\\end{longtable}\n");
    for (String note : table.notes()) {
      out.write("\\noindent " + text(note) + (table.notes().size() > 1 ? "\\par\n" : "\n"));
    }
    columnsOf(table.legend(), 2);
    out.write("}\n");
  }

  @Override
  public void list(List<String> items, int columns) throws IOException {
    out.write("\\begin{minipage}{\\linewidth}\\small\\ttfamily\\frenchspacing\n");
    columnsOf(items, columns);
    out.write("\\end{minipage}\n");
  }

  private void columnsOf(List<String> items, int columns) throws IOException {
    if (!items.isEmpty()) {
      out.write("\\begin{multicols}{" + columns + "}\\raggedright\\parskip=0pt\n");
      for (String item : items) {
        out.write("\\noindent\\hangindent=2em " + text(item) + "\\par\n");
      }
      out.write("\\end{multicols}\n");
    }
  }

  @Override
  public void gap(boolean endsPage) throws IOException {
    out.write(endsPage ? "\\clearpage\n" : "\\par\n");
  }

  @Override
  public void answer(String text, int lines) throws IOException {
    out.write("\\nopagebreak\\textbf{Answer:}\\par\\nopagebreak\n");
    if (text.isEmpty()) {
      out.write("\\rule{0pt}{4ex}\\dotfill\\par\\nopagebreak[3]\n".repeat(lines));
    } else {
      source(text);
    }
  }

  @Override
  public void end() throws IOException {
    out.write("\\end{document}\n");
  }

  /** In a roman font, only letters, digits and a few marks can be written as they are. */
  private static String prose(String plain) {
    var text = new StringBuilder();
    for (int c : plain.codePoints().toArray()) {
      String one = Character.toString(c);
      boolean isSafe = c <= '~' && (Character.isLetterOrDigit(c) || " ().,=+;:/'-".contains(one));
      text.append(isSafe ? one : "\\texttt{" + text(one) + "}");
    }
    return text.toString();
  }

  /** The registers share the line in proportion to their longest cells; a hand needs more room. */
  private static String columns(Table table) {
    boolean isWorksheet = table.shown() < table.rows().size();
    int[] widths =
        IntStream.range(1, table.headings().size())
            .map(column -> width(table, column, isWorksheet ? 3 * NARROWEST : NARROWEST))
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

  private static int width(Table table, int column, int least) {
    int heading = table.headings().get(column).length() * 3 / 2;
    return table.rows().stream()
        .mapToInt(row -> row.get(column).length())
        .reduce(Math.max(least, heading), Math::max);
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
      if (c == '→') {
        text.append("$\\rightarrow$");
      } else if (c < ' ') {
        text.append(' ');
      } else if (c == 'Ω') {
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
