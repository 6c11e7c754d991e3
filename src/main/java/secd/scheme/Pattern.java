package secd.scheme;

import static java.util.Objects.requireNonNull;
import static secd.scheme.Identifiers.error;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.syntax.Datum;

/** Matches the use of a macro against the pattern of one rule. */
final class Pattern {
  /**
   * What a pattern variable has matched.
   *
   * @param depth how many ellipses follow it. With none it has a datum, and else repetitions
   */
  record Match(int depth, @Nullable Datum datum, List<Match> repetitions) {}

  private final Macro macro;
  final Map<String, Match> matched = new HashMap<>();

  Pattern(Macro macro) {
    this.macro = macro;
  }

  boolean matches(Datum whole, Datum use, Expansion expansion) {
    Datum pattern = whole;
    Datum form = use;
    while (pattern instanceof Datum.Pair list) {
      expansion.spend(1);
      if (macro.repeats(list)) {
        pattern = ((Datum.Pair) list.cdr()).cdr();
        List<Datum> items = form.items();
        int count = items.size() - pattern.items().size();
        if (count < 0 || !matchesEach(list.car(), items.subList(0, count), expansion)) {
          return false;
        }
        for (int i = 0; i < count; i++) {
          form = ((Datum.Pair) form).cdr();
        }
      } else if (form instanceof Datum.Pair pair && matches(list.car(), pair.car(), expansion)) {
        pattern = list.cdr();
        form = pair.cdr();
      } else {
        return false;
      }
    }
    return matchesAtom(pattern, form, expansion);
  }

  private boolean matchesAtom(Datum pattern, Datum form, Expansion expansion) {
    if (pattern instanceof Datum.Vector vector) {
      return form instanceof Datum.Vector other
          && matches(asList(vector), asList(other), expansion);
    } else if (!Identifiers.isIdentifier(pattern)) {
      return pattern.getClass() == form.getClass()
          && requireNonNull(pattern.atomText()).equals(form.atomText());
    }
    String identifier = Identifiers.of(pattern);
    if (macro.literals().contains(identifier)) {
      return Identifiers.isIdentifier(form)
          && expansion.meansTheSame(Identifiers.of(form), identifier, macro.place());
    } else if (isVariable(identifier)) {
      matched.put(identifier, new Match(0, form, List.of()));
    }
    return true;
  }

  private boolean isVariable(String identifier) {
    return !macro.literals().contains(identifier) && !Identifiers.unaliased(identifier).equals("_");
  }

  private boolean matchesEach(Datum pattern, List<Datum> items, Expansion expansion) {
    Map<String, Integer> variables = variables(pattern);
    variables.forEach(
        (name, depth) -> matched.put(name, new Match(depth + 1, null, new ArrayList<>())));
    expansion.spend(items.size());
    for (Datum item : items) {
      var inner = new Pattern(macro);
      if (!inner.matches(pattern, item, expansion)) {
        return false;
      }
      inner.matched.forEach(
          (name, match) -> requireNonNull(matched.get(name)).repetitions().add(match));
    }
    return true;
  }

  /**
   * The variables of a pattern, each with the number of ellipses that follow it. Faults if it is
   * ill-formed.
   */
  Map<String, Integer> variables(Datum pattern) {
    var variables = new LinkedHashMap<String, Integer>();
    addVariables(pattern, 0, variables);
    return variables;
  }

  private void addVariables(Datum pattern, int depth, Map<String, Integer> variables) {
    Datum rest = pattern instanceof Datum.Vector vector ? asList(vector) : pattern;
    boolean hasRepeated = false;
    while (rest instanceof Datum.Pair list) {
      boolean repeats = !hasRepeated && macro.repeats(list);
      addVariables(list.car(), repeats ? depth + 1 : depth, variables);
      hasRepeated |= repeats;
      rest = repeats ? ((Datum.Pair) list.cdr()).cdr() : list.cdr();
    }
    if (macro.isEllipsis(rest)) {
      throw error(
          rest,
          "this ellipsis is out of place",
          "in a pattern it follows an item, at most once in a list");
    } else if (rest instanceof Datum.Vector) {
      addVariables(rest, depth, variables);
    } else if (Identifiers.isIdentifier(rest)
        && isVariable(Identifiers.of(rest))
        && variables.put(Identifiers.of(rest), depth) != null) {
      throw error(rest, Identifiers.shown(Identifiers.of(rest)) + " is twice in this pattern");
    }
  }

  static Datum asList(Datum.Vector vector) {
    return Datum.list(vector.elements(), vector.at());
  }
}
