package secd.compiler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.codegen.Binding;
import secd.diagnostic.Position;
import secd.syntax.Datum;

/** The bindings in force at a point of one expression, and the definitions that it has used. */
final class Scope {
  private final Map<String, Deque<Binding>> locals = new LinkedHashMap<>();
  private final Linker linker;
  private final Library.View view;

  /** The library's definition that the expression belongs to; null for a program. */
  private final @Nullable Definition home;

  private final Map<Definition, Position> firstUses = new LinkedHashMap<>();

  Scope(Linker linker, Library.View view, @Nullable Definition home) {
    this.linker = linker;
    this.view = view;
    this.home = home;
  }

  /** Adds a frame. Of two bindings of a name in one frame the first wins, as in the book. */
  void enter(List<Binding> frame) {
    for (int i = frame.size() - 1; i >= 0; i--) {
      locals.computeIfAbsent(frame.get(i).name, name -> new ArrayDeque<>()).push(frame.get(i));
    }
  }

  void leave(List<Binding> frame) {
    for (Binding binding : frame) {
      Deque<Binding> hidden = requireNonNull(locals.get(binding.name));
      hidden.pop();
      if (hidden.isEmpty()) {
        locals.remove(binding.name);
      }
    }
  }

  /** Whether the program or one of the user's libraries hides the predefined meaning of a word. */
  boolean binds(Datum word) {
    String name = requireNonNull(word.atomText());
    return locals.containsKey(name) || isUnderTest(name) || firstIn(view.first(), name) != null;
  }

  /** The binding of a word: the innermost, else a library's, else the prelude's. */
  @Nullable Binding resolve(Datum word) {
    String name = requireNonNull(word.atomText());
    Deque<Binding> local = locals.get(name);
    if (local != null) {
      return local.element();
    }
    Definition definition = definitionOf(name);
    if (definition == null) {
      return null;
    }
    firstUses.putIfAbsent(definition, word.at());
    return definition.binding;
  }

  /** The library's definition that a name stands for here; null if it is local or unbound. */
  @Nullable Definition definitionOf(String name) {
    Library owner = view.owners().get(name);
    if (locals.containsKey(name)) {
      return null;
    } else if (owner != null) {
      return firstIn(List.of(owner), name);
    }
    Definition definition = firstIn(view.first(), name);
    definition = definition == null ? firstIn(List.of(linker.prelude()), name) : definition;
    return definition == null ? firstIn(view.last(), name) : definition;
  }

  /** Whether only a submission may supply this name. */
  boolean isUnderTest(String name) {
    return view.owners().containsKey(name);
  }

  private @Nullable Definition firstIn(List<Library> libraries, String name) {
    for (Library library : libraries) {
      int number =
          home != null && home.library == library
              ? library.findFrom(home.number, name)
              : library.find(name);
      if (number >= 0) {
        return linker.definition(library, number);
      }
    }
    return null;
  }

  boolean isInPrelude() {
    return home != null && home.expression.at().source().isPrelude();
  }

  /**
   * The definitions that the expression has used, in order, each with the place of its first use.
   */
  Map<Definition, Position> firstUses() {
    return firstUses;
  }

  Set<String> names() {
    var names = new LinkedHashSet<>(locals.keySet());
    view.first().forEach(library -> names.addAll(library.names()));
    names.addAll(linker.prelude().names());
    return names;
  }
}
