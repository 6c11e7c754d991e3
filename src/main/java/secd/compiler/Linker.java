package secd.compiler;

import java.util.ArrayList;
import java.util.HashMap;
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

  final Language language;
  final Findings findings;
  final Nesting nesting;
  private final Library.View view;

  /** For each entry of each library, its definitions by the time at which they look up names. */
  private final IdentityHashMap<Datum, Map<Integer, Definition>> definitions =
      new IdentityHashMap<>();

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
    var scope = new Scope(this, view, null, Library.END);
    frames.forEach(scope::enter);
    Expr parsed = frontend(scope).parse(expression);
    return wrap(parsed, Definition.of(scope.uses()), expression.at());
  }

  /** An expression that uses every definition of the first library, so that all are checked. */
  Expr linkAllOfFirstLibrary(Position at) {
    Library library = view.first().get(0);
    var all = new LinkedHashSet<Definition>();
    var uses = new ArrayList<Expr>();
    for (int number = 0; number < library.entries().size(); number++) {
      Definition definition = definition(library, number, Library.END);
      all.add(definition);
      uses.add(new Expr.Variable(definition.binding, at));
    }
    return wrap(Expr.list(uses, at), all, at);
  }

  private Expr wrap(Expr program, Set<Definition> needed, Position at) {
    var roots = new LinkedHashSet<Definition>();
    // What is under test lies outermost, so that it cannot find the tests in its environment.
    for (List<Definition> group :
        view.owners().isEmpty()
            ? List.<List<Definition>>of()
            : DependencyOrder.groups(needed, this::parse)) {
      group.stream()
          .filter(definition -> view.owners().containsValue(definition.library))
          .forEach(roots::add);
    }
    Definition lastUnderTest = null;
    for (Definition root : roots) {
      lastUnderTest = root;
    }
    roots.addAll(needed);
    var lets = new ArrayList<List<Binding>>();
    boolean isClosed = true;
    for (List<Definition> members : DependencyOrder.groups(roots, this::parse)) {
      List<Binding> group = members.stream().map(definition -> definition.binding).toList();
      if (!isClosed && group.stream().allMatch(binding -> binding.value instanceof Expr.Lambda)) {
        lets.get(lets.size() - 1)
            .addAll(group); // Making a closure reads nothing, so it may share any frame.
      } else {
        lets.add(new ArrayList<>(group));
      }
      isClosed = members.contains(lastUnderTest);
    }
    Expr linked = program;
    for (int i = lets.size() - 1; i >= 0; i--) {
      linked = new Expr.Let(true, lets.get(i), linked, at);
    }
    return linked;
  }

  /** Parses a definition, unless that has been done, and gives those that it uses. */
  Set<Definition> parse(Definition definition, int depth) {
    nesting.require(depth, definition.expression.at());
    if (definition.binding.value == null) {
      var scope = new Scope(this, definition.library.view(), definition.library, definition.time);
      definition.binding.define(frontend(scope).parse(definition.expression));
      definition.uses = scope.uses();
    }
    return Definition.of(definition.uses);
  }

  /** Entry {@code number} of a library, as it is if it is used at the time {@code now}. */
  Definition definition(Library library, int number, int now) {
    return definitions
        .computeIfAbsent(library.entries().get(number), entry -> new HashMap<>())
        .computeIfAbsent(library.horizon(number), time -> new Definition(library, number, time));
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

  boolean isPrelude(Library library) {
    return library == prelude;
  }

  List<String> preludeNames() {
    return prelude().names().stream().filter(name -> !Scope.isPrivate(name)).toList();
  }

  /** Whether a name means something in a program that does not bind it. */
  boolean isPredefined(String name) {
    boolean isOfLanguage = grammar().knows(name);
    return isOfLanguage || (!Scope.isPrivate(name) && prelude().names().contains(name));
  }

  private Grammar grammar() {
    if (grammar == null) {
      grammar = Grammar.of(language);
    }
    return grammar;
  }

  Frontend frontend(Scope scope) {
    return new Parser(language, grammar(), scope, findings, nesting);
  }
}
