package secd.repl;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import secd.diagnostic.Source;
import secd.isa.ObjectCode;
import secd.syntax.Datum;

/** What the REPL keeps from one entry to the next. */
interface Workspace {
  /** Defines or evaluates one form, and gives the names that it has defined. */
  List<String> take(Datum form, Evaluation evaluation) throws IOException;

  /**
   * Prepares to load a file. A LispKit library or LETREC is defined at once, and its names are
   * given. For any other file the result is empty, and the caller goes on to {@link #take} each
   * form.
   */
  Optional<List<String>> startLoading(Source file, List<Datum> forms, Evaluation evaluation);

  /** The code of an expression, which is not run. */
  ObjectCode code(Datum expression);

  /** The defined names, those of {@code --lib} too. */
  Set<String> names();

  /** The text of each definition that {@code :save} writes. */
  List<String> definitions();
}
