package secd.compiler;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import secd.codegen.Binding;
import secd.codegen.DependencyOrder;
import secd.codegen.Expr;
import secd.codegen.Findings;
import secd.codegen.Nesting;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.syntax.Datum;

/**
 * One compilation. It parses a program, and wraps it in LETRECs that hold the library definitions
 * it needs. A definition lies outside all that use it, since a strict LETREC's values cannot read
 * each other.
 */
final class Linker {
  /** The entries of each prelude that has been read, by its file and its syntax. */
  private static final Map<String, List<Datum.Pair>> PRELUDES = new ConcurrentHashMap<>();

  private final Language language;
  final Findings findings;
  private final Nesting nesting;
  private final Library.View view;

  private final IdentityHashMap<Datum.Pair, Definition> definitions = new IdentityHashMap<>();

  private @Nullable Library prelude;
  private @Nullable Grammar grammar;

  Linker(Language language, Library.View view, Findings findings, Nesting nesting) {
    this.language = language;
    this.view = view;
    this.findings = findings;
    this.nesting = nesting;
  }

  /** Parses a file that is one expression. */
  Expr linkFile(List<Datum> forms) {
    if (forms.size() > 1) {
      throw new Fault(
          Fault.Kind.SYNTAX,
          forms.get(1).at(),
          "a second expression starts here",
          Remedies.forSecondExpression(forms, language));
    }
    return link(forms.get(0), List.of());
  }

  /** Parses an expression in which the {@code frames}, outermost first, are in scope already. */
  Expr link(Datum expression, List<List<Binding>> frames) {
    var scope = new Scope(this, view, null);
    frames.forEach(scope::enter);
    Expr parsed = parser(scope).parse(expression);
    return wrap(parsed, scope.firstUses().keySet(), expression.at());
  }

  /** An expression that uses every definition of the first library, so that all are checked. */
  Expr linkAllOfFirstLibrary(Position at) {
    Library library = view.first().get(0);
    var all = new LinkedHashSet<Definition>();
    var uses = new ArrayList<Expr>();
    for (int number = 0; number < library.entries().size(); number++) {
      Definition definition = definition(library, number);
      all.add(definition);
      uses.add(new Expr.Variable(definition.binding, at));
    }
    return wrap(Expr.list(uses, at), all, at);
  }

  private Expr wrap(Expr program, Set<Definition> needed, Position at) {
    // What is under test lies outermost, so that it cannot find the tests in its environment.
    List<Definition> underTest = underTest(needed);
    var roots = new LinkedHashSet<>(underTest);
    roots.addAll(needed);
    var lets = new ArrayList<List<Binding>>();
    boolean mayShareFrame = false;
    for (List<Definition> members : DependencyOrder.groups(roots, this::parse)) {
      List<Binding> group = members.stream().map(definition -> definition.binding).toList();
      // Making a closure reads no variable, so functions can join the frame before them.
      if (mayShareFrame
          && group.stream().allMatch(binding -> binding.value instanceof Expr.Lambda)) {
        lets.get(lets.size() - 1).addAll(group);
      } else {
        lets.add(new ArrayList<>(group));
      }
      mayShareFrame = underTest.isEmpty() || !members.contains(underTest.get(underTest.size() - 1));
    }
    Expr linked = program;
    for (int i = lets.size() - 1; i >= 0; i--) {
      linked = new Expr.Let(true, lets.get(i), linked, at);
    }
    return linked;
  }

  /** The submission's definitions among the {@code needed} ones and all that those need. */
  private List<Definition> underTest(Set<Definition> needed) {
    if (view.owners().isEmpty()) {
      return List.of();
    }
    return DependencyOrder.groups(needed, this::parse).stream()
        .flatMap(List::stream)
        .filter(definition -> view.owners().containsValue(definition.library))
        .toList();
  }

  /** Parses a definition, unless that has been done, and gives those that it uses. */
  Set<Definition> parse(Definition definition, int depth) {
    nesting.require(depth, definition.expression.at());
    if (definition.binding.value == null) {
      var scope = new Scope(this, definition.library.view(), definition);
      definition.binding.define(parser(scope).parse(definition.expression));
      definition.needs = scope.firstUses().keySet();
    }
    return definition.needs;
  }

  Definition definition(Library library, int number) {
    return definitions.computeIfAbsent(
        library.entries().get(number), entry -> new Definition(library, number));
  }

  /** The prelude sees only itself, so a user's FOLD cannot break the prelude's REVERSE. */
  Library prelude() {
    if (prelude == null) {
      String file = language.dialect().isLazy() ? "keywords.lib" : "prelude.lib";
      String key = file + language.syntax();
      List<Datum.Pair> entries = PRELUDES.get(key);
      if (entries == null) {
        entries = Library.read(Source.resource(Linker.class, file), language).entries();
        PRELUDES.put(key, entries);
      }
      prelude = new Library(entries, List.of());
    }
    return prelude;
  }

  /** Whether a name means something in a program that does not bind it. */
  boolean isPredefined(String name) {
    return grammar().knows(name) || prelude().names().contains(name);
  }

  private Grammar grammar() {
    if (grammar == null) {
      grammar = Grammar.of(language);
    }
    return grammar;
  }

  Parser parser(Scope scope) {
    return new Parser(language, grammar(), scope, findings, nesting);
  }
}
