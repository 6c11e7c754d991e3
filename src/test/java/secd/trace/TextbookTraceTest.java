package secd.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import secd.Programs;
import secd.Tools;

/** The Markdown and LaTeX tables. */
class TextbookTraceTest {
  private static final String ODD = "(CONS 'A_%|#{}~^\\É$&`X NIL)";

  @Test
  void rowsAreShortAndEachNameIsDefinedOnce() {
    String table =
        secd("trace", "--format", "markdown", "-e", Programs.FACT.replace("10", "3")).out();
    List<String> defined =
        Pattern.compile("(?m)^- `([ced]\\d+) = ")
            .matcher(table)
            .results()
            .map(name -> name.group(1))
            .toList();

    assertThat(table.lines()).allMatch(row -> row.length() <= 150 && !row.contains("…"));
    assertThat(defined)
        .doesNotHaveDuplicates()
        .hasSameElementsAs(
            Pattern.compile("\\b[ced]\\d+")
                .matcher(table)
                .results()
                .map(MatchResult::group)
                .toList());
  }

  @Test
  void aBarStaysInItsColumn() {
    assertThat(
            secd("trace", "--format", "markdown", "-e", ODD)
                .out()
                .lines()
                .filter(line -> line.startsWith("|")))
        .hasSize(7)
        .allSatisfy(row -> assertThat(row.split("(?<!\\\\)\\|", -1)).hasSize(7));
  }

  @Test
  void latexCompilesFitsThePageAndKeepsSymbols(@TempDir Path folder) throws Exception {
    secd("trace", "--format", "latex", "lisp-examples/knot.lsp", "-o", folder.resolve("knot.tex"));
    secd("trace", "--format", "latex", "-e", ODD, "-o", folder.resolve("odd.tex"));
    Files.writeString(
        folder.resolve("handout.tex"),
        "\\documentclass{article}\\usepackage{longtable,array,multicol}\\begin{document}\\input{knot}\\input{odd}\\end{document}");

    assertThat(Tools.run(folder, "pdflatex", "-halt-on-error", "handout.tex"))
        .doesNotContain("Overfull \\hbox");
    assertThat(Tools.run(folder, "pdftotext", "handout.pdf", "-")).contains("A_%|#{}~^\\", "$&");
  }
}
