package secd.compiler;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.syntax.Datum;
import secd.syntax.Reader;

/** A list of {@code (name . expression)}, which supplies the names that a program leaves free. */
public final class Library {
  private final Supplier<List<Datum>> entries;
  private @Nullable Map<String, Definition> definitions;

  /** One entry. */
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
  Library(Supplier<List<Datum>> entries) {
    this.entries = entries;
  }

  /** The entries of a library file. */
  public static List<Datum> read(Source source, Dialect dialect) {
    String shape = "a library is one list: ((name . expression) ...)";
    Datum list = Reader.readOne(source, dialect.notation(), shape);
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

  Map<String, Definition> definitions() {
    if (definitions == null) {
      definitions = new LinkedHashMap<>();
      for (Datum entry : entries.get()) {
        var pair = (Datum.Pair) entry;
        String name = requireNonNull(Binding.nameOf(pair.car()));
        definitions.putIfAbsent(name, new Definition(new Binding(name), pair.cdr(), this));
      }
    }
    return definitions;
  }
}
