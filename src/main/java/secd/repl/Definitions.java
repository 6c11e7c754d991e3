package secd.repl;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import secd.compiler.Compiler;
import secd.compiler.DefineForm;
import secd.compiler.Library;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.isa.Language;
import secd.isa.ObjectCode;
import secd.syntax.Datum;
import secd.syntax.Reader;

/** What the REPL has been told, each as {@code (name . expression)}. */
final class Definitions {
  private final Compiler base;

  /** All that has been defined, in order. Those of {@code --lib} come first. */
  private final List<Datum.Pair> entries = new ArrayList<>();

  private final int firstOwn;
  private Library library;

  /** Starts with the libraries of {@code base}, of which the first wins and so comes last. */
  Definitions(Compiler base) {
    this.base = base;
    base.libraries().first().forEach(each -> entries.addAll(0, each.entries()));
    firstOwn = entries.size();
    library = checked(entries, 0);
  }

  Set<String> names() {
    return library.names();
  }

  /**
   * Takes all of the entries, or else none. A name that is not yet defined is no error here, so
   * that functions can be defined in any order.
   */
  List<String> append(List<Datum.Pair> added) {
    var all = new ArrayList<>(entries);
    all.addAll(added);
    library = checked(all, entries.size());
    entries.addAll(added);
    return added.stream().map(Library::nameOf).distinct().toList();
  }

  private Library checked(List<Datum.Pair> all, int firstNew) {
    var candidate = new Library(all, List.of());
    DeepStack.compile(() -> base.check(candidate, firstNew, true));
    return candidate;
  }

  /** A program whose result is the value of {@code expression}, even if that is a function. */
  ObjectCode compile(Datum expression) {
    return DeepStack.compile(
        () -> base.with(Library.View.of(List.of(library))).compileExpression(expression));
  }

  /** The text of a DEFINE for each name that has been defined here. */
  List<String> texts() {
    return own().stream().map(entry -> asDefine(Library.nameOf(entry), entry)).toList();
  }

  /** The entries that still count. In Scheme a value keeps what it was computed from. */
  private Collection<Datum.Pair> own() {
    List<Datum.Pair> own = entries.subList(firstOwn, entries.size());
    boolean isScheme = base.language().notation().hasSchemeSource();
    if (isScheme && !own.stream().allMatch(DefineForm::isFunction)) {
      return own;
    }
    var last = new LinkedHashMap<String, Datum.Pair>();
    own.forEach(
        entry -> last.put(isScheme ? entry.car().at().text() : Library.nameOf(entry), entry));
    return last.values();
  }

  /** What was typed, comments included. A binding's value is its text after the name. */
  private String asDefine(String name, Datum.Pair entry) {
    Language language = base.language();
    Datum written = Reader.readOne(new Source(name, entry.at().text()), language.syntax(), "");
    if (DefineForm.is(written, language)) {
      return entry.at().text();
    }
    String value = entry.cdr().at().text();
    boolean isTail =
        entry.cdr() instanceof Datum.Pair && entry.cdr().at().end() == entry.at().end();
    return "("
        + language.dialect().spell("DEFINE")
        + " "
        + name
        + " "
        + (isTail ? "(" : "")
        + (entry.cdr().isNil() ? "NIL" : value)
        + ")";
  }
}
