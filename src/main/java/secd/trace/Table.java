package secd.trace;

import java.io.IOException;
import java.util.List;

/** Writes the table of a {@link TextbookTrace} in some markup. All text in it stays text. */
public interface Table {
  /**
   * Writes the rows, each a step's number and its registers, and then the legend. Of the rows after
   * the first {@code shown}, only the numbers appear, with room to write the rest.
   */
  void write(
      List<String> headings,
      List<List<String>> rows,
      int shown,
      List<String> legend,
      String outcome)
      throws IOException;
}
