package secd.compiler;

import java.util.Set;
import secd.codegen.Binding;
import secd.syntax.Datum;

/** An entry of a library, as one compilation sees it. */
final class Definition {
  final Library library;
  final int number;
  final Binding binding;
  final Datum expression;

  /** The definitions that it uses; set once it has been parsed. */
  Set<Definition> needs = Set.of();

  Definition(Library library, int number) {
    Datum.Pair entry = library.entries().get(number);
    this.library = library;
    this.number = number;
    this.expression = entry.cdr();
    this.binding = new Binding(Library.nameOf(entry));
  }
}
