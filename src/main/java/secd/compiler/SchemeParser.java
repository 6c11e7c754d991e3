package secd.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import secd.codegen.Binding;
import secd.codegen.Expr;
import secd.codegen.Findings;
import secd.codegen.Nesting;
import secd.diagnostic.Position;
import secd.diagnostic.Spelling;
import secd.isa.Notation;
import secd.isa.Op;
import secd.syntax.Datum;

/**
 * Rewrites the pure part of Scheme into the expressions that LispKit has, each at the position of
 * what was typed. A temporary is a {@link Binding} that is in no scope, so it captures nothing.
 */
final class SchemeParser implements Frontend {
  private static final Set<String> FORMS =
      Set.of(
          "QUOTE", "IF", "COND", "AND", "OR", "LAMBDA", "LET", "LET*", "LETREC", "LETREC*", "DELAY",
          "DEFINE", "CASE");

  private final Notation notation;
  private final Scope scope;
  private final Findings findings;
  private final Nesting nesting;
  private final SchemeOperators operators;
  private final SchemeBindings bindings;

  private final SchemeReview review;

  SchemeParser(Linker linker, Scope scope) {
    this.notation = linker.language.notation();
    this.scope = scope;
    this.findings = linker.findings;
    this.nesting = linker.nesting;
    this.review = linker.review;
    operators = new SchemeOperators(notation, scope, findings);
    bindings = new SchemeBindings(this::parse, linker, scope);
  }

  /** Whether a name is a form, an operator or a constant. */
  static boolean knows(String name) {
    return FORMS.contains(name)
        || SchemeOperators.has(name)
        || name.equals("ELSE")
        || name.equals("NIL");
  }

  /** The forms and operators. */
  static Set<String> words() {
    var words = new TreeSet<>(FORMS);
    words.addAll(SchemeOperators.names());
    return words;
  }

  /** Parses what is computed in its turn, and so must not need a define further down. */
  Expr parseInFile(Datum datum) {
    bindings.isInFile = true;
    return parse(datum);
  }

  @Override
  public Expr parse(Datum datum) {
    // Each operand of a form such as AND or + comes to lie inside the one before.
    int levels = datum.startsWith("QUOTE") ? 1 : Math.max(1, datum.items().size() - 2);
    nesting.enter(levels, datum.at());
    Expr expr = datum instanceof Datum.Pair list ? list(list) : atom(datum);
    nesting.leave(levels);
    return expr;
  }

  private Expr atom(Datum atom) {
    if (!(atom instanceof Datum.Symbol symbol)
        || symbol.name().startsWith("#")
        || (atom.isNil() && (SchemeBindings.isEmptyList(atom) || !scope.binds(atom)))) {
      return new Expr.Constant(Booleans.respell(atom, notation), atom.at());
    }
    String name = symbol.name();
    if (name.equals("NULL") && !scope.binds(atom)) {
      return findings.wrong(
          atom,
          "null is the empty list in some Schemes, and the test for it in others",
          "write '() or null?");
    } else if (isOperator(atom)) {
      scope.notePredefined(atom);
      return operators.asValue(name, atom);
    }
    Binding binding = FORMS.contains(name) && !scope.binds(atom) ? null : scope.resolve(atom);
    if (binding != null) {
      return bindings.use(binding, atom);
    } else if (scope.isMissing(name)) {
      return findings.missing(atom);
    } else if (name.equals(notation.trueValue())) {
      return new Expr.Constant(atom, atom.at());
    } else if (SchemeRefusals.isRefused(name)) {
      return findings.wrong(
          atom,
          atom.at().text() + " is outside the part of Scheme that secd has",
          SchemeRefusals.remedy(name));
    }
    return findings.unbound(atom, () -> remedyForUnbound(name));
  }

  private String[] remedyForUnbound(String name) {
    if (FORMS.contains(name)) {
      return new String[] {name + " is a form, not a value"};
    } else if (notation.instructionNamed(name) instanceof Op op && op.operands().count() > 0) {
      return new String[] {Findings.RENAME_OBJECT_CODE};
    } else if (List.of("T", "F", "TRUE", "FALSE").contains(name)) {
      return new String[] {"Scheme writes #t and #f"};
    }
    Set<String> names = scope.names();
    names.addAll(words());
    String nearest = Spelling.nearest(name, names);
    return nearest == null ? new String[0] : new String[] {"the nearest name is " + nearest};
  }

  /** Quoted data, with the notation's truth values for {@code #t} and {@code #f}. */
  private Expr constant(Datum datum, Position at) {
    Datum value = Booleans.respell(datum, notation);
    review.noteData(datum);
    return new Expr.Constant(value, at);
  }

  private boolean isOperator(Datum word) {
    return word instanceof Datum.Symbol symbol
        && SchemeOperators.has(symbol.name())
        && (!Scope.isPrivate(symbol.name()) || scope.isInPrelude())
        && !scope.binds(word);
  }

  private Expr list(Datum.Pair list) {
    List<Datum> operands = list.cdr().items();
    String head =
        list.car() instanceof Datum.Symbol symbol && !scope.binds(symbol) ? symbol.name() : "";
    if (!list.isList()) {
      return findings.wrong(
          list, "this list has a dot among its operands", "remove the dot, or quote the list");
    } else if (FORMS.contains(head) || head.equals(DefineForm.HIDDEN_LAMBDA)) {
      return form(head, operands, list);
    } else if (SchemeRefusals.isRefused(head) && scope.resolve(list.car()) == null) {
      return parse(list.car());
    } else if (!isOperator(list.car())) {
      return new Expr.Call(parse(list.car()), parseAll(operands), list.at());
    }
    scope.notePredefined(list.car());
    return operators.apply(
        head, head.equals("ERROR") ? errorOperands(operands) : parseAll(operands), list);
  }

  /** The first may be a string, or the second after the name of who complains. */
  private List<Expr> errorOperands(List<Datum> operands) {
    var exprs = new ArrayList<Expr>();
    boolean hasText = false;
    for (Datum operand : operands) {
      boolean isText = !hasText && exprs.size() < 2 && operand instanceof Datum.Text;
      exprs.add(isText ? new Expr.Constant(operand, operand.at()) : parse(operand));
      hasText |= isText;
    }
    return exprs;
  }

  private Expr form(String keyword, List<Datum> operands, Datum whole) {
    Position at = whole.at();
    int count = operands.size();
    return switch (keyword) {
      case "QUOTE" ->
          count == 1 ? constant(operands.get(0), at) : malformed(whole, "(quote datum)");
      case "IF" ->
          count == 3
              ? new Expr.If(
                  parse(operands.get(0)), branch(operands.get(1)), branch(operands.get(2)), at)
              : malformed(whole, "(if test then else)");
      case "DELAY" ->
          count == 1
              ? new Expr.Delay(bindings.deferred(() -> parse(operands.get(0))), at)
              : malformed(whole, "(delay expression)");
      case "AND" -> bindings.deferred(() -> and(parseAll(operands), at));
      case "OR" -> bindings.deferred(() -> or(parseAll(operands), at));
      case "COND" -> bindings.deferred(() -> cond(operands, at));
      case "CASE" ->
          count >= 1
              ? SchemeOperators.withTemporaries(
                  List.of(parse(operands.get(0))),
                  at,
                  key ->
                      bindings.deferred(() -> select(key.get(0), operands.subList(1, count), at)))
              : malformed(whole, "(case key ((datum ...) value) ... (else value))");
      case "LAMBDA", DefineForm.HIDDEN_LAMBDA ->
          count >= 2
              ? bindings.lambda(operands.get(0), operands.subList(1, count), whole)
              : malformed(whole, "(lambda (name ...) body)");
      case "DEFINE" ->
          findings.wrong(whole, "a define stands only at the top level, or at the start of a body");
      default -> bindings.let(keyword, operands, whole);
    };
  }

  private Expr branch(Datum datum) {
    return bindings.deferred(() -> parse(datum));
  }

  private boolean isElse(Datum clause) {
    return clause.startsWith("ELSE") && !scope.binds(clause.items().get(0));
  }

  /** The clauses of a {@code case}. */
  private Expr select(Expr key, List<Datum> clauses, Position at) {
    Expr rest = operators.truth(false, at);
    for (int i = clauses.size() - 1; i >= 0; i--) {
      Datum clause = clauses.get(i);
      List<Datum> parts = clause.items();
      if (parts.size() < 2
          || !clause.isList()
          || !(isElse(clause) ? i == clauses.size() - 1 : parts.get(0).isList())) {
        return findings.wrong(
            clause,
            "a clause of case is a list of data and a value",
            "write (case key ((datum ...) value) ... (else value))");
      }
      List<Datum> data = parts.get(0).items();
      nesting.enter(data.size(), clause.at());
      Expr test = operators.truth(false, at);
      for (int j = data.size() - 1; j >= 0; j--) {
        Expr same =
            new Expr.Operation(
                Op.EQ, List.of(key, constant(data.get(j), data.get(j).at())), clause.at());
        test =
            j == data.size() - 1
                ? same
                : new Expr.If(same, operators.truth(true, at), test, clause.at());
      }
      nesting.leave(data.size());
      Expr value =
          parts.get(1).is("=>")
              ? parse(parts.get(1))
              : bindings.body(parts.subList(1, parts.size()), clause);
      rest = isElse(clause) ? value : new Expr.If(test, value, rest, clause.at());
    }
    return rest;
  }

  private Expr malformed(Datum form, String shape) {
    return findings.wrong(
        form,
        "this " + form.items().get(0).at().text() + " has the wrong number of parts",
        "write " + shape);
  }

  private Expr and(List<Expr> tests, Position at) {
    Expr rest = tests.isEmpty() ? operators.truth(true, at) : tests.get(tests.size() - 1);
    for (int i = tests.size() - 2; i >= 0; i--) {
      rest = new Expr.If(tests.get(i), rest, operators.truth(false, at), at);
    }
    return rest;
  }

  private Expr or(List<Expr> tests, Position at) {
    Expr rest = tests.isEmpty() ? operators.truth(false, at) : tests.get(tests.size() - 1);
    for (int i = tests.size() - 2; i >= 0; i--) {
      rest = orElse(tests.get(i), rest, at);
    }
    return rest;
  }

  /** The value of {@code test} if that is true, and else that of {@code rest}. */
  private static Expr orElse(Expr test, Expr rest, Position at) {
    return SchemeOperators.withTemporaries(
        List.of(test), at, values -> new Expr.If(values.get(0), values.get(0), rest, at));
  }

  private Expr cond(List<Datum> clauses, Position at) {
    Expr rest = operators.truth(false, at);
    for (int i = clauses.size() - 1; i >= 0; i--) {
      Datum clause = clauses.get(i);
      List<Datum> parts = clause.items();
      if (parts.isEmpty() || !clause.isList()) {
        rest =
            findings.wrong(
                clause,
                "a clause of cond is a test and a value",
                "write (cond (test value) ... (else value))");
      } else if (isElse(clause)) {
        rest =
            i == clauses.size() - 1
                ? bindings.body(parts.subList(1, parts.size()), clause)
                : findings.wrong(clause, "else must be the last clause");
      } else if (parts.size() == 1) {
        rest = orElse(parse(parts.get(0)), rest, clause.at());
      } else {
        Expr value =
            parts.get(1).is("=>")
                ? parse(parts.get(1))
                : bindings.body(parts.subList(1, parts.size()), clause);
        rest = new Expr.If(parse(parts.get(0)), value, rest, clause.at());
      }
    }
    return rest;
  }

  private List<Expr> parseAll(List<Datum> data) {
    var exprs = new ArrayList<Expr>();
    for (Datum datum : data) {
      exprs.add(parse(datum));
    }
    return exprs;
  }
}
