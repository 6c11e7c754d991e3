package secd.compiler;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import secd.codegen.Binding;
import secd.syntax.Datum;

/** An entry of a library, as one compilation sees it. */
final class Definition {
  final Library library;
  final int number;
  final Binding binding;
  final Datum expression;

  /** The time in its library at which its free names are looked up. */
  final int time;

  /** The names that it leaves free; set once it has been parsed. */
  List<Scope.Use> uses = List.of();

  Definition(Library library, int number, int time) {
    Datum.Pair entry = library.entries().get(number);
    String name = Library.nameOf(entry);
    this.library = library;
    this.number = number;
    this.time = time;
    this.expression = entry.cdr();
    this.binding =
        new Binding(
            entry.at().source().isPrelude() && Scope.isPrivate(name) ? name.substring(1) : name);
  }

  /** The definitions that {@code uses} stand for, in the order of their first use. */
  static Set<Definition> of(List<Scope.Use> uses) {
    var definitions = new LinkedHashSet<Definition>();
    for (Scope.Use use : uses) {
      if (use.definition() != null) {
        definitions.add(use.definition());
      }
    }
    return definitions;
  }
}
