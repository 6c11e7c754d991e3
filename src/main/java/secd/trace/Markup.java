package secd.trace;

import java.io.IOException;
import java.util.List;

/** Writes tables and the text around them, as Markdown or LaTeX. All text stays text. */
public sealed interface Markup permits Markdown, Latex {
  /** Starts a whole document. Without this, the output is a part to include in one. */
  void begin(String title) throws IOException;

  void heading(String text) throws IOException;

  /** A paragraph of secd's own words. */
  void paragraph(String text) throws IOException;

  /** A program, with its lines and indentation kept. */
  void source(String text) throws IOException;

  void table(Table table) throws IOException;

  /** Items in a typewriter font, in so many columns where the markup has those. */
  void list(List<String> items, int columns) throws IOException;

  /** Parts a list or a table from what follows; in print, perhaps by a new page. */
  void gap(boolean endsPage) throws IOException;

  /** Room for an answer of so many lines; or the answer itself, unless {@code text} is empty. */
  void answer(String text, int lines) throws IOException;

  /** Ends a whole document. */
  void end() throws IOException;
}
