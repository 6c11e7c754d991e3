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

/** The bindings in force at a point of one expression, and the library definitions that it uses. */
final class Scope {
  private final Map<String, Deque<Binding>> locals = new LinkedHashMap<>();
  private final Library library;
  private final Library prelude;
  private final Set<Library.Definition> used = new LinkedHashSet<>();

  Scope(Library library, Library prelude) {
    this.library = library;
    this.prelude = prelude;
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

  /** Whether the program or one of the user's libraries binds {@code name}. */
  boolean binds(String name) {
    return locals.containsKey(name) || library.names().contains(name);
  }

  /** The binding of {@code name}: the innermost, else a library's, else the prelude's. */
  @Nullable Binding resolve(String name) {
    Deque<Binding> local = locals.get(name);
    if (local != null) {
      return local.element();
    }
    Library.Definition definition = library.find(name);
    if (definition == null) {
      definition = prelude.find(name);
    }
    if (definition == null) {
      return null;
    }
    used.add(definition);
    return definition.binding;
  }

  /** The prelude's own binding of {@code name}, whatever the program has made of that name. */
  Binding fromPrelude(String name) {
    Library.Definition definition = requireNonNull(prelude.find(name));
    used.add(definition);
    return definition.binding;
  }

  Set<Library.Definition> used() {
    return used;
  }

  Set<String> names() {
    var names = new LinkedHashSet<>(locals.keySet());
    names.addAll(library.names());
    names.addAll(prelude.names());
    return names;
  }
}
