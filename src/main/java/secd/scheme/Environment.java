package secd.scheme;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What each identifier means where the expander is. This is what makes macros hygienic: an alias
 * that nothing has bound means what its old identifier meant where the macro was defined.
 *
 * <p>Scopes open and close like a stack, and a macro is used only within the scope of its
 * definition. So a {@link Place} needs only the number of scopes that were open there.
 */
final class Environment {
  /** A point in a file, within so many local scopes. */
  record Place(TopLevel file, int depth) {}

  private record Alias(String identifier, Place place) {}

  /** A local binding, and the one of the same name ignoring case that it hides. */
  private record Local(String identifier, Meaning meaning, int depth, @Nullable Local hidden) {}

  private static final int MOST_SUGGESTED = 200;

  private final Map<String, Alias> aliases = new HashMap<>();

  /** The innermost binding of each identifier, by its lower-case form. */
  private final Map<String, Local> locals = new HashMap<>();

  /** For each open scope, the keys that it has bound. */
  private final List<List<String>> scopes = new ArrayList<>();

  int depth() {
    return scopes.size();
  }

  void open() {
    scopes.add(new ArrayList<>());
  }

  /** Closes scopes until {@code depth} are open. */
  void closeTo(int depth) {
    while (scopes.size() > depth) {
      for (String key : scopes.remove(scopes.size() - 1)) {
        locals.compute(key, (same, local) -> local == null ? null : local.hidden());
      }
    }
  }

  /** Binds an identifier in the innermost scope; false if that has it already. */
  boolean bind(String identifier, Meaning meaning) {
    String key = identifier.toLowerCase(Locale.ROOT);
    Local same = local(identifier, depth(), true);
    locals.put(key, new Local(identifier, meaning, depth(), locals.get(key)));
    scopes.get(scopes.size() - 1).add(key);
    return same == null || same.depth() < depth();
  }

  String newAlias(String identifier, Place place) {
    String alias = Identifiers.alias(identifier, aliases.size());
    aliases.put(alias, new Alias(identifier, place));
    return alias;
  }

  /** Whether a macro of the library has brought this identifier in. */
  boolean isFromLibrary(String identifier) {
    Alias alias = aliases.get(identifier);
    return alias != null && alias.place().file() instanceof Prelude;
  }

  /** A binding of just that spelling wins. If there is none, one in another case serves. */
  Meaning meaning(String identifier, Place place) {
    String name = identifier;
    Place at = place;
    while (true) {
      Local local = local(name, at.depth(), true);
      Meaning meaning = local == null ? at.file().find(name, true) : local.meaning();
      Alias alias = aliases.get(name);
      if (meaning != null) {
        return meaning;
      } else if (alias == null) {
        break;
      }
      name = alias.identifier();
      at = alias.place();
    }
    Local local = local(name, at.depth(), false);
    return local == null ? at.file().findIgnoringCase(name) : local.meaning();
  }

  boolean isLocal(String identifier, Place place) {
    return local(identifier, place.depth(), true) != null;
  }

  private @Nullable Local local(String identifier, int depth, boolean isExact) {
    Local local = depth == 0 ? null : locals.get(identifier.toLowerCase(Locale.ROOT));
    while (local != null
        && (local.depth() > depth || (isExact && !local.identifier().equals(identifier)))) {
      local = local.hidden();
    }
    return local;
  }

  /** Some of the local names, for a suggestion. */
  Set<String> localNames() {
    var names = new HashSet<String>();
    for (var each = locals.values().iterator(); each.hasNext() && names.size() < MOST_SUGGESTED; ) {
      names.add(Identifiers.unaliased(each.next().identifier()));
    }
    return names;
  }
}
