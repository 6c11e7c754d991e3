package secd.compiler;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.syntax.Datum;
import secd.syntax.Reader;

/** Definitions, each {@code (name . expression)}, for the names that a program leaves free. */
public final class Library {
  private final Supplier<Map<String, Datum>> source;
  private final Map<String, Definition> used = new HashMap<>();
  private @Nullable Map<String, Datum> entries;

  /** One entry, as one compilation sees it. */
  static final class Definition {
    final Binding binding;
    final Datum expression;
    final Library library;

    Definition(Binding binding, Datum expression, Library library) {
      this.binding = binding;
      this.expression = expression;
      this.library = library;
    }
  }

  /** A library for one compilation, whose entries are fetched when a name is first looked up. */
  Library(Supplier<Map<String, Datum>> source) {
    this.source = source;
  }

  /** The entries of some library files by name. Of those that define a name, the first wins. */
  public static Map<String, Datum> read(List<Source> sources, Language language) {
    return byName(sources.stream().flatMap(source -> read(source, language).stream()).toList());
  }

  /** The entries of a library file: one list of them, or a DEFINE for each. */
  public static List<Datum> read(Source source, Language language) {
    String shape = "a library is a file of DEFINEs, or one list: ((name . expression) ...)";
    List<Datum> forms = Reader.readAll(source, language.syntax());
    if (!forms.isEmpty() && DefineForm.is(forms.get(0), language)) {
      // As at the prompt, a later DEFINE replaces an earlier one.
      var last = new LinkedHashMap<String, Datum>();
      for (Datum form : forms) {
        Datum entry = DefineForm.entry(form, language);
        last.put(nameOf(entry), entry);
      }
      return List.copyOf(last.values());
    }
    Datum list = Reader.only(forms, source, shape);
    if (!list.isList()) {
      throw new Fault(Fault.Kind.COMPILE, list.at(), "this is not a list of definitions", shape);
    }
    for (Datum entry : list.items()) {
      if (!(entry instanceof Datum.Pair pair) || pair.car() instanceof Datum.Pair) {
        throw new Fault(Fault.Kind.COMPILE, entry.at(), "this is not a definition", shape);
      }
    }
    return list.items();
  }

  /** Of the entries for one name, the first wins. */
  public static Map<String, Datum> byName(List<Datum> entries) {
    var byName = new LinkedHashMap<String, Datum>();
    entries.forEach(entry -> byName.putIfAbsent(nameOf(entry), entry));
    return byName;
  }

  public static String nameOf(Datum entry) {
    String name = entry instanceof Datum.Pair pair ? pair.car().atomText() : null;
    if (name == null) {
      throw new Fault(
          Fault.Kind.COMPILE, entry.at(), "this is not a definition, (name . expression)");
    }
    return name;
  }

  Set<String> names() {
    return entries().keySet();
  }

  @Nullable Definition find(String name) {
    return entries().get(name) instanceof Datum.Pair entry
        ? used.computeIfAbsent(name, key -> new Definition(new Binding(name), entry.cdr(), this))
        : null;
  }

  private Map<String, Datum> entries() {
    if (entries == null) {
      entries = source.get();
    }
    return entries;
  }
}
