package secd.scheme;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import secd.syntax.Datum;

/** A user's file whose definitions a program may use. */
public interface LibraryFile {
  List<Datum> forms();

  /** What it defines, as {@link SchemeCompiler#definitions} finds it. */
  Map<String, Datum> definitions();

  default boolean definesMacros() {
    return definitions().values().stream()
        .anyMatch(form -> form.startsWithWord(Keyword.DEFINE_SYNTAX.word));
  }

  Imports imports();

  /**
   * Where code looks for the names that it leaves free.
   *
   * @param first these hide the predefined names; of those that define a name, the first wins
   * @param last these have only what is not predefined
   * @param owners the names under test, each with the submission that alone may supply it. Case is
   *     ignored
   */
  record Imports(
      List<? extends LibraryFile> first,
      List<? extends LibraryFile> last,
      Map<String, ? extends LibraryFile> owners) {
    public static final Imports NONE = new Imports(List.of(), List.of(), Map.of());

    /** All of them, those that the others are likeliest to build on first. */
    List<LibraryFile> all() {
      var all = new ArrayList<LibraryFile>();
      first.forEach(library -> all.add(0, library));
      all.addAll(last);
      all.addAll(owners.values());
      return all;
    }
  }
}
