package secd.compiler;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import secd.compiler.Library.Definition;
import secd.syntax.Datum;

/**
 * Parses a program, and wraps it in LETRECs that hold the library definitions it needs. A
 * definition lies outside all that use it, since a strict LETREC's values cannot read each other.
 */
final class Linker {
  private final Grammar grammar;
  private final Library library;
  private final Library prelude;
  private final Findings findings;
  private final Review review;

  // Tarjan's algorithm finds the groups of definitions that need each other, needed ones first.
  private final Map<Definition, Integer> visited = new HashMap<>();
  private final Deque<Definition> ungrouped = new ArrayDeque<>();
  private final List<List<Binding>> groups = new ArrayList<>();

  Linker(Grammar grammar, Library library, Library prelude, Findings findings, Review review) {
    this.grammar = grammar;
    this.library = library;
    this.prelude = prelude;
    this.findings = findings;
    this.review = review;
  }

  Expr link(Datum program) {
    var scope = new Scope(library, prelude);
    Expr linked = new Parser(grammar, scope, findings, review).parse(program);
    for (Definition definition : scope.used()) {
      visit(definition, 0);
    }
    for (int i = groups.size() - 1; i >= 0; i--) {
      linked = new Expr.Let(true, groups.get(i), linked, program.at());
    }
    return linked;
  }

  /** Gives the earliest ungrouped definition that {@code definition} leads to. */
  private int visit(Definition definition, int depth) {
    Integer known = visited.putIfAbsent(definition, visited.size());
    if (known != null) {
      return known;
    }
    Parser.requireShallow(depth, definition.expression.at());
    int own = visited.size() - 1;
    ungrouped.push(definition);
    // The prelude sees only itself, so a user's FOLD cannot break the prelude's REVERSE.
    var scope = new Scope(definition.library, prelude);
    new Parser(grammar, scope, findings, review).define(definition.binding, definition.expression);
    int earliest = own;
    for (Definition needed : scope.used()) {
      earliest = Math.min(earliest, visit(needed, depth + 1));
    }
    if (earliest == own) {
      closeGroup(definition);
    }
    return earliest;
  }

  private void closeGroup(Definition first) {
    var group = new ArrayList<Binding>();
    Definition member;
    do {
      member = ungrouped.pop();
      visited.put(member, Integer.MAX_VALUE);
      group.add(member.binding);
    } while (member != first);
    List<Binding> outer = groups.isEmpty() ? null : groups.get(groups.size() - 1);
    if (outer != null && areFunctions(group)) {
      outer.addAll(group); // Making a closure reads nothing, so it may share any frame.
    } else {
      groups.add(group);
    }
  }

  private static boolean areFunctions(List<Binding> group) {
    return group.stream().allMatch(binding -> binding.value instanceof Expr.Lambda);
  }
}
