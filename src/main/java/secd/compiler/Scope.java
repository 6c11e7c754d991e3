package secd.compiler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.codegen.Binding;
import secd.diagnostic.Position;
import secd.syntax.Datum;

/** The bindings in force at a point of one expression, and the free names that it has used. */
final class Scope {
  private final Map<String, Deque<Binding>> locals = new LinkedHashMap<>();
  private final Linker linker;
  private final Library.View view;
  private final @Nullable Library home;
  private final int time;
  private final List<Use> uses = new ArrayList<>();

  /**
   * A use of a name that the expression does not bind itself.
   *
   * @param spelling null where case does not matter
   * @param definition null for a form, an operator or a constant
   */
  record Use(
      String name, @Nullable String spelling, Position at, @Nullable Definition definition) {}

  /**
   * The scope of an expression that stands in the library {@code home}, if any, at {@code time}.
   */
  Scope(Linker linker, Library.View view, @Nullable Library home, int time) {
    this.linker = linker;
    this.view = view;
    this.home = home;
    this.time = time;
  }

  /** Whether a name of the prelude is only for its own use, and for the compiler's. */
  static boolean isPrivate(String name) {
    return name.startsWith("%");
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
    return own(word) != null || view.owners().containsKey(word.atomText());
  }

  /** The binding of a word: the innermost, else a library's, else the prelude's. */
  @Nullable Binding resolve(Datum word) {
    Object own = own(word);
    if (own instanceof Binding local) {
      return local;
    }
    String name = requireNonNull(word.atomText());
    Definition definition = (Definition) own;
    if (definition == null && !isMissing(name)) {
      definition = isPrivate(name) ? null : among(List.of(linker.prelude()), name, null, false);
      definition = definition == null ? among(view.last(), name, null, false) : definition;
    }
    note(word, definition);
    return definition == null ? null : definition.binding;
  }

  /** Notes that a word is used in its predefined meaning. */
  void notePredefined(Datum word) {
    note(word, null);
  }

  private void note(Datum word, @Nullable Definition definition) {
    uses.add(new Use(requireNonNull(word.atomText()), spellingOf(word), word.at(), definition));
  }

  /** Whether a name that was not found is one that only its owner may supply. */
  boolean isMissing(String name) {
    return view.owners().containsKey(name);
  }

  /** Whether what has just been resolved is defined only further down in the same file. */
  boolean isDefinedLater(Binding binding) {
    Definition last = uses.isEmpty() ? null : uses.get(uses.size() - 1).definition();
    return last != null && last.binding == binding && last.library == home && last.number >= time;
  }

  /**
   * The {@link Binding} or {@link Definition} that the user has given a word. In Scheme it is the
   * innermost of just that spelling, where predefined names are spelt in lower case; and if there
   * is none, the innermost in any case.
   */
  private @Nullable Object own(Datum word) {
    String name = requireNonNull(word.atomText());
    String spelling = spellingOf(word);
    Object exact = spelling == null ? null : innermost(name, spelling);
    Object any = exact == null ? innermost(name, null) : exact;
    boolean meansPredefined =
        exact == null
            && any != null
            && name.toLowerCase(Locale.ROOT).equals(spelling)
            && !isMissing(name)
            && linker.isPredefined(name);
    return meansPredefined ? null : any;
  }

  private @Nullable Object innermost(String name, @Nullable String spelling) {
    Deque<Binding> bindings = locals.get(name);
    for (Binding binding : bindings == null ? List.<Binding>of() : bindings) {
      if (spelling == null || spelling.equals(binding.spelling)) {
        return binding;
      }
    }
    Library owner = view.owners().get(name);
    List<Library> libraries = owner == null ? view.first() : List.of(owner);
    return among(libraries, name, spelling, false);
  }

  /** The definition in force or, if {@code isLater}, the next one to be made. */
  private @Nullable Definition among(
      List<Library> libraries, String name, @Nullable String spelling, boolean isLater) {
    for (Library library : libraries) {
      int now = library == home ? time : Library.END;
      int found = -1;
      for (int number : library.versions(name, spelling)) {
        found = (isLater ? found < 0 && number >= now : number < now) ? number : found;
      }
      if (found >= 0) {
        return linker.definition(library, found, now);
      }
    }
    return null;
  }

  private @Nullable String spellingOf(Datum word) {
    return linker.language.notation().hasSchemeSource() ? Binding.spellingOf(word) : null;
  }

  /** The prelude's own binding of {@code name}, whatever the program has made of that name. */
  Binding fromPrelude(String name, Position at) {
    Definition definition = requireNonNull(among(List.of(linker.prelude()), name, null, false));
    uses.add(new Use("", null, at, definition));
    return definition.binding;
  }

  /** The text of the library's definition that has just been resolved to {@code binding}. */
  @Nullable Datum definitionOf(Binding binding) {
    Definition last = uses.isEmpty() ? null : uses.get(uses.size() - 1).definition();
    return last != null && last.binding == binding ? last.expression : null;
  }

  boolean isInPrelude() {
    return home != null && linker.isPrelude(home);
  }

  List<Use> uses() {
    return uses;
  }

  Set<String> names() {
    var names = new LinkedHashSet<>(locals.keySet());
    view.first().forEach(library -> names.addAll(library.names()));
    names.addAll(linker.preludeNames());
    return names;
  }
}
