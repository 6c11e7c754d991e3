package secd.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import secd.compiler.Library.Definition;
import secd.isa.Language;
import secd.syntax.Datum;

/**
 * Parses a program, and wraps it in LETRECs that hold the library definitions it needs. A
 * definition lies outside all that use it, since a strict LETREC's values cannot read each other.
 */
record Linker(
    Language language, Library library, Library prelude, Findings findings, Nesting nesting) {
  /** Parses a program in which the {@code frames}, outermost first, are in scope already. */
  Expr link(List<Datum> program, List<List<Binding>> frames) {
    var scope = new Scope(library, prelude);
    frames.forEach(scope::enter);
    Expr linked = frontend(scope).parseProgram(program);
    var lets = new ArrayList<List<Binding>>();
    for (List<Definition> definitions : DependencyOrder.groups(scope.used(), this::parse)) {
      List<Binding> group = definitions.stream().map(definition -> definition.binding).toList();
      if (!lets.isEmpty()
          && group.stream().allMatch(binding -> binding.value instanceof Expr.Lambda)) {
        lets.get(lets.size() - 1)
            .addAll(group); // Making a closure reads nothing, so it may share any frame.
      } else {
        lets.add(new ArrayList<>(group));
      }
    }
    for (int i = lets.size() - 1; i >= 0; i--) {
      linked = new Expr.Let(true, lets.get(i), linked, program.get(program.size() - 1).at());
    }
    return linked;
  }

  /** Parses a definition, and gives those that it uses. */
  Set<Definition> parse(Definition definition, int depth) {
    nesting.require(depth, definition.expression.at());
    // The prelude sees only itself, so a user's FOLD cannot break the prelude's REVERSE.
    var scope = new Scope(definition.library, prelude);
    frontend(scope).define(definition.binding, definition.expression);
    return scope.used();
  }

  private Frontend frontend(Scope scope) {
    return language.notation().hasSchemeSource()
        ? new SchemeParser(language.notation(), scope, findings, nesting)
        : new Parser(language, scope, findings, nesting);
  }
}
