package secd.paper;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.InputFile;

/** Keeps an output from replacing a sheet or worksheet that someone has written on. */
public final class FilledSheets {
  /** The lines that secd prints under a problem's heading, apart from the source and a table. */
  private static final Pattern PRINTED =
      Pattern.compile("|## Problem [0-9]+|Answer:|The roots at step .*|- `.*`|`rule: .*`");

  private static final Pattern EMPTY_ROW = Pattern.compile("\\| [0-9]+ \\|[ |]*");

  /** The header, the rule below it, and the first state. */
  private static final int PRINTED_ROWS = 3;

  /** In LaTeX, the lines that secd leaves for an answer. */
  private static final Pattern LATEX_ROOM =
      Pattern.compile(
          "|\\\\hline( [0-9]+( &)+ \\\\\\\\\\[[0-9.]+ex])?"
              + "|\\Q\\nopagebreak\\textbf{Answer:}\\par\\nopagebreak\\E"
              + "|\\Q\\rule{0pt}{4ex}\\dotfill\\par\\nopagebreak[3]\\E");

  private static final Pattern LATEX_END_OF_ROOM =
      Pattern.compile("\\\\end\\{(longtable|document)}|\\\\par\\\\vskip.*");

  private FilledSheets() {}

  /** Throws a fault if {@code file} holds answers. A key counts, since it may have been edited. */
  public static void requireExpendable(@Nullable Path file) {
    if (file != null
        && Files.isRegularFile(file)
        && file.toFile().length() <= Source.MAX_BYTES
        && isFilledIn(InputFile.read(file).text().lines().map(String::strip).toList())) {
      throw new Fault(
          Fault.Kind.FILE,
          "cannot write " + file + ": it holds answers, which would be lost",
          "choose another name; to start again, delete it first");
    }
  }

  private static boolean isFilledIn(List<String> lines) {
    return lines.contains("\\begin{document}") ? isFilledLatex(lines) : isFilledMarkdown(lines);
  }

  private static boolean isFilledLatex(List<String> lines) {
    if (lines.stream().noneMatch(line -> line.startsWith("\\subsection*{Problem "))) {
      return false;
    } else if (lines.stream().anyMatch(line -> line.endsWith(ProblemSheet.KEY + "}"))) {
      return true;
    }
    boolean isInRoom = false;
    for (String line : lines) {
      isInRoom |= line.contains("\\textbf{Answer:}") || line.startsWith("\\hline");
      isInRoom &= !LATEX_END_OF_ROOM.matcher(line).matches();
      if (isInRoom && !LATEX_ROOM.matcher(line).matches()) {
        return true;
      }
    }
    return false;
  }

  private static boolean isFilledMarkdown(List<String> lines) {
    boolean isSheet =
        lines.stream()
            .anyMatch(line -> line.matches("## Problem [0-9]+|\\|.*\\| *instruction *\\|"));
    if (!isSheet) {
      return false;
    }
    List<String> problems =
        lines.stream()
            .dropWhile(
                line -> !line.startsWith("## ") && !line.startsWith("|") && !line.startsWith("```"))
            .toList();
    String fence = "";
    boolean hasSource = false;
    int rows = 0;
    for (String line : problems) {
      rows = line.startsWith("|") ? rows + 1 : 0;
      hasSource &= !line.startsWith("## ");
      if (!fence.isEmpty()) {
        fence = line.equals(fence) ? "" : fence;
      } else if (!hasSource && line.matches("```+lisp")) {
        fence = line.replace("lisp", "");
        hasSource = true;
      } else if (rows == 0
          ? !PRINTED.matcher(line).matches()
          : rows > PRINTED_ROWS && !EMPTY_ROW.matcher(line).matches()) {
        return true;
      }
    }
    return false;
  }
}
