package secd.scheme;

import static java.util.Objects.requireNonNull;
import static secd.scheme.Identifiers.error;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import secd.diagnostic.Position;
import secd.scheme.Pattern.Match;
import secd.syntax.Datum;

/**
 * Fills in the template of a rule, for one use of a macro. What the template itself supplies is put
 * at the place of that use, so that an error points there.
 */
final class Template {
  private final Macro macro;
  private final Map<String, Match> matched;
  private final Position use;
  private final Expansion expansion;
  private final Map<String, String> aliases = new HashMap<>();

  /** For each ellipsis that is being filled, outermost first, the number of the repetition. */
  private final List<Integer> indices = new ArrayList<>();

  /** Within {@code (... template)} an ellipsis is an ordinary identifier. */
  private boolean isEscaped;

  Template(Macro macro, Map<String, Match> matched, Position use, Expansion expansion) {
    this.macro = macro;
    this.matched = matched;
    this.use = use;
    this.expansion = expansion;
  }

  Datum fill(Datum template) {
    expansion.spend(1);
    if (template instanceof Datum.Pair list) {
      return (isEllipsis(list.car()) && list.cdr() instanceof Datum.Pair rest)
          ? escaped(rest.car())
          : list(list);
    } else if (template instanceof Datum.Vector vector) {
      return new Datum.Vector(fill(Pattern.asList(vector)).items(), use);
    } else if (template instanceof Datum.Symbol symbol) {
      return Identifiers.isIdentifier(symbol)
          ? identifier(symbol)
          : new Datum.Symbol(symbol.name(), use);
    } else if (template instanceof Datum.Text string) {
      return new Datum.Text(string.text(), use);
    }
    return template instanceof Datum.Int number
        ? new Datum.Int(number.value(), use)
        : template instanceof Datum.Char character
            ? new Datum.Char(character.codePoint(), use)
            : template;
  }

  private boolean isEllipsis(Datum datum) {
    return !isEscaped && macro.isEllipsis(datum);
  }

  private Datum escaped(Datum template) {
    isEscaped = true;
    Datum filled = fill(template);
    isEscaped = false;
    return filled;
  }

  private Datum identifier(Datum.Symbol symbol) {
    Match match = matched.get(symbol.name());
    if (match == null) {
      String alias =
          aliases.computeIfAbsent(
              symbol.name(), name -> expansion.environment.newAlias(name, macro.place()));
      return new Datum.Symbol(alias, macro.place().file() instanceof Prelude ? use : symbol.at());
    } else if (match.depth() > indices.size()) {
      throw error(
          symbol,
          Identifiers.shown(symbol.name())
              + " needs an ellipsis after it here, as it has in the pattern");
    }
    return requireNonNull(descend(match, match.depth()).datum());
  }

  /**
   * If a variable has fewer ellipses in the pattern than around it in the template, the innermost
   * ones index it. The outer ones only repeat it.
   */
  private Match descend(Match match, int levels) {
    Match part = match;
    for (int index : indices.subList(indices.size() - levels, indices.size())) {
      part = part.repetitions().get(index);
    }
    return part;
  }

  private Datum list(Datum.Pair template) {
    var items = new ArrayList<Datum>();
    Datum rest = template;
    while (rest instanceof Datum.Pair list) {
      int ellipses = ellipsesAfter(list);
      addRepeated(list.car(), ellipses, items);
      rest = drop(list, 1 + ellipses);
    }
    Datum filled = fill(rest);
    for (int i = items.size() - 1; i >= 0; i--) {
      filled = new Datum.Pair(items.get(i), filled, use);
    }
    return filled;
  }

  private int ellipsesAfter(Datum.Pair list) {
    int count = 0;
    for (Datum rest = list.cdr();
        rest instanceof Datum.Pair pair && isEllipsis(pair.car());
        rest = pair.cdr()) {
      count++;
    }
    return count;
  }

  private static Datum drop(Datum list, int count) {
    return count == 0 ? list : drop(((Datum.Pair) list).cdr(), count - 1);
  }

  private void addRepeated(Datum template, int ellipses, List<Datum> items) {
    if (ellipses == 0) {
      items.add(fill(template));
      return;
    }
    var counts = new ArrayList<Integer>();
    addCounts(template, ellipses - 1, counts);
    if (counts.isEmpty()) {
      throw error(
          template, "an ellipsis follows this, but nothing in it is repeated in the pattern");
    } else if (!counts.stream().allMatch(counts.get(0)::equals)) {
      throw error(
          new Datum.Symbol("", use),
          "the parts that "
              + Identifiers.shown(macro.name())
              + " repeats together have different lengths here");
    }
    for (int i = 0; i < counts.get(0); i++) {
      indices.add(i);
      addRepeated(template, ellipses - 1, items);
      indices.remove(indices.size() - 1);
    }
  }

  /**
   * Adds how often each variable would repeat at an ellipsis that has {@code inner} more inside it.
   */
  private void addCounts(Datum template, int inner, List<Integer> counts) {
    Datum rest = template instanceof Datum.Vector vector ? Pattern.asList(vector) : template;
    while (rest instanceof Datum.Pair list) {
      expansion.spend(1);
      int ellipses = ellipsesAfter(list);
      addCounts(list.car(), inner + ellipses, counts);
      rest = drop(list, 1 + ellipses);
    }
    Match match = rest instanceof Datum.Symbol symbol ? matched.get(symbol.name()) : null;
    if (match != null && match.depth() > inner) {
      int outer = Math.min(match.depth() - inner - 1, indices.size());
      counts.add(descend(match, outer).repetitions().size());
    }
  }
}
