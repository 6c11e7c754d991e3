package secd.compiler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.diagnostic.Spelling;
import secd.isa.Language;
import secd.scheme.LibraryFile;
import secd.scheme.SchemeCompiler;
import secd.syntax.Datum;
import secd.syntax.Reader;
import secd.syntax.SchemeText;

/** Definitions, each {@code (name . expression)}, for the names that a program leaves free. */
public final class Library implements LibraryFile {
  private static final String SHAPE =
      "a library is a file of DEFINEs, a LETREC, or one list: ((name . expression) ...)";

  private final List<Datum.Pair> entries;

  /** For each name, the numbers of its entries, in order. */
  private final Map<String, List<Integer>> versions = new LinkedHashMap<>();

  private final List<Diagnostic> warnings;
  private View view;

  /** For Scheme source, the whole file and what it defines. Each entry is a name and its form. */
  private List<Datum> forms = List.of();

  private Map<String, Datum> definitions = Map.of();

  /** For the bindings of a program, how many of the first entries each can see; otherwise empty. */
  private final List<Integer> horizons = new ArrayList<>();

  /**
   * Where an expression looks for the names that it leaves free.
   *
   * @param first these hide the predefined names; of those that define a name, the first wins
   * @param last these have only what is not predefined
   * @param owners names that no library but their owner may supply, not even the prelude
   */
  public record View(List<Library> first, List<Library> last, Map<String, Library> owners) {
    public static final View NONE = of(List.of());

    public static View of(List<Library> libraries) {
      return new View(libraries, List.of(), Map.of());
    }

    LibraryFile.Imports imports() {
      return new LibraryFile.Imports(first, last, owners);
    }

    View behind(Library library) {
      var libraries = new ArrayList<>(List.of(library));
      libraries.addAll(first);
      return new View(libraries, last, owners);
    }
  }

  /** A library that sees only itself. Of two entries for a name the later wins. */
  public Library(List<Datum.Pair> entries, List<Diagnostic> warnings) {
    this.entries = List.copyOf(entries);
    this.warnings = warnings;
    this.view = View.of(List.of(this));
    for (int i = 0; i < entries.size(); i++) {
      versions.computeIfAbsent(nameOf(entries.get(i)), name -> new ArrayList<>()).add(i);
    }
  }

  /** The library that a file holds; see {@link #ofForms}. */
  public static Library read(Source source, Language language) {
    List<Datum> forms = Reader.readAll(source, language.syntax());
    return ofForms(forms.isEmpty() ? List.of(Reader.only(forms, source, SHAPE)) : forms, language);
  }

  /**
   * The DEFINEs among a file's forms. Without any, the bindings of a program that is a LETREC or a
   * LET, or else the entries of one list. Tests and other expressions are passed over.
   */
  public static Library ofForms(List<Datum> forms, Language language) {
    if (language.notation().hasSchemeSource()) {
      return ofScheme(forms, language);
    }
    var file = new ProgramFile(forms, language);
    List<ProgramFile.Expression> expressions = file.expressions();
    if (file.defines().isEmpty()
        && expressions.size() == 1
        && isBlock(expressions.get(0).form(), language)) {
      return ofProgram(expressions.get(0).form(), language);
    } else if (!file.isBookProgram() || forms.isEmpty()) {
      return ofDefines(forms, language);
    }
    Datum list = Reader.only(forms, forms.get(0).at().source(), SHAPE);
    if (!list.isList()) {
      throw new Fault(Fault.Kind.COMPILE, list.at(), "this is not a list of definitions", SHAPE);
    }
    return new Library(firstOfEachName(list.items()), List.of());
  }

  private static Library ofScheme(List<Datum> forms, Language language) {
    Map<String, Datum> definitions = SchemeCompiler.definitions(forms, language.notation());
    var entries = new ArrayList<Datum.Pair>();
    definitions.forEach(
        (identifier, form) -> {
          String name = language.notation().symbol(SchemeText.nameOf(identifier));
          entries.add(new Datum.Pair(new Datum.Symbol(name, form.at()), form, form.at()));
        });
    var library = new Library(entries, List.of());
    library.forms = List.copyOf(forms);
    library.definitions = definitions;
    return library;
  }

  /** Whether a form is LispKit's {@code (LETREC body binding ...)} or {@code (LET ...)}. */
  public static boolean isBlock(Datum form, Language language) {
    return !language.notation().hasSchemeSource()
        && form.items().size() > 1
        && (form.startsWith(language.dialect().spell("LETREC"))
            || form.startsWith(language.dialect().spell("LET")));
  }

  /** The bindings of a block, and of each block that is its body. Each keeps its own scope. */
  private static Library ofProgram(Datum program, Language language) {
    var entries = new ArrayList<Datum.Pair>();
    var horizons = new ArrayList<Integer>();
    for (Datum block = program; isBlock(block, language); block = block.items().get(1)) {
      List<Datum> items = block.items();
      List<Datum.Pair> frame = firstOfEachName(items.subList(2, items.size()));
      boolean seesItself = block.startsWith(language.dialect().spell("LETREC"));
      int horizon = entries.size() + (seesItself ? frame.size() : 0);
      horizons.addAll(Collections.nCopies(frame.size(), horizon));
      entries.addAll(frame);
    }
    var library = new Library(entries, List.of());
    library.horizons.addAll(horizons);
    return library;
  }

  /** A form such as {@code (DEFUN …)} is meant as a definition, and so gets a warning. */
  private static boolean looksLikeDefine(Datum form) {
    return form instanceof Datum.Pair list
        && list.car() instanceof Datum.Symbol head
        && (head.name().equalsIgnoreCase("DEFINE")
            || (list.items().size() > 2
                && head.name().toUpperCase(Locale.ROOT).startsWith("DE")
                && Spelling.nearest(head.name(), List.of("DEFINE")) != null));
  }

  private static Library ofDefines(List<Datum> forms, Language language) {
    var entries = new ArrayList<Datum.Pair>();
    var warnings = new ArrayList<Diagnostic>();
    for (Datum form : forms) {
      try {
        if (looksLikeDefine(form)) {
          entries.add(DefineForm.entry(form, language));
        }
      } catch (Fault fault) {
        warnings.add(
            Diagnostic.warning(
                form.at(),
                fault.first().message() + ", so it is skipped",
                fault.first().remedies()));
      }
    }
    return new Library(entries, warnings);
  }

  /** In a list of entries, as in a frame, the first for a name wins. */
  private static List<Datum.Pair> firstOfEachName(List<Datum> entries) {
    var byName = new LinkedHashMap<String, Datum.Pair>();
    for (Datum entry : entries) {
      if (!(entry instanceof Datum.Pair pair) || pair.car() instanceof Datum.Pair) {
        throw new Fault(Fault.Kind.COMPILE, entry.at(), "this is not a definition", SHAPE);
      }
      byName.putIfAbsent(nameOf(pair), pair);
    }
    return List.copyOf(byName.values());
  }

  public static String nameOf(Datum.Pair entry) {
    return requireNonNull(entry.car().atomText());
  }

  /** Sets where its own definitions look for names, before any is compiled. */
  public void see(View otherView) {
    view = otherView;
  }

  View view() {
    return view;
  }

  @Override
  public List<Datum> forms() {
    return forms;
  }

  @Override
  public Map<String, Datum> definitions() {
    return definitions;
  }

  @Override
  public Imports imports() {
    return view.imports();
  }

  public List<Datum.Pair> entries() {
    return entries;
  }

  public Set<String> names() {
    return versions.keySet();
  }

  /** What reading it has skipped. */
  public List<Diagnostic> warnings() {
    return warnings;
  }

  /** The number of the last entry for {@code name}, or -1. */
  int find(String name) {
    return lastBefore(entries.size(), name);
  }

  /** The same, among the entries that are in scope within entry {@code number}. */
  int findFrom(int number, String name) {
    return lastBefore(horizons.isEmpty() ? entries.size() : horizons.get(number), name);
  }

  private int lastBefore(int end, String name) {
    List<Integer> numbers = versions.getOrDefault(name, List.of());
    for (int i = numbers.size() - 1; i >= 0; i--) {
      if (numbers.get(i) < end) {
        return numbers.get(i);
      }
    }
    return -1;
  }
}
