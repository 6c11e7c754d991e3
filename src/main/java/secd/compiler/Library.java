package secd.compiler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.codegen.Binding;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.syntax.Datum;
import secd.syntax.Reader;

/** Definitions, each {@code (name . expression)}, for the names that a program leaves free. */
public final class Library {
  /** The time after all definitions. Any other time is the number of the next one to be made. */
  static final int END = Integer.MAX_VALUE;

  private static final String SHAPE =
      "a library is a file of DEFINEs, or one list: ((name . expression) ...)";

  private final List<Datum.Pair> entries;
  private final Map<String, List<Integer>> versions = new LinkedHashMap<>();
  private final boolean isTimed;
  private final List<Diagnostic> warnings;
  private View view;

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

    View behind(Library library) {
      var libraries = new ArrayList<>(List.of(library));
      libraries.addAll(first);
      return new View(libraries, last, owners);
    }
  }

  /**
   * A library that sees only itself. Of two entries for a name the later wins.
   *
   * @param isTimed whether, as in Scheme, a value sees the definitions as they were at its own
   */
  public Library(List<Datum.Pair> entries, boolean isTimed, List<Diagnostic> warnings) {
    this.entries = List.copyOf(entries);
    this.isTimed = isTimed;
    this.warnings = warnings;
    this.view = View.of(List.of(this));
    for (int i = 0; i < entries.size(); i++) {
      versions.computeIfAbsent(nameOf(entries.get(i)), name -> new ArrayList<>()).add(i);
    }
  }

  /** Reads a file with any DEFINE as a file of DEFINEs, and any other as one list of entries. */
  public static Library read(Source source, Language language) {
    List<Datum> forms =
        DefineForm.withoutImports(Reader.readAll(source, language.syntax()), language);
    for (Datum form : forms) {
      if (DefineForm.is(form, language)) {
        return ofDefines(forms, language);
      }
    }
    Datum list = Reader.only(forms, source, SHAPE);
    if (!list.isList()) {
      throw new Fault(Fault.Kind.COMPILE, list.at(), "this is not a list of definitions", SHAPE);
    }
    return new Library(firstOfEachName(list.items()), false, List.of());
  }

  private static Library ofDefines(List<Datum> forms, Language language) {
    var entries = new ArrayList<Datum.Pair>();
    var warnings = new ArrayList<Diagnostic>();
    for (Datum form : forms) {
      try {
        entries.add(DefineForm.entry(form, language));
      } catch (Fault fault) {
        warnings.add(
            new Diagnostic(
                false,
                form.at(),
                fault.first().message() + ", so it is skipped",
                fault.first().details()));
      }
    }
    return new Library(entries, language.notation().hasSchemeSource(), warnings);
  }

  /** In a list of entries, as in a frame, the first for a name wins. */
  public static List<Datum.Pair> firstOfEachName(List<Datum> entries) {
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

  boolean isTimed() {
    return isTimed;
  }

  /** The numbers of the entries for {@code name}, with that {@code spelling} unless it is null. */
  List<Integer> versions(String name, @Nullable String spelling) {
    var found = new ArrayList<Integer>();
    for (int number : versions.getOrDefault(name, List.of())) {
      if (spelling == null || spelling.equals(Binding.spellingOf(entries.get(number).car()))) {
        found.add(number);
      }
    }
    return found;
  }
}
