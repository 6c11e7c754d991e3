package secd.repl;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import secd.compiler.Compiler;
import secd.compiler.DefineForm;
import secd.compiler.Library;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.isa.Language;
import secd.isa.ObjectCode;
import secd.loader.Loader;
import secd.syntax.Datum;
import secd.syntax.Reader;

/**
 * LispKit has no state, so only the definitions are kept, each as {@code (name . expression)}. Each
 * entry is compiled with those that it needs, and runs on a new machine.
 */
final class LispKitWorkspace implements Workspace {
  private final Compiler base;

  /** All that has been defined, in order. Those of {@code --lib} come first. */
  private final List<Datum.Pair> entries = new ArrayList<>();

  private final int firstOwn;
  private Library library;

  /** Starts with the libraries of {@code base}, of which the first wins and so comes last. */
  LispKitWorkspace(Compiler base) {
    this.base = base;
    base.libraries().first().forEach(each -> entries.addAll(0, each.entries()));
    firstOwn = entries.size();
    library = checked(entries, 0);
  }

  @Override
  public List<String> take(Datum form, Evaluation evaluation) throws IOException {
    if (DefineForm.is(form, base.language())) {
      return append(List.of(DefineForm.entry(form, base.language())));
    }
    ObjectCode program = code(form);
    evaluation.warn(program.warnings());
    evaluation.run(Loader.start(program, List.of(), evaluation.settings()), ended -> {});
    return List.of();
  }

  @Override
  public Optional<List<String>> startLoading(
      Source file, List<Datum> forms, Evaluation evaluation) {
    boolean isLibrary =
        file.name().toLowerCase(Locale.ROOT).endsWith(".lib")
            || (forms.size() == 1 && Library.isBlock(forms.get(0), base.language()));
    if (!isLibrary) {
      return Optional.empty();
    }
    Library loaded = Library.ofForms(forms, base.language());
    evaluation.warn(loaded.warnings());
    return Optional.of(append(loaded.entries()));
  }

  @Override
  public Set<String> names() {
    return library.names();
  }

  /**
   * Takes all of the entries, or else none. A name that is not yet defined is no error here, so
   * that functions can be defined in any order.
   */
  private List<String> append(List<Datum.Pair> added) {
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
  @Override
  public ObjectCode code(Datum expression) {
    return DeepStack.compile(
        () -> base.with(Library.View.of(List.of(library))).compileExpression(expression));
  }

  /** The last definition of each name. */
  @Override
  public List<String> definitions() {
    var last = new LinkedHashMap<String, Datum.Pair>();
    entries
        .subList(firstOwn, entries.size())
        .forEach(entry -> last.put(Library.nameOf(entry), entry));
    return last.values().stream().map(entry -> asDefine(Library.nameOf(entry), entry)).toList();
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
