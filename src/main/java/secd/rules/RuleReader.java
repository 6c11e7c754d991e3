package secd.rules;

import static java.util.Objects.requireNonNull;
import static secd.rules.Written.cite;
import static secd.rules.Written.mistake;

import java.util.ArrayList;
import java.util.List;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.rules.CourseRule.Clause;
import secd.rules.CourseRule.Part;
import secd.syntax.Datum;

/** Reads {@code (RULE s e c d -> s e c d clause ...)}, and refuses a rule with a mistake. */
public final class RuleReader {
  private static final String SHAPE =
      "write S, E, C and D on each side, as in (RULE (x . s) e (DUP . c) d -> (x x . s) e c d)";
  private static final String CLAUSES =
      "a clause is (WHERE name expression), (WHEN expression), (SET-CAR pair expression) or"
          + " (SET-CDR pair expression)";
  private static final int SIDE = CourseRule.REGISTERS.size();

  private final TermReader terms;

  private RuleReader(Vocabulary vocabulary) {
    terms = new TermReader(vocabulary);
  }

  /** The word that names the instruction of {@code rule}. */
  public static Datum.Symbol nameIn(Datum rule) {
    requireSides(rule);
    Datum control = rule.items().get(1 + CourseRule.C);
    Datum first = control instanceof Datum.Pair pair ? pair.car() : control;
    Datum quoted = Written.quoted(first);
    if (control instanceof Datum.Pair
        && Written.quoted(control) == null
        && (quoted == null ? first : quoted) instanceof Datum.Symbol name
        && !name.is("_")) {
      return name;
    }
    throw mistake(
        first,
        "the pattern for C must be a list that starts with the name of the instruction",
        "write, for example, (DUP . c), or (PUSH x . c) for one with an operand");
  }

  /** The {@code vocabulary} must know the instruction that {@link #nameIn} gives. */
  public static CourseRule read(Datum rule, Vocabulary vocabulary) {
    String instruction = requireNonNull(vocabulary.mnemonicOf(nameIn(rule).name()));
    return new RuleReader(vocabulary).rule(instruction, rule.items());
  }

  private static void requireSides(Datum rule) {
    Written.requireSmall(rule);
    List<Datum> items = rule.items();
    int arrow = 1;
    while (arrow < items.size() && !items.get(arrow).is("->") && !items.get(arrow).is("→")) {
      arrow++;
    }
    if (arrow == items.size()) {
      throw mistake(rule, "this rule has no arrow, ->, with a space on each side", SHAPE);
    } else if (arrow != 1 + SIDE) {
      throw wrongCount(items.get(arrow), arrow - 1, "pattern", "before");
    }
    int templates = 0;
    while (templates < SIDE
        && arrow + 1 + templates < items.size()
        && !isClause(items.get(arrow + 1 + templates), templates)) {
      templates++;
    }
    if (templates < SIDE) {
      throw wrongCount(items.get(arrow), templates, "template", "after");
    }
  }

  /** Scheme's instruction SET-CAR may start the template for C, so there it starts no clause. */
  private static boolean isClause(Datum item, int register) {
    return item.startsWith("WHERE")
        || item.startsWith("WHEN")
        || (register != CourseRule.C && (item.startsWith("SET-CAR") || item.startsWith("SET-CDR")));
  }

  private static Fault wrongCount(Datum arrow, int count, String noun, String side) {
    return mistake(
        arrow,
        "this rule has " + Diagnostic.count(count, noun) + " " + side + " its arrow, and needs 4",
        SHAPE);
  }

  /** {@code items} are the word RULE, the patterns, the arrow, the templates and the clauses. */
  private CourseRule rule(String instruction, List<Datum> items) {
    Datum control = items.get(1 + CourseRule.C);
    List<Part> patterns = new ArrayList<>();
    for (Datum pattern : items.subList(1, 1 + SIDE)) {
      Term term =
          patterns.size() == CourseRule.C
              ? terms.controlPattern((Datum.Pair) control)
              : terms.pattern(pattern);
      patterns.add(new Part(term, Written.text(pattern)));
    }
    List<Clause> clauses = new ArrayList<>();
    for (Datum clause : items.subList(2 + 2 * SIDE, items.size())) {
      clauses.add(clause(clause));
    }
    var tags = new TemplateTags(patterns);
    List<Part> templates = new ArrayList<>();
    for (Datum template : items.subList(2 + SIDE, 2 + 2 * SIDE)) {
      Term term = tags.tagged(terms.template(template), templates.size());
      templates.add(new Part(term, Written.text(template)));
    }
    terms.requireNoUnquotedConstant();
    return new CourseRule(
        instruction,
        operands(patterns.get(CourseRule.C).term()),
        List.copyOf(patterns),
        List.copyOf(templates),
        List.copyOf(clauses),
        terms.variables());
  }

  /** In {@code (AP 'RTN . c)}, RTN is the next instruction and no operand. */
  private static int operands(Term control) {
    int count = 0;
    for (Term rest = ((Term.Pair) control).cdr();
        rest instanceof Term.Pair pair && !(pair.car() instanceof Term.AnyNameOf);
        rest = pair.cdr()) {
      count++;
    }
    return count;
  }

  private Clause clause(Datum clause) {
    if (clause.startsWith("WHERE")) {
      List<Datum> parts = parts(clause, "name", "expression");
      Term value = terms.expression(parts.get(1));
      return new Clause(
          Clause.Kind.WHERE, List.of(terms.newVariable(parts.get(0)), value), Written.text(clause));
    } else if (clause.startsWith("WHEN")) {
      return ofExpressions(Clause.Kind.WHEN, clause, "expression");
    } else if (clause.startsWith("SET-CAR")) {
      return ofExpressions(Clause.Kind.SET_CAR, clause, "pair", "expression");
    } else if (clause.startsWith("SET-CDR")) {
      return ofExpressions(Clause.Kind.SET_CDR, clause, "pair", "expression");
    }
    throw mistake(
        clause, cite(clause) + " follows the four templates, but is not a clause", CLAUSES);
  }

  private Clause ofExpressions(Clause.Kind kind, Datum clause, String... words) {
    List<Term> expressions = parts(clause, words).stream().map(terms::expression).toList();
    return new Clause(kind, expressions, Written.text(clause));
  }

  private static List<Datum> parts(Datum clause, String... words) {
    return TermReader.operands((Datum.Pair) clause, List.of(words));
  }
}
