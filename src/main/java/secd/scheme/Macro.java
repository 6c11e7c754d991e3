package secd.scheme;

import static secd.scheme.Identifiers.error;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.syntax.Datum;
import secd.syntax.SchemeText;

/**
 * A {@code syntax-rules} macro.
 *
 * @param place where it was defined
 * @param ellipsis the identifier that stands for repetition
 * @param procedure for a library procedure whose calls are rewritten, its value; else null
 */
record Macro(
    String name,
    Environment.Place place,
    String ellipsis,
    Set<String> literals,
    List<Rule> rules,
    @Nullable Variable procedure)
    implements Meaning {
  private static final String DOTS = SchemeText.spelling("...");

  /** The pattern is without its first item, which stands for the macro's name. */
  record Rule(Datum pattern, Datum template) {}

  /** Reads the operands of {@code syntax-rules}. */
  static Macro parse(String name, Datum spec, Environment.Place place, Expansion expansion) {
    List<Datum> parts = spec.items();
    boolean hasEllipsis = parts.size() > 1 && Identifiers.isIdentifier(parts.get(1));
    int first = hasEllipsis ? 2 : 1;
    if (!spec.isList() || parts.size() <= first || !parts.get(first).isList()) {
      throw error(
          spec, "this syntax-rules has no list of literals", "write " + Keyword.SYNTAX_RULES.shape);
    }
    var literals = new HashSet<String>();
    for (Datum literal : parts.get(first).items()) {
      literals.add(Identifiers.of(literal));
    }
    boolean areDotsBound = expansion.environment.isLocal(DOTS, place);
    String ellipsis = hasEllipsis ? Identifiers.of(parts.get(1)) : areDotsBound ? "" : DOTS;
    var macro =
        new Macro(
            name, place, ellipsis, literals, rules(parts.subList(first + 1, parts.size())), null);
    for (Rule rule : macro.rules) {
      new Pattern(macro).variables(rule.pattern());
    }
    return macro;
  }

  /** The rewriting of calls of a library procedure. A call that no rule fits stays a call. */
  static Macro inline(
      String name, List<Datum> clauses, Environment.Place place, @Nullable Variable procedure) {
    return new Macro(name, place, DOTS, Set.of(), rules(clauses), procedure);
  }

  private static List<Rule> rules(List<Datum> clauses) {
    var rules = new ArrayList<Rule>();
    for (Datum clause : clauses) {
      List<Datum> parts = clause.items();
      if (parts.size() != 2 || !clause.isList() || !(parts.get(0) instanceof Datum.Pair pattern)) {
        throw error(
            clause,
            "a rule of a macro is a pattern and a template",
            "write ((_ operand ...) template)");
      }
      rules.add(new Rule(pattern.cdr(), parts.get(1)));
    }
    return rules;
  }

  boolean isEllipsis(Datum datum) {
    return datum instanceof Datum.Symbol symbol
        && (symbol.name().equals(ellipsis) || Identifiers.unaliased(symbol.name()).equals(ellipsis))
        && !literals.contains(symbol.name());
  }

  /** Whether {@code list} starts with an item that an ellipsis follows. */
  boolean repeats(Datum.Pair list) {
    return list.cdr() instanceof Datum.Pair rest && isEllipsis(rest.car());
  }

  /** What {@code use} stands for; null if no rule fits it. */
  @Nullable Datum rewrite(Datum.Pair use, Expansion expansion) {
    for (Rule rule : rules) {
      var pattern = new Pattern(this);
      if (pattern.matches(rule.pattern(), use.cdr(), expansion)) {
        return new Template(this, pattern.matched, use.at(), expansion).fill(rule.template());
      }
    }
    return null;
  }
}
