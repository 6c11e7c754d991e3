package secd.marking;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import secd.diagnostic.Diagnostic;

/** The marks of a class as CSV: a sheet for people, and bare rows for scripts. */
public final class MarkSheet {
  private static final List<String> HEADER =
      List.of("student", "id", "file", "points", "out of", "reason");

  /** Text that a spreadsheet would compute. */
  private static final Pattern FORMULA = Pattern.compile("[\\s\\p{Z}]*[=+@-].*", Pattern.DOTALL);

  /** Text that a spreadsheet would change by reading a number or a date: 007, 1e5, 3-4. */
  private static final Pattern NUMERIC =
      Pattern.compile("0\\d+|\\d{12,}|\\d+([eE][+-]?|[-/.,:])\\d[-/.,:\\d]*");

  /** Some spreadsheets split at a semicolon too, so a field with any odd character is quoted. */
  private static final Pattern BARE_IN_SHEET = Pattern.compile("[\\w.' -]*");

  private static final Pattern BARE_IN_ROW = Pattern.compile("[\\w.'-]*");

  private MarkSheet() {}

  /** A row of standard output: the entry, the questions passed, their number, and 1 or 0 each. */
  public static String row(Mark mark) {
    var row = new ArrayList<String>();
    row.add(inert(Mark.entryOf(mark.student(), mark.file())));
    row.add(Long.toString(mark.results().stream().filter(TestResult::passed).count()));
    row.add(Integer.toString(mark.results().size()));
    mark.results().forEach(result -> row.add(result.passed() ? "1" : "0"));
    return csv(List.of(row), BARE_IN_ROW, LineDelimiter.LF);
  }

  /** The text of {@code marks.csv}. Excel reads it as UTF-8 only after a byte-order mark. */
  static String sheet(List<Judge.Question> questions, List<Mark> marks) {
    var header = new ArrayList<>(HEADER);
    questions.stream().map(Judge.Question::column).distinct().forEach(c -> header.add(text(c)));
    var rows = new ArrayList<List<String>>(List.of(header));
    for (Mark mark : marks) {
      var row = new ArrayList<String>();
      row.add(text(mark.student().name()));
      row.add(text(mark.student().id()));
      row.add(text(mark.file()));
      row.add(points(mark, mark.points()));
      row.add(points(mark, mark.outOf()));
      row.add(text(mark.reason()));
      byColumn(questions, mark).values().forEach(earned -> row.add(points(mark, earned)));
      rows.add(row);
    }
    return "\uFEFF" + csv(rows, BARE_IN_SHEET, LineDelimiter.CRLF);
  }

  private static Map<String, Long> byColumn(List<Judge.Question> questions, Mark mark) {
    var columns = new LinkedHashMap<String, Long>();
    for (int i = 0; i < questions.size(); i++) {
      columns.merge(questions.get(i).column(), (long) mark.results().get(i).earned(), Long::sum);
    }
    return columns;
  }

  private static String points(Mark mark, long points) {
    return mark.isJudged() ? Long.toString(points) : "";
  }

  private static String text(String text) {
    return NUMERIC.matcher(text).matches() ? "'" + text : inert(text);
  }

  private static String inert(String text) {
    String shown = Diagnostic.printable(text, '?');
    return FORMULA.matcher(shown).matches() ? "'" + shown : shown;
  }

  private static String csv(List<List<String>> rows, Pattern bare, LineDelimiter lineEnd) {
    var quoting =
        new QuoteStrategy() {
          @Override
          public boolean quoteValue(int line, int field, String value) {
            return !bare.matcher(value).matches();
          }
        };
    var text = new StringWriter();
    try (CsvWriter csv =
        CsvWriter.builder().quoteStrategy(quoting).lineDelimiter(lineEnd).build(text)) {
      rows.forEach(csv::writeRecord);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }
}
